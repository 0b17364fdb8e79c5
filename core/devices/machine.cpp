#include "core/devices/machine.h"

namespace ampscope {

Machine Machine::described(std::vector<Gpu> gpus) {
    Machine machine;
    machine.gpus = std::move(gpus);
    machine.isDescribed = true;
    return machine;
}

Machine Machine::withSimulatedGpu() const {
    Machine machine = *this;
    if (gpus.empty())
        machine.gpus.push_back({QStringLiteral("Simulated NVIDIA GPU"), Capability{8, 0}, 0, 0, true});
    return machine;
}

} // namespace ampscope

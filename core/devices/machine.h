#pragma once

#include "core/devices/gpu.h"

#include <vector>

namespace ampscope {

/// The GPUs that TensorFlow would see.
struct Machine {
    static Machine described(std::vector<Gpu> gpus);

    /// With TensorFlow's stand-in GPU, which is added only where there is no GPU at all.
    Machine withSimulatedGpu() const;
    bool hasSimulatedGpu() const { return !gpus.empty() && gpus.front().isSimulated; }
    bool operator==(const Machine&) const = default;

    std::vector<Gpu> gpus;
    std::vector<Gpu> tooSmall; ///< Present, but ignored by TensorFlow for having few multiprocessors.
    QString whyNoGpu;          ///< What the driver said, if it offered none.
    int driverVersion = 0;
    bool isDescribed = false;
};

/// The library versions that TensorFlow gives its simulated GPU.
inline constexpr int simulatedCudaVersion = 11050;
inline constexpr int simulatedCudnnVersion = 8302;

} // namespace ampscope

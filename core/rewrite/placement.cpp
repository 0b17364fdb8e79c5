#include "core/rewrite/placement.h"

#include "core/graph/device_name.h"
#include "core/support/text.h"

namespace ampscope {
namespace {

Device resolveDevice(std::string_view text, const Machine& machine, bool completes) {
    auto name = DeviceName::parse(text);
    if (!name)
        return {};
    if (completes || text.empty()) {
        if (name->type.empty())
            name->type = machine.gpus.empty() ? "CPU" : "GPU";
        name->index = name->index.value_or(0);
    }
    if (!name->index)
        return {};
    // TensorFlow looks for the word anywhere in the type, so an XLA_GPU counts as a GPU.
    const QString type = toQString(name->type).toLower();
    Device device{type.contains("gpu")   ? Device::Kind::Gpu
                  : type.contains("cpu") ? Device::Kind::Cpu
                                         : Device::Kind::Other,
                  name->type, 0};
    const auto index = static_cast<std::size_t>(*name->index);
    if (name->isLocal() && type == "gpu" && index < machine.gpus.size())
        device.gpu = index;
    return device;
}

} // namespace

Placement Placement::of(const Graph& graph, const Machine& machine, KernelCheck& kernels) {
    Placement placement;
    placement.devices.add({Device::Kind::Cpu, "CPU", 0});
    placement.ofNode.reserve(graph.nodes.size());
    std::unordered_map<std::string_view, DeviceId> known;
    for (const NodeId nodeId : graph.nodes.ids()) {
        const Node& node = graph.nodes[nodeId];
        DeviceId& id = known[node.device];
        if (!id)
            id = placement.devices.add(resolveDevice(node.device, machine, graph.isPrepared));
        const Device& device = placement.devices[id];
        const Op& op = graph.ops[node.op];
        const bool fallsBack = graph.isPrepared && device.kind == Device::Kind::Gpu && op.source == OpSource::Profile &&
                               !kernels.canRun(nodeId, device.type);
        placement.ofNode.add(fallsBack ? fallback : id);
    }
    return placement;
}

} // namespace ampscope

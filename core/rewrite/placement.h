#pragma once

#include "core/devices/machine.h"
#include "core/rewrite/kernel_check.h"

namespace ampscope {

using DeviceId = Id<struct DeviceTag>;

struct Device {
    enum class Kind : std::uint8_t { Cpu, Gpu, Other };

    Kind kind = Kind::Other;
    std::string type;    ///< As kernels are registered under it.
    std::size_t gpu = 0; ///< Which of the machine's GPUs lends its capability.
};

/// Where each node runs.
struct Placement {
    /// In a prepared graph, partial names are completed, and a node with no kernel goes to the CPU.
    static Placement of(const Graph& graph, const Machine& machine, KernelCheck& kernels);

    const Device& deviceOf(NodeId node) const { return devices[ofNode[node]]; }
    bool fellBackToCpu(NodeId node) const { return ofNode[node] == fallback; }

    static constexpr DeviceId fallback{0};
    Table<DeviceId, Device> devices;
    Table<NodeId, DeviceId> ofNode;
};

} // namespace ampscope

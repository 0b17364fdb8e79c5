#include "core/analysis/finding.h"
#include "core/analysis/op_kinds.h"
#include "core/analysis/shape_rules.h"
#include "core/graph/reach.h"
#include "core/graph/stored_values.h"
#include "core/rewrite/reasons.h"

#include <ranges>

namespace ampscope {
namespace {

constexpr std::int64_t tensorCoreAlignment = 8;
// cuDNN has kernels of its own for the few channels of an image.
constexpr std::int64_t mostImageChannels = 4;

// Only the sizes along which values are contiguous count, so a matrix's number of rows does not.
Dims contiguousSizes(const TypedGraph& typed, NodeId node) {
    const std::string_view op = typed.graph.opName(node);
    const ShapeRules rules(typed.graph, typed.facts.shapes, node);
    const auto fromEnd = [](const Shape& shape, qsizetype place) {
        return shape ? shape->value(shape->size() - place, unknownSize) : unknownSize;
    };
    if (isMatrixProduct(op) || op == "Einsum")
        return {fromEnd(rules.input(0), 1), fromEnd(rules.input(1), 1),
                fromEnd(typed.facts.shapes.ofOutput[typed.graph.nodes[node].outputs[0]], 1)};
    if (!isOneOf(op, {"Conv2D", "Conv3D", "Conv2DBackpropInput"}))
        return {};
    const std::int64_t channels = fromEnd(rules.input(1), 2);
    return {channels <= mostImageChannels ? unknownSize : channels, fromEnd(rules.input(1), 1)};
}

// For each node, a 16-bit one that reaches it through nothing but float32 nodes that were free to change.
Table<NodeId, NodeId> nearestLowNodes(const TypedGraph& typed, const Table<NodeId, Reason>& reasons, Flow flow) {
    const Graph& graph = typed.graph;
    Table<NodeId, NodeId> nearest(graph.nodes.size());
    const auto visit = [&](NodeId node) {
        forEachDataNeighbour(graph, node, flow, [&](NodeId neighbour) {
            const auto outputs = graph.nodes[neighbour].outputs;
            if (!outputs.empty() && typed.plan.converts(typed.slots, typed.slots.ofOutput[outputs[0]]))
                nearest[node] = neighbour;
            else if (!nearest[node] && reasons[neighbour] == Reason::NotBetweenAllow)
                nearest[node] = nearest[neighbour];
        });
    };
    if (flow == Flow::Upstream)
        std::ranges::for_each(graph.order, visit);
    else
        std::ranges::for_each(std::views::reverse(graph.order), visit);
    return nearest;
}

} // namespace

Findings findSlowSpots(const TypedGraph& typed) {
    const Graph& graph = typed.graph;
    Findings findings;
    Table<NodeId, Reason> reasons;
    for (const NodeId node : graph.nodes.ids()) {
        reasons.add(reasonOf(graph, typed.slots, typed.plan, mainSlotOf(graph, typed.slots, typed.plan, node)));
        const bool isOnCpuByMode =
            typed.plan.placement.deviceOf(node).kind == Device::Kind::Cpu && reasons[node] != Reason::TypeInFile;
        if (!typed.givesHalf(node) || isOnCpuByMode)
            continue;
        const Dims sizes = contiguousSizes(typed, node);
        const auto* odd =
            std::ranges::find_if(sizes, [](std::int64_t size) { return size > 1 && size % tensorCoreAlignment != 0; });
        if (odd != sizes.end())
            findings.push_back({FindingKind::MisalignedShape, node, {node}, static_cast<double>(*odd)});
    }
    const auto before = nearestLowNodes(typed, reasons, Flow::Upstream);
    const auto after = nearestLowNodes(typed, reasons, Flow::Downstream);
    for (const NodeId node : graph.nodes.ids()) {
        const bool lacksKernel = reasons[node] == Reason::NoKernel ||
                                 (reasons[node] == Reason::OtherDevice && typed.plan.placement.fellBackToCpu(node));
        if ((reasons[node] == Reason::Unlisted || lacksKernel) && before[node] && after[node])
            findings.push_back({FindingKind::CastBarrier, node, {before[node], node, after[node]}});
    }
    return findings;
}

} // namespace ampscope

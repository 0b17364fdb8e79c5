#include "core/analysis/finding.h"
#include "core/analysis/op_kinds.h"
#include "core/analysis/shape_rules.h"
#include "core/graph/reach.h"

namespace ampscope {
namespace {

bool nameHolds(std::string_view name, std::string_view part) {
    return name.find(part) != std::string_view::npos;
}

bool squares(const TypedGraph& typed, NodeId id) {
    const Graph& graph = typed.graph;
    const std::string_view op = graph.opName(id);
    const auto source = [&](std::size_t port) { return graph.inputs[graph.nodes[id].inputs[port]].source; };
    if (op == "Pow") {
        const Extremes& exponent = typed.facts.extremes[source(1)];
        return exponent.isBound && exponent.low == 2 && exponent.high == 2;
    }
    return op == "Square" || op == "SquaredDifference" || (op == "Mul" && source(0) == source(1));
}

// From `node` to a sum or a mean of its result; empty if there is none within a few moves.
std::vector<NodeId> wayToReduction(const Graph& graph, NodeId node) {
    constexpr std::size_t mostWays = 16;
    std::vector<std::vector<NodeId>> ways{{node}};
    for (std::size_t next = 0; next < std::min(ways.size(), mostWays); ++next) {
        const std::string_view op = graph.opName(ways[next].back());
        if (op == "Mean" || op == "Sum")
            return ways[next];
        if (next > 0 && !movesValues(op))
            continue;
        forEachDataNeighbour(graph, ways[next].back(), Flow::Downstream, [&](NodeId reader) {
            std::vector<NodeId> way = ways[next];
            way.push_back(reader);
            ways.push_back(way);
        });
    }
    return {};
}

// Unknown sizes count as one, so this is the least that it can be.
double reducedCount(const TypedGraph& typed, NodeId node) {
    const ShapeRules rules(typed.graph, typed.facts.shapes, node);
    const std::vector<bool> isReduced = rules.reducedAxes().value_or(std::vector<bool>());
    const Dims sizes = rules.input(0).value_or(Dims());
    double count = 1;
    for (std::size_t axis = 0; axis < isReduced.size(); ++axis)
        count *= isReduced[axis] && sizes[axis] != unknownSize ? static_cast<double>(sizes[axis]) : 1;
    return count;
}

bool isGradient(const Graph& graph, NodeId node) {
    const std::string_view name = graph.nodes[node].name;
    return nameHolds(name, "gradient_tape/") || nameHolds(name, "gradients/") ||
           isOneOf(graph.opName(node), {"ReluGrad", "BiasAddGrad", "Conv2DBackpropFilter", "TanhGrad", "SigmoidGrad"});
}

// A dynamic scale tests the gradients for infinity. A fixed one multiplies the first gradient, which is one.
bool scalesLoss(const TypedGraph& typed, NodeId node) {
    constexpr double leastScale = 8;
    const Graph& graph = typed.graph;
    const std::string_view op = graph.opName(node);
    if (op == "IsFinite" || nameHolds(graph.nodes[node].name, "loss_scale"))
        return true;
    if ((op != "Mul" && op != "Fill") || !isGradient(graph, node))
        return false;
    const Extremes& value = typed.facts.extremes[graph.nodes[node].outputs[0]];
    return value.isBound && value.low == value.high && value.low >= leastScale;
}

} // namespace

Findings findNumericRisks(const TypedGraph& typed) {
    const Graph& graph = typed.graph;
    Findings findings;
    std::size_t halfGradients = 0;
    for (const NodeId node : graph.nodes.ids()) {
        if (!typed.givesHalf(node) || graph.opOf(node).source != OpSource::Profile)
            continue;
        const std::string_view op = graph.opName(node);
        halfGradients += isGradient(graph, node) ? 1 : 0;
        if (const auto way = op == "L2Loss"         ? std::vector{node}
                             : squares(typed, node) ? wayToReduction(graph, node)
                                                    : std::vector<NodeId>();
            !way.empty())
            findings.push_back({FindingKind::HalfVariance, node, way, 0, false, way});
        if (const double count = op == "Mean" || op == "Sum" ? reducedCount(typed, node) : 0; count > largestHalf)
            findings.push_back({FindingKind::WideReduction, node, {node}, count, false, {node}});
    }
    if (halfGradients > 0 &&
        std::ranges::none_of(graph.nodes.ids(), [&](NodeId node) { return scalesLoss(typed, node); }))
        findings.push_back({FindingKind::NoLossScaling, {}, {}, static_cast<double>(halfGradients)});
    return findings;
}

} // namespace ampscope

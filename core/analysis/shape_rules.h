#pragma once

#include "core/analysis/shapes.h"

namespace ampscope {

/// What one node's inputs and attributes say of its first output.
class ShapeRules {
public:
    ShapeRules(const Graph& graph, const Shapes& shapes, NodeId node)
        : graph_(graph), shapes_(shapes), id_(node), node_(graph.nodes[node]), op_(graph.opName(node)) {}

    Shape shape() const;
    bool coversEveryOutput() const { return isOneOf(op_, {"Switch", "_SwitchN", "Split"}); }
    /// Its values, if it is a small integer tensor that follows from constants and shapes.
    Shape integers() const;

    Shape input(std::size_t port) const;
    Shape integersOfInput(std::size_t port) const;
    const proto::AttrValue& attribute(std::string_view name) const;
    /// For a reduction, which of its input's axes it covers.
    std::optional<std::vector<bool>> reducedAxes() const;

private:
    Shape ofRearrangement(Dims dims) const;
    Shape ofMatrixProduct() const;
    Shape ofWindowOp() const;
    Shape ofReshape() const;
    Shape ofReduction() const;
    Shape ofConcat() const;
    Shape ofGather() const;
    Shape slicedIntegers() const;
    std::optional<qsizetype> axisFrom(std::size_t port, qsizetype rank) const;

    const Graph& graph_;
    const Shapes& shapes_;
    NodeId id_;
    const Node& node_;
    std::string_view op_;
};

} // namespace ampscope

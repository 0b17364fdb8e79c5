#include "core/analysis/shapes.h"

#include "core/analysis/shape_rules.h"
#include "core/graph/tensors.h"

namespace ampscope {
namespace {

Shape merged(Shape recorded, const Shape& inferred) {
    if (!recorded || !inferred || recorded->size() != inferred->size())
        return recorded ? recorded : inferred;
    for (qsizetype index = 0; index < recorded->size(); ++index) {
        if ((*recorded)[index] == unknownSize && (*inferred)[index] >= 0)
            (*recorded)[index] = (*inferred)[index];
    }
    return recorded;
}

} // namespace

void addInputShape(InputShapes& shapes, const QString& text) {
    shapes[text.section('=', 0, -2).toStdString()] = parseDims(text.section('=', -1));
}

Shapes Shapes::infer(const Graph& graph, const InputShapes& given) {
    Shapes shapes{Table<OutputId, Shape>(graph.outputs.size()), {}};
    for (const NodeId id : graph.order) {
        const Node& node = graph.nodes[id];
        if (node.outputs.empty())
            continue;
        const ShapeRules rules(graph, shapes, id);
        const auto chosen = node.inputs.empty() && !given.empty() ? given.find(std::string(node.name)) : given.end();
        const Shape inferred = chosen == given.end() ? rules.shape() : chosen->second;
        for (const OutputId output : node.outputs) {
            const auto* recorded =
                graph.outputs[output].type == proto::DT_RESOURCE ? nullptr : recordedShapeOf(graph, output);
            const bool isCovered = output == node.outputs[0] || rules.coversEveryOutput();
            shapes.ofOutput[output] = merged(recorded ? shapeFrom(*recorded) : Shape(), isCovered ? inferred : Shape());
        }
        if (const DataType type = graph.outputs[node.outputs[0]].type;
            type == proto::DT_INT32 || type == proto::DT_INT64) {
            if (const Shape values = rules.integers())
                shapes.integers[node.outputs[0]] = *values;
        }
    }
    return shapes;
}

} // namespace ampscope

#include "core/layout/plumbing.h"

#include "core/graph/reach.h"

#include <ranges>

namespace ampscope {
namespace {

std::string_view withoutNumber(std::string_view name) {
    const auto last = name.find_last_not_of("0123456789");
    return last != std::string_view::npos && last + 1 < name.size() && name[last] == '_' ? name.substr(0, last) : name;
}

bool isSaverFunction(const proto::FunctionDef* function) {
    return function && function->signature().name().starts_with("__inference__traced_");
}

// TensorFlow names a variable's initializer after the variable.
bool initializesVariable(const Graph& graph, NodeId id) {
    const Node& node = graph.nodes[id];
    if (!isOneOf(graph.opName(id), {"Assign", "AssignVariableOp"}) || node.inputs.empty())
        return false;
    const std::string_view variable = graph.nodes[graph.producer(node.inputs[0])].name;
    return node.name.starts_with(variable) && node.name.substr(variable.size()) == "/Assign";
}

bool isPlumbingEnd(const Graph& graph, NodeId id) {
    const Node& node = graph.nodes[id];
    return node.preserved == Preserved::Lifecycle || initializesVariable(graph, id) ||
           isOneOf(withoutNumber(node.name.substr(0, node.name.find('/'))),
                   {"save", "init", "init_all_tables", "report_uninitialized_variables", "saver_filename"}) ||
           isOneOf(graph.opName(id),
                   {"SaveV2", "SaveSlices", "MergeV2Checkpoints", "VarIsInitializedOp", "IsVariableInitialized"}) ||
           node.name.ends_with("/Read/ReadVariableOp") ||
           (graph.bodies.size() > 1 &&
            std::ranges::any_of(graph.sources.library->calledBy(*node.def), isSaverFunction));
}

} // namespace

Table<NodeId, bool> findPlumbing(const Graph& graph) {
    Table<NodeId, bool> isPlumbing(graph.nodes.size());
    std::size_t count = 0;
    for (const NodeId node : std::views::reverse(graph.order)) {
        bool servesPlumbing = false;
        bool servesModel = false;
        const auto note = [&](NodeId reader) { (isPlumbing[reader] ? servesPlumbing : servesModel) = true; };
        forEachDataNeighbour(graph, node, Flow::Downstream, note);
        const bool feedsModel = servesModel;
        std::ranges::for_each(graph.controls.forward[node], note);
        if (isSaverFunction(graph.bodies[graph.nodes[node].body].function) || (servesPlumbing && !servesModel) ||
            (!feedsModel && isPlumbingEnd(graph, node))) {
            isPlumbing[node] = true;
            ++count;
        }
    }
    return count < graph.nodes.size() ? isPlumbing : Table<NodeId, bool>(graph.nodes.size());
}

} // namespace ampscope

#include "core/graph/reach.h"

namespace ampscope {

std::vector<NodeId> reach(const Graph& graph, std::vector<NodeId> starts, Flow flow) {
    Table<NodeId, bool> isReached(graph.nodes.size());
    std::vector<NodeId> reached = std::move(starts);
    for (const NodeId node : reached)
        isReached[node] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        forEachDataNeighbour(graph, reached[next], flow, [&](NodeId neighbour) {
            if (!isReached[neighbour]) {
                isReached[neighbour] = true;
                reached.push_back(neighbour);
            }
        });
    }
    return reached;
}

} // namespace ampscope

#pragma once

#include "core/graph/graph_builder.h"

namespace ampscope {

using NodesByName = std::unordered_map<std::string_view, NodeId>;

/// Add one body of a file to `builder`, and resolve its inputs.
/// They throw Error for a duplicate name, a dangling input or a port out of range.
NodesByName indexMainGraph(GraphBuilder& builder, const proto::GraphDef& graph);
void indexFunction(GraphBuilder& builder, const proto::FunctionDef& function, Bypass bypass);

} // namespace ampscope

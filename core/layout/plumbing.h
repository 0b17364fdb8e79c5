#pragma once

#include "core/graph/graph.h"

namespace ampscope {

/// The nodes that serve only to initialize, save or restore variables. None, if that would be all.
Table<NodeId, bool> findPlumbing(const Graph& graph);

} // namespace ampscope

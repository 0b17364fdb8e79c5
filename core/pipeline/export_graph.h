#pragma once

#include "core/pipeline/inspection.h"

namespace ampscope {

/// Writes the rewritten graph, as text if `path` ends in .pbtxt. Returns a warning if the file could
/// not carry everything, else an empty string. Throws Error, and leaves any old file whole.
QString exportGraph(const Inspection& inspection, const QString& path);

} // namespace ampscope

#pragma once

#include "core/pipeline/inspection.h"

namespace ampscope {

/// The node of that name, or the only one whose name ends so: inlining puts the names of the callers
/// in front of the name that the user knows. Throws Error, saying why there is none.
NodeId findNode(const Inspection& inspection, const QString& name);

} // namespace ampscope

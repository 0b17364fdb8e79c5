#pragma once

#include "core/graph/graph.pb.h"

#include <QStringList>

namespace ampscope {

/// Writes text if `path` ends in .pbtxt or .txt, else binary. Returns what the file could not carry.
/// Throws Error.
QStringList writeMessage(const google::protobuf::Message& graph, const QString& path);

} // namespace ampscope

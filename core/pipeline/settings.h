#pragma once

#include "core/devices/gpu.h"
#include "core/graph/index_graph.h"
#include "core/rewrite/rewrite_settings.h"

namespace ampscope {

/// All that decides what AmpScope makes of a model. The window and the command line fill in the same one.
struct Settings {
    bool operator==(const Settings&) const = default;

    RewriteSettings rewrite;
    std::optional<std::vector<Gpu>> gpus; ///< Replaces the detected GPUs.
    QString profile;                      ///< A built-in version or a file; empty for the newest built in.
    GraphChoice choice;
    bool asIs = false;
    bool ignoresJit = false;
};

} // namespace ampscope

#pragma once

#include "core/profile/op_lists.h"

#include <QProcessEnvironment>

#include <optional>
#include <vector>

namespace ampscope {

enum class Level : std::uint8_t { Default, TensorCoresOnly, TreatInferAsDeny, UnsafeForceAll };

inline constexpr std::array<Named<Level>, 4> levelNames{{
    {Level::Default, "default"},
    {Level::TensorCoresOnly, "tensor-cores-only"},
    {Level::TreatInferAsDeny, "treat-infer-as-deny"},
    {Level::UnsafeForceAll, "unsafe-force-all"},
}};

/// Takes the flag's spelling and the variable's, in any letter case.
std::optional<Level> levelNamed(QString name);

struct ListEdit {
    bool operator==(const ListEdit&) const = default;

    OpList list = OpList::None;
    bool adds = true;
    std::string op;
};

/// All that a user can set on TensorFlow's pass.
struct RewriteSettings {
    /// Reads TensorFlow's variables, and adds a line to `warnings` for a value that TensorFlow ignores.
    /// Throws Error for a value that would stop TensorFlow.
    static RewriteSettings fromEnvironment(const QProcessEnvironment& environment, QStringList& warnings);

    bool operator==(const RewriteSettings&) const = default;

    Mode mode = Mode::Float16;
    Level level = Level::Default;
    bool simulateGpu = false;
    bool ignorePerformance = false;
    bool emulateByRounding = true;
    std::optional<int> cudaVersion;  ///< Else the profile's.
    std::optional<int> cudnnVersion; ///< Else the profile's.
    std::vector<ListEdit> listEdits; ///< Applied in order.
};

/// TensorFlow's variable that ends in `suffix`.
inline QString rewriteVariable(const QString& suffix) {
    return QStringLiteral("TF_AUTO_MIXED_PRECISION_GRAPH_REWRITE_") + suffix;
}

} // namespace ampscope

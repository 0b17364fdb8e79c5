#pragma once

#include "app/render/sheet.h"
#include "core/layout/graphviz_arranger.h"

namespace ampscope {

enum class ReportFormat : std::uint8_t { Json, Svg, Png };

inline constexpr std::array<Named<ReportFormat>, 3> reportSuffixes{{
    {ReportFormat::Json, "json"},
    {ReportFormat::Svg, "svg"},
    {ReportFormat::Png, "png"},
}};

/// Goes by the suffix. Throws Error if it is none of the formats'.
ReportFormat reportFormatOf(const QString& path);

/// Whether writing it needs a QGuiApplication.
inline bool isDrawn(ReportFormat format) {
    return format != ReportFormat::Json;
}

struct ReportRequest {
    std::shared_ptr<const Inspection> inspection;
    QString path;
    std::optional<Sheet> view; ///< For an image; else it shows the whole graph, opened as far as is useful.
};

/// Returns a warning if the layout is not Graphviz's. Throws Error, and leaves any old file whole.
QString writeReport(const ReportRequest& request, const std::stop_token& stop = {});

} // namespace ampscope

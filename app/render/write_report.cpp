#include "app/render/write_report.h"

#include "core/io/files.h"
#include "core/layout/first_view.h"
#include "core/report/json_report.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace ampscope {
namespace {

constexpr std::size_t mostBoxesOnSheet = 700;
constexpr double sheetAspect = 1.5;

Sheet wholeGraphSheet(const std::shared_ptr<const Inspection>& inspection, Arranger& arranger) {
    const auto tree = ScopeTree::build(inspection->structure, {});
    const auto picture = Picture::of(
        inspection, Scene::layOut(tree, openUpTo(*tree, ScopeTree::root, mostBoxesOnSheet), arranger, sheetAspect));
    return {picture, picture->bounds()};
}

} // namespace

ReportFormat reportFormatOf(const QString& path) {
    if (const auto format = valueIn(reportSuffixes, QFileInfo(path).suffix().toLower()))
        return *format;
    throw Error(QObject::tr("cannot tell the format of %1: its name must end in .%2")
                    .arg(quote(path), allNamesIn(reportSuffixes).join(", .")));
}

QString writeReport(const ReportRequest& request, const std::stop_token& stop) {
    const ReportFormat format = reportFormatOf(request.path);
    const Inspection& inspection = *request.inspection;
    refuseToOverwrite(inspection.model().file, request.path);
    if (!isDrawn(format)) {
        writeFile(request.path, [&](QIODevice& device) { writeJsonReport(inspection, device); });
        return {};
    }
    LayoutCache cache;
    GraphvizArranger arranger(cache, {}, stop);
    const Sheet sheet = request.view ? *request.view : wholeGraphSheet(request.inspection, arranger);
    writeFile(request.path,
              [&](QIODevice& device) { (format == ReportFormat::Svg ? writeSvg : writePng)(sheet, device); });
    return arranger.failure();
}

} // namespace ampscope

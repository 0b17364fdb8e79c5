#include "core/pipeline/export_graph.h"

#include "core/io/files.h"
#include "core/io/write_graph.h"
#include "core/rewrite/rewritten_graph.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace ampscope {

QString exportGraph(const Inspection& inspection, const QString& path) {
    if (inspection.plan.outcome == Outcome::Failed)
        throw Error(QObject::tr("the rewrite fails: %1").arg(inspection.plan.failure));
    // A bare GraphDef may be rewritten in place. Any other file holds more than the graph.
    if (inspection.model().format != FileFormat::GraphDef)
        refuseToOverwrite(inspection.model().file, path);
    const RewrittenGraph rewritten(inspection.graph(), inspection.slots(), inspection.plan);
    const QStringList lost = inspection.model().skippedFields + writeGraph(rewritten.def(), path);
    if (lost.isEmpty())
        return {};
    return QObject::tr("%1 lacks fields that AmpScope does not know, which survive only from binary to binary: %2")
        .arg(quote(path), abridged(lost));
}

} // namespace ampscope

#include "app/cli/commands.h"
#include "core/pipeline/export_graph.h"

namespace ampscope {
namespace {

ExitStatus runRewrite(const Invocation& invocation) {
    const QString output = invocation.required("o");
    const auto inspection = invocation.inspectFile();
    if (statusOf(*inspection) == ExitStatus::Failed)
        return ExitStatus::Failed;
    if (const QString loss = exportGraph(*inspection, output); !loss.isEmpty())
        printWarning(loss);
    printOutcome(invocation, *inspection);
    return ExitStatus::Success;
}

} // namespace

Command rewriteCommand() {
    return {"rewrite",
            QObject::tr("Write the graph as TensorFlow would rewrite it."),
            {"FILE"},
            {outputOption(QObject::tr("The GraphDef to write: text if it ends in .pbtxt, else binary."))},
            runRewrite};
}

} // namespace ampscope

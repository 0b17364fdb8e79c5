#include "app/cli/commands.h"
#include "core/io/read_model.h"
#include "core/report/contents.h"

namespace ampscope {
namespace {

ExitStatus runInfo(const Invocation& invocation) {
    const auto profile = loadProfile(invocation.settings().profile);
    const QJsonObject contents = contentsJson(readModel(invocation.argument(0)), *profile);
    if (invocation.wantsJson())
        printResult(contents);
    else
        printResult(contentsText(contents));
    return ExitStatus::Success;
}

} // namespace

Command infoCommand() {
    return {"info", QObject::tr("List the graphs and signatures in a file."), {"FILE"}, {}, runInfo};
}

} // namespace ampscope

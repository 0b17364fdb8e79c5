#include "app/cli/commands.h"
#include "core/report/devices_report.h"

namespace ampscope {
namespace {

ExitStatus runDevices(const Invocation& invocation) {
    const Settings settings = invocation.settings();
    const Machine machine = machineFor(settings);
    const auto profile = loadProfile(settings.profile);
    if (invocation.wantsJson())
        printResult(devicesJson(machine, settings.rewrite, *profile));
    else
        printResult(devicesText(machine, settings.rewrite, *profile));
    return ExitStatus::Success;
}

} // namespace

Command devicesCommand() {
    return {"devices", QObject::tr("List the GPUs, and give the mixed_float16 verdict."), {}, {}, runDevices};
}

} // namespace ampscope

#pragma once

#include <QCoreApplication>
#include <QLoggingCategory>

#include <array>
#include <memory>

namespace ampscope {

/// Qt's application object, for the commands that start processes or draw. It never opens a display.
template <class Application>
std::unique_ptr<Application> makeApplication() {
    static std::string name = "ampscope-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt warns of a missing desktop session, which is no concern of a command.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    return std::make_unique<Application>(count, arguments.data());
}

} // namespace ampscope

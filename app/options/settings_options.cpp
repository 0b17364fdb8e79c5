#include "app/options/settings_options.h"

#include "core/profile/profile.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace ampscope {
namespace {

[[noreturn]] void refuseValue(const QCommandLineParser& parser, const QString& option, const QString& expected) {
    throw Error(QObject::tr("--%1 takes %2, not %3").arg(option, expected, quote(parser.value(option))));
}

std::optional<int> wholeNumber(const QCommandLineParser& parser, const QString& option, const QString& example) {
    if (!parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < 0)
        refuseValue(parser, option, QObject::tr("a whole number such as %1").arg(example));
    return number;
}

std::vector<Gpu> describedGpus(const QStringList& descriptions) {
    std::vector<Gpu> gpus;
    for (const QString& description : descriptions) {
        if (description.compare("none", Qt::CaseInsensitive) != 0)
            gpus.push_back(Gpu::fromDescription(description));
    }
    if (!gpus.empty() && std::ssize(gpus) < descriptions.size())
        throw Error(QObject::tr("--gpu none cannot be given together with a GPU"));
    return gpus;
}

RewriteSettings rewriteSettingsFrom(const QCommandLineParser& parser, QProcessEnvironment environment,
                                    QStringList& warnings) {
    if (parser.isSet("simulate-gpu"))
        environment.insert(rewriteVariable("SIMULATE_GPU"), "true");
    if (parser.isSet("level"))
        environment.remove(rewriteVariable("LEVEL"));
    RewriteSettings settings = RewriteSettings::fromEnvironment(environment, warnings);
    if (parser.isSet("mode")) {
        const auto mode = valueIn(modeNames, parser.value("mode"));
        if (!mode)
            refuseValue(parser, "mode", QObject::tr("one of %1").arg(allNamesIn(modeNames).join(", ")));
        settings.mode = *mode;
    }
    if (parser.isSet("level")) {
        const auto level = levelNamed(parser.value("level"));
        if (!level)
            refuseValue(parser, "level", QObject::tr("one of %1").arg(allNamesIn(levelNames).join(", ")));
        settings.level = *level;
    }
    settings.cudaVersion = wholeNumber(parser, "cuda-version", "11050");
    settings.cudnnVersion = wholeNumber(parser, "cudnn-version", "8302");
    return settings;
}

} // namespace

void addSettingsOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"mode", QObject::tr("The rewrite: %1. Default: float16.").arg(allNamesIn(modeNames).join(", ")), "MODE"},
        {"simulate-gpu", QObject::tr("Add TensorFlow's stand-in GPU if the machine has none.")},
        {"gpu", QObject::tr("Replace the detected GPUs, as in 8.6, T4=7.5 or none. Repeatable."), "[NAME=]CC"},
        {"cuda-version", QObject::tr("The CUDA that TensorFlow was built with, as in 11050."), "N"},
        {"cudnn-version", QObject::tr("The cuDNN that TensorFlow was built with, as in 8302."), "N"},
        {"level", QObject::tr("TensorFlow's level: %1.").arg(allNamesIn(levelNames).join(", ")), "LEVEL"},
        {"tf",
         QObject::tr("The TensorFlow: %1, or a profile file. Default: the newest.").arg(builtInProfiles().join(", ")),
         "VERSION|FILE"},
        {"fetch", QObject::tr("A result to compute, instead of a signature's. Repeatable."), "NODE"},
        {"signature", QObject::tr("The signature to run. Default: serving_default."), "NAME"},
        {"graph", QObject::tr("Which of the file's graphs, counting from 0."), "N"},
        {"as-is", QObject::tr("Do not inline, lower or prune before the rewrite.")},
        {"no-jit", QObject::tr("Treat functions as if jit_compile were off.")},
    });
}

Settings settingsFrom(const QCommandLineParser& parser, QProcessEnvironment environment, QStringList& warnings) {
    Settings settings;
    settings.rewrite = rewriteSettingsFrom(parser, std::move(environment), warnings);
    if (parser.isSet("gpu"))
        settings.gpus = describedGpus(parser.values("gpu"));
    settings.profile = parser.value("tf");
    for (const QString& fetch : parser.values("fetch"))
        settings.choice.fetches.push_back(fetch.toStdString());
    settings.choice.signature = parser.value("signature").toStdString();
    settings.choice.graph = wholeNumber(parser, "graph", "0");
    settings.asIs = parser.isSet("as-is");
    settings.ignoresJit = parser.isSet("no-jit");
    return settings;
}

} // namespace ampscope

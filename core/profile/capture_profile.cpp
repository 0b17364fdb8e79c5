#include "core/profile/capture_profile.h"

#include "core/io/files.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ampscope {

Profile captureProfile(const ProfileSource& source, const QString& path, const std::stop_token& stop) {
    // A folder of its own, so that no stray file beside the script can shadow a module.
    const QTemporaryDir folder;
    const QString script = folder.filePath("read_profile.py");
    const QString captured = folder.filePath("profile.json");
    writeFile(script, readWholeFile(":/python/read_profile.py"));
    QStringList arguments{script, captured};
    for (const QString& library : source.opLibraries)
        arguments << "--op-library=" + QFileInfo(library).absoluteFilePath();
    for (const QString& module : source.modules)
        arguments << "--import=" + module;

    QProcess python;
    python.start(QFileInfo(source.python).isDir() ? QDir(source.python).filePath("bin/python") : source.python,
                 arguments);
    if (!python.waitForStarted())
        throw Error(
            QObject::tr("cannot run %1: there is no such program, or it may not be run").arg(quote(source.python)));
    constexpr int pollMilliseconds = 100;
    while (python.state() != QProcess::NotRunning && !python.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested())
            python.kill();
    }
    throwIfCancelled(stop);
    if (python.exitStatus() != QProcess::NormalExit || python.exitCode() != 0 || !QFile::exists(captured)) {
        const QString lastLine = QString::fromUtf8(python.readAllStandardError()).trimmed().section('\n', -1);
        throw Error(QObject::tr("cannot read the TensorFlow of %1: %2")
                        .arg(quote(source.python), lastLine.isEmpty()
                                                       ? QObject::tr("it wrote no profile; is it a Python?")
                                                       : printable(lastLine)));
    }
    const QByteArray json = readWholeFile(captured);
    Profile profile = parseProfile(json);
    writeFile(path, json);
    return profile;
}

} // namespace ampscope

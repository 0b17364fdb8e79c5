#include "core/io/files.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace ampscope {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(QObject::tr("cannot write %1: %2").arg(quote(path), cause));
}

void writeInPlace(const QString& path, const std::function<void(QIODevice&)>& write) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
    write(file);
    if (!file.flush() || file.error() != QFile::NoError)
        failToWrite(path, file.errorString());
}

} // namespace

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    return file.readAll();
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QFileInfo target(path);
    if (target.isDir())
        failToWrite(path, QObject::tr("it is a folder"));
    if (!target.dir().exists())
        failToWrite(path, QObject::tr("there is no folder %1").arg(quote(target.path())));
    // A rename would replace a pipe or a device instead of writing to it.
    if (target.exists() && !target.isFile()) {
        writeInPlace(path, write);
        return;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
    write(file);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

void writeFile(const QString& path, const QByteArray& contents) {
    writeFile(path, [&](QIODevice& device) { device.write(contents); });
}

void refuseToOverwrite(const QString& input, const QString& output) {
    std::error_code missing;
    if (std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(), QFileInfo(output).filesystemFilePath(),
                                    missing))
        failToWrite(output, QObject::tr("it is the model itself, which would be lost"));
}

} // namespace ampscope

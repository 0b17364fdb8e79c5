#include "core/graph/model.h"

#include "core/support/text.h"

#include <QDir>

namespace ampscope {

QString Model::title() const {
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return printable(given.completeBaseName() == "saved_model" && !given.isDir() ? given.dir().dirName()
                                                                                 : given.fileName());
}

} // namespace ampscope

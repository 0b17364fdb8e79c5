#include "core/support/text.h"

#include <QLocale>

namespace ampscope {

QString printable(const QString& text) {
    QString result;
    result.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE)
            result += QStringLiteral("\\x%1").arg(int{character.unicode()}, 2, 16, QLatin1Char('0'));
        else
            result += character;
    }
    return result;
}

QString quote(const QString& name) {
    return QLatin1Char('\'') + printable(name) + QLatin1Char('\'');
}

QString quote(std::string_view name) {
    return quote(toQString(name));
}

QString grouped(std::size_t number) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(number));
}

QString counted(std::size_t number, const QString& one, const QString& many) {
    return (number == 1 ? one : many).arg(grouped(number));
}

QString abridged(const QStringList& items, qsizetype most) {
    QString shown = items.first(std::min(most, items.size())).join(", ");
    if (items.size() <= most)
        return shown;
    return QObject::tr("%1 and %2 more").arg(shown, grouped(static_cast<std::size_t>(items.size() - most)));
}

} // namespace ampscope

#include "app/render/theme.h"

#include <QObject>

namespace ampscope::theme {

QColor hue(OpList list) {
    return {listHues[list]};
}

QColor alarm(Severity severity) {
    if (severity == Severity::Note)
        return fullEdge;
    return severity == Severity::Error ? QColor(0xC6, 0x1F, 0x2B) : glow;
}

QString letter(OpList list) {
    return list == OpList::None ? QStringLiteral("–") : nameIn(listNames, list).first(1).toUpper();
}

QString listLabel(OpList list) {
    return list == OpList::None ? QObject::tr("unlisted") : nameIn(listNames, list);
}

QColor mixed(QColor colour, double share, QColor base) {
    const auto channel = [share](int one, int other) { return qRound(one * share + other * (1 - share)); };
    return {channel(colour.red(), base.red()), channel(colour.green(), base.green()),
            channel(colour.blue(), base.blue())};
}

QColor fill(OpList list, bool isLow) {
    return isLow ? hue(list) : mixed(hue(list), 0.13);
}

QFont font(double pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "Noto Sans", "DejaVu Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    // Hinted widths would not scale with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace ampscope::theme

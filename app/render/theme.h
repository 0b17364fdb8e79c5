#pragma once

#include "core/analysis/finding.h"

#include <QColor>
#include <QFont>

namespace ampscope {

/// The colours and the type of the canvas, the panels and the reports.
namespace theme {

inline constexpr QColor ink{0x1B, 0x22, 0x2E};
inline constexpr QColor mutedInk{0x59, 0x63, 0x72};
inline constexpr QColor paper{0xFF, 0xFF, 0xFF};
inline constexpr QColor ground{0xFA, 0xFB, 0xFC};
inline constexpr QColor chrome{0xF2, 0xF4, 0xF7};
inline constexpr QColor hairline{0xD5, 0xDA, 0xE1};
inline constexpr QColor accent{0x25, 0x5F, 0xD8};
inline constexpr QColor glow{0xFF, 0xD8, 0x3D};
inline constexpr QColor cast{qRed(castHue), qGreen(castHue), qBlue(castHue)};
inline constexpr QColor lowEdge{0x2B, 0x35, 0x4A};
inline constexpr QColor fullEdge{0x98, 0xA1, 0xAE};
inline constexpr QColor otherEdge{0xC9, 0xCF, 0xD8};
inline constexpr QColor good{0x00, 0x75, 0x55};
inline constexpr QColor warning{0x94, 0x5A, 0x00};
inline constexpr QColor danger{0xB3, 0x3A, 0x0B};

QColor hue(OpList list);
QColor alarm(Severity severity);
QString letter(OpList list);
QString listLabel(OpList list);

/// `share` of `colour`, and the rest of `base`.
QColor mixed(QColor colour, double share, QColor base = paper);
QColor fill(OpList list, bool isLow);

QFont font(double pixels, QFont::Weight weight = QFont::Normal);

} // namespace theme
} // namespace ampscope

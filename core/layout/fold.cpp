#include "core/layout/fold.h"

#include "core/layout/routes.h"

#include <algorithm>
#include <cmath>

namespace ampscope {
namespace {

constexpr double laneGap = 9;
constexpr double gutter = 22;
constexpr std::size_t mostCrossings = 5;
constexpr double portHeight = 4;

struct Cut {
    double y = 0;
    std::vector<double> crossings; ///< Their x, from right to left.
};

double crossingX(QPointF from, QPointF to, double y) {
    return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
}

Cut cutAt(const Arrangement& arrangement, double y) {
    Cut cut{y, {}};
    for (const Route& route : arrangement.routes) {
        for (std::size_t index = 1; index < route.size(); ++index) {
            if ((route[index - 1].y() < y) != (route[index].y() < y))
                cut.crossings.push_back(crossingX(route[index - 1], route[index], y));
        }
    }
    std::ranges::sort(cut.crossings, std::greater());
    return cut;
}

// A cut lies just above a rank, where edges run straight down, and leaves room above for a cast.
std::vector<Cut> possibleCuts(const Arrangement& arrangement) {
    std::vector<QRectF> boxes;
    std::ranges::copy_if(arrangement.boxes, std::back_inserter(boxes),
                         [](const QRectF& box) { return box.height() > portHeight; });
    std::ranges::sort(boxes, {}, &QRectF::top);
    std::vector<Cut> cuts;
    double bottom = boxes.empty() ? 0 : boxes.front().bottom();
    for (const QRectF& box : boxes) {
        if (box.top() > bottom + rankGap / 2)
            cuts.push_back(cutAt(arrangement, box.top() - 8.25));
        bottom = std::max(bottom, box.bottom());
    }
    std::erase_if(cuts, [](const Cut& cut) { return cut.crossings.size() > mostCrossings; });
    return cuts;
}

std::vector<Cut> chooseCuts(const std::vector<Cut>& possible, const QRectF& bounds, int columns) {
    std::vector<Cut> chosen;
    double top = bounds.top();
    for (int left = columns; left > 1 && !possible.empty(); --left) {
        const double height = (bounds.bottom() - top) / left;
        const auto cost = [&](const Cut& cut) {
            return std::abs(cut.y - top - height) / height + 0.12 * static_cast<double>(cut.crossings.size());
        };
        const Cut& best = *std::ranges::min_element(possible, {}, cost);
        if (best.y > top + height / 4 && best.y < bounds.bottom() - height / 4) {
            chosen.push_back(best);
            top = best.y;
        }
    }
    return chosen;
}

class Columns {
public:
    Columns(const Arrangement& arrangement, std::vector<Cut> cuts)
        : cuts_(std::move(cuts)), extents_(cuts_.size() + 1) {
        for (const QRectF& box : arrangement.boxes)
            extents_[columnAt(box.center().y())] |= box;
        for (const Route& route : arrangement.routes) {
            for (const QPointF point : route)
                extents_[columnAt(point.y())] |= QRectF(point, QSizeF(1, 1));
        }
        double left = 0;
        for (std::size_t column = 0; column < extents_.size(); ++column) {
            for (std::size_t side = column == 0 ? 0 : column - 1; side <= column && side < cuts_.size(); ++side) {
                for (const double x : cuts_[side].crossings)
                    extents_[column] |= QRectF(x, cuts_[side].y, 1, 0.01);
            }
            offsets_.push_back(QPointF(left, 0) - extents_[column].topLeft());
            if (column < cuts_.size())
                left += extents_[column].width() + 2 * gutter +
                        laneGap * static_cast<double>(cuts_[column].crossings.size());
        }
    }

    QRectF moved(const QRectF& box) const { return box.translated(offsets_[columnAt(box.center().y())]); }

    Route moved(const Route& route) const {
        std::size_t column = columnAt(route.front().y());
        Route folded{route.front() + offsets_[column]};
        for (std::size_t index = 1; index < route.size(); ++index) {
            for (const std::size_t target = columnAt(route[index].y()); column != target;) {
                const bool goesOn = column < target;
                const std::size_t cut = goesOn ? column++ : --column;
                std::vector<QPointF> corners = detour(cut, crossingX(route[index - 1], route[index], cuts_[cut].y));
                if (!goesOn)
                    std::ranges::reverse(corners);
                folded.push_back(corners.front());
                appendRoundedRuns(folded, {corners.begin() + 1, corners.end()});
            }
            folded.push_back(route[index] + offsets_[column]);
        }
        return folded;
    }

private:
    std::size_t columnAt(double y) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(cuts_, y, {}, &Cut::y) - cuts_.begin());
    }

    // From the foot of one column, up the gutter, to the head of the next. The lanes nest, so none cross.
    std::vector<QPointF> detour(std::size_t index, double x) const {
        const Cut& cut = cuts_[index];
        const auto rank = std::ranges::lower_bound(cut.crossings, x, std::greater()) - cut.crossings.begin();
        const double lane = laneGap * static_cast<double>(rank);
        const QPointF foot = QPointF(x, cut.y) + offsets_[index];
        const QPointF head = QPointF(x, cut.y) + offsets_[index + 1];
        const double below = foot.y() + laneGap + lane;
        const double beside = extents_[index].right() + offsets_[index].x() + gutter + lane;
        const double above = head.y() - 4 - laneGap * static_cast<double>(cut.crossings.size()) + lane;
        return {foot, {foot.x(), below}, {beside, below}, {beside, above}, {head.x(), above}, head};
    }

    std::vector<Cut> cuts_;
    std::vector<QRectF> extents_;
    std::vector<QPointF> offsets_;
};

Arrangement folded(const Arrangement& arrangement, std::vector<Cut> cuts) {
    const Columns columns(arrangement, std::move(cuts));
    Arrangement result;
    for (const QRectF& box : arrangement.boxes)
        result.boxes.push_back(columns.moved(box));
    for (const Route& route : arrangement.routes)
        result.routes.push_back(columns.moved(route));
    return result;
}

} // namespace

void foldIntoColumns(Arrangement& arrangement, double aspect, double tallest) {
    const QRectF bounds = arrangement.bounds();
    if (bounds.height() <= tallest || bounds.width() >= aspect * bounds.height())
        return;
    // The height of the least frame of that aspect, or of the tallest that needs no folding, around it.
    const auto frameHeight = [&](const QRectF& rect) {
        return std::max({rect.height(), rect.width() / aspect, tallest});
    };
    const std::vector<Cut> possible = possibleCuts(arrangement);
    const int estimate = qRound(std::sqrt(bounds.height() * aspect / (bounds.width() + 2 * gutter)));
    Arrangement best = arrangement;
    double bestHeight = frameHeight(bounds) * 0.85;
    for (int columns = std::max(2, estimate - 1); columns <= estimate + 2; ++columns) {
        Arrangement candidate = folded(arrangement, chooseCuts(possible, bounds, columns));
        if (const double height = frameHeight(candidate.bounds()); height < bestHeight) {
            best = std::move(candidate);
            bestHeight = height * 0.96;
        }
    }
    arrangement = std::move(best);
}

} // namespace ampscope

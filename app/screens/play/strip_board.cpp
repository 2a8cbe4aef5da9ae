#include "app/screens/play/strip_board.h"

#include <QMouseEvent>
#include <algorithm>
#include <utility>

#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"

namespace lonestar {
namespace {

constexpr int columnGap = 8;
constexpr std::array everyCover{Cover::Open, Cover::Cover, Cover::Wall};

}  // namespace

StripBoard::StripBoard(const QString& name, QWidget* parent) : QWidget(parent) {
    setObjectName(name);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    hide();
}

void StripBoard::setStrips(std::vector<Strip> strips, int rowHeight, const QString& heading) {
    const int heightBefore = sizeHint().height();
    strips_ = std::move(strips);
    heading_ = heading;
    rowHeight_ = rowHeight + theme::scaled(18) - 18;
    const QFontMetrics bold(theme::font(theme::Font::Strong));
    double top = 0;
    labelWidth_ = theme::scaled(104);
    coverWidth_ = 0;
    cellWidth_ = theme::scaled(110);
    QStringList spoken;
    for (const Strip& strip : strips_) {
        labelWidth_ = std::max(labelWidth_, bold.horizontalAdvance(strip.label) + (strip.side.isValid() ? 18 : 2));
        for (const QString& cell : strip.cells) cellWidth_ = std::max(cellWidth_, bold.horizontalAdvance(cell) + 8);
        if (strip.cover) coverWidth_ = theme::scaled(41);
        top = std::max(top, strip.most);
        spoken << (strip.guess ? strip.label + ' ' + playersUnits().distance(*strip.guess) : strip.label);
    }
    setAccessibleName(spoken.join(", "));
    scale_ = StripScale(std::max(top, 0.1));
    headHeight_ = top > 0 || !heading.isEmpty() ? theme::scaled(16) : 0;
    hovered_ = pressed_ = {};
    if (sizeHint().height() != heightBefore) updateGeometry();
    setVisible(!strips_.empty());
    update();
}

void StripBoard::setBandNotes(int row, const QStringList& notes) {
    strips_.at(row).bandNotes = notes;
    update(rowBox(row));
}

QSize StripBoard::sizeHint() const { return {400, headHeight_ + rowHeight_ * static_cast<int>(strips_.size())}; }

QRect StripBoard::rowBox(int row) const { return {0, headHeight_ + row * rowHeight_, width(), rowHeight_}; }

QRect StripBoard::coverBox(int row, Cover cover) const {
    const int left = std::min(labelWidth_, width() * 3 / 10) + columnGap + static_cast<int>(cover) * coverWidth_;
    return {left, rowBox(row).top() + 1, coverWidth_, rowHeight_ - 2};
}

QRect StripBoard::rulerBox(int row) const {
    QRect box = coverBox(row, Cover::Wall);
    box.moveLeft(box.left() + (coverWidth_ > 0 ? coverWidth_ + columnGap : 0));
    box.setRight(width() - 1);
    return box;
}

QRect StripBoard::cellBox(int row, int cell) const {
    const QRect all = rulerBox(row);
    const int each = std::min(cellWidth_, all.width() / static_cast<int>(strips_[row].cells.size()));
    return {all.left() + cell * each, all.top(), each - 2, all.height()};
}

int StripBoard::xOf(double inches) const {
    const QRect box = rulerBox(0);
    return box.left() + qRound(scale_.shareOf(inches) * (box.width() - 1));
}

QPoint StripBoard::spotOf(int row, double inches) const { return {xOf(inches), rowBox(row).center().y()}; }

StripBoard::Hit StripBoard::hitAt(QPointF spot) const {
    const QPoint pixel = spot.toPoint();
    if (strips_.empty() || !rect().contains(pixel) || pixel.y() < headHeight_) return {};
    const int row = std::min((pixel.y() - headHeight_) / rowHeight_, static_cast<int>(strips_.size()) - 1);
    const Strip& strip = strips_[row];
    const auto spans = [&](const QRect& box) { return pixel.x() >= box.left() && pixel.x() <= box.right() + 2; };
    if (pixel.x() < coverBox(row, Cover::Open).left() - 2) return {Hit::Part::Label, row};
    for (const Cover cover : everyCover) {
        if (strip.cover && spans(coverBox(row, cover).adjusted(0, 0, -2, 0)))
            return {Hit::Part::Cover, row, static_cast<int>(cover)};
    }
    for (int cell = 0; cell < strip.cells.size(); ++cell) {
        if (spans(cellBox(row, cell))) return {Hit::Part::Cell, row, cell};
    }
    const QRect ruler = rulerBox(row);
    if (!strip.cells.isEmpty() || pixel.x() < ruler.left() - 2) return {};
    const double exact = scale_.inchesAt((spot.x() - ruler.left()) / (ruler.width() - 1));
    if (exact > strip.most + 0.25 || exact < strip.least - 0.25) return {};
    // A click on what he has measured gives that very number.
    const bool again =
        strip.measured && std::abs(xOf(*strip.guess) - pixel.x()) <= 3 &&
        std::ranges::lower_bound(strip.lines, exact) == std::ranges::lower_bound(strip.lines, *strip.guess);
    const double inches = again ? *strip.guess : snappedInBand(exact, strip.lines, playersUnits());
    return {Hit::Part::Ruler, row, none, std::clamp(inches, strip.least, strip.most)};
}

void StripBoard::hover(const Hit& hit) {
    const Hit was = std::exchange(hovered_, hit);
    if (was == hit) return;
    for (const int row : {was.row, hit.row}) {
        if (row != none) update(rowBox(row));
    }
    setCursor(hit.part == Hit::Part::Nothing ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (hit.row != was.row && hit.row != none) Q_EMIT rowHovered(hit.row);
}

void StripBoard::mousePressEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->position());
    pressed_ = event->button() == Qt::LeftButton ? hit : Hit();
    if (event->button() == Qt::RightButton && hit.part == Hit::Part::Ruler) Q_EMIT measuredBack(hit.row, hit.inches);
}

void StripBoard::mouseMoveEvent(QMouseEvent* event) { hover(hitAt(event->position())); }

void StripBoard::leaveEvent(QEvent* /*event*/) { hover({}); }

void StripBoard::mouseReleaseEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->position());
    const Hit pressed = std::exchange(pressed_, {});
    if (hit.part != pressed.part) return;
    if (hit.part == Hit::Part::Ruler) Q_EMIT measured(hit.row, hit.inches, pressed.row);
    if (hit != pressed) return;
    if (hit.part == Hit::Part::Cell) Q_EMIT cellPicked(hit.row, hit.index);
    if (hit.part == Hit::Part::Cover) Q_EMIT coverPicked(hit.row, static_cast<Cover>(hit.index));
    if (hit.part == Hit::Part::Label) Q_EMIT labelPicked(hit.row);
}

}  // namespace lonestar

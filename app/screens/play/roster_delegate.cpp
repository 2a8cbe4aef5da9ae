#include "app/screens/play/roster_delegate.h"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/drawings.h"
#include "app/drawing/theme/shapes.h"
#include "app/screens/play/roster_model.h"

namespace lonestar {
namespace {

/// Draws text at one end of `line`, cut short if need be, and takes that room from it.
void drawAtEnd(QPainter& painter, QRect& line, const QString& text, Qt::Alignment end, const QColor& colour,
               int mostWidth) {
    if (text.isEmpty()) return;
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, std::min(mostWidth, line.width()));
    painter.setPen(colour);
    painter.drawText(line, static_cast<int>(end | Qt::AlignVCenter) | Qt::TextDontClip, shown);
    const int taken = painter.fontMetrics().horizontalAdvance(shown) + 8;
    line.adjust(end == Qt::AlignLeft ? taken : 0, 0, end == Qt::AlignRight ? -taken : 0, 0);
}

void drawMarker(QPainter& painter, const QRect& box, const RosterRow& row) {
    painter.setOpacity(row.spent ? 0.55 : 1);
    if (!row.token.isEmpty()) {
        drawToken(painter, box, row.token);
    } else if (row.card == none) {
        art::paint(painter, "card-back", box);
    } else {
        drawCard(painter, box, {row.card});
    }
    painter.setOpacity(1);
}

}  // namespace

RosterDelegate::RosterDelegate(const RosterModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), model_(model) {}

bool RosterDelegate::fitInto(int height) {
    const int fitting = std::clamp(height / std::max(1, model_.rowCount()), theme::scaled(30), theme::scaled(72));
    return std::exchange(rowHeight_, fitting) != fitting;
}

bool RosterDelegate::twoLines() const { return rowHeight_ >= theme::scaled(46); }

QRect RosterDelegate::cardOf(const QRect& row) const {
    return row.adjusted(0, 0, 0, rowHeight_ > theme::scaled(60) ? -7 : -3);
}

QRect RosterDelegate::buttonRect(const QRect& row) const {
    const QRect card = cardOf(row);
    const int height = std::min(theme::scaled(26), twoLines() ? card.height() / 2 : card.height() - 6);
    const int top = twoLines() ? card.center().y() + 2 - height : card.center().y() + 1 - height / 2;
    return {card.right() - buttonWidth_ - (twoLines() ? 6 : 2), top, buttonWidth_, height};
}

QSize RosterDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {100, rowHeight_};
}

void RosterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const theme::Colours& c = theme::colours();
    const RosterRow& row = model_.rows()[index.row()];
    const QRect card = cardOf(option.rect);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const int radius = twoLines() ? theme::radius : 5;
    painter->save();
    theme::drawBox(*painter, card, row.spent ? c.window : c.panel,
                   row.acting ? c.accent
                   : selected ? c.ink
                              : c.line,
                   row.acting ? 2.5 : 1, radius);
    if (option.state.testFlag(QStyle::State_HasFocus)) theme::drawFocusRing(*painter, card, radius);
    const int inset = std::max(3, card.height() / 8);
    theme::drawBox(*painter, QRectF(card.left() + 4, card.top() + inset, 5, card.height() - 2 * inset), row.colour, {},
                   0, 2);
    const int markerHeight = card.height() - 2 * inset;
    const QRect marker(card.left() + 14, card.top() + inset, twoLines() ? markerHeight * 3 / 4 : theme::scaled(38),
                       markerHeight);
    drawMarker(*painter, marker, row);

    const int lineHeight = twoLines() ? std::min(theme::scaled(23), card.height() / 2 - 2) : card.height();
    QRect first(QPoint(marker.right() + 10, twoLines() ? card.center().y() - lineHeight : card.top()),
                QSize(0, lineHeight));
    first.setRight(card.right() - 9);
    QRect second = first.translated(0, lineHeight + 1);
    if (row.acting) first.setRight(first.right() - buttonWidth_);

    QFont name = theme::font(twoLines() ? theme::Font::Heading : theme::Font::Subheading);
    const int nameWidth = QFontMetrics(name).horizontalAdvance(row.name);
    painter->setFont(theme::font(theme::Font::Small));
    if (twoLines()) {
        const bool roomBesideName =
            nameWidth + painter->fontMetrics().horizontalAdvance(row.standing) + 8 <= first.width();
        drawAtEnd(*painter, roomBesideName ? first : second, row.standing, Qt::AlignRight, c.muted, first.width());
        drawAtEnd(*painter, second, row.state, Qt::AlignRight, c.accent, second.width() * 3 / 4);
        drawAtEnd(*painter, second, row.side, Qt::AlignLeft, c.muted, second.width());
    } else if (!row.acting) {
        if (!row.standing.isEmpty())
            drawAtEnd(*painter, first, row.out || row.state.isEmpty() ? row.standing : "✓", Qt::AlignRight, c.muted,
                      first.width());
        const int room = first.width() * 2 / 5;
        const int beside = std::min(room, first.width() - nameWidth) - 2;
        const bool brief = row.wounds > 0 && painter->fontMetrics().horizontalAdvance(row.state) > beside;
        if (!row.out)
            drawAtEnd(*painter, first, brief ? QString("✕ %1").arg(row.wounds) : row.state, Qt::AlignRight, c.accent,
                      room);
    }
    if (nameWidth > first.width()) name.setPixelSize(theme::scaled(14));
    name.setStrikeOut(row.out);
    painter->setFont(name);
    // Two figures of one name differ only in the number at its end.
    drawAtEnd(*painter, first, painter->fontMetrics().elidedText(row.name, Qt::ElideMiddle, first.width()),
              Qt::AlignLeft, row.spent ? c.muted : c.ink, first.width());
    painter->restore();
}

}  // namespace lonestar

#include "app/screens/start/tile.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <utility>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"

namespace lonestar {

Tile::Tile(const QString& title, QString summary, QString footer, QWidget* parent)
    : QAbstractButton(parent), summary_(std::move(summary)), footer_(std::move(footer)) {
    setText(withoutMnemonic(title));
    setAccessibleDescription(summary_ + ' ' + footer_);
    setToolTip(plainToolTip(summary_));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Tile::sizeHint() const { return {theme::scaled(300), theme::scaled(summary_.isEmpty() ? 50 : 91)}; }

QSize Tile::minimumSizeHint() const { return {120, sizeHint().height()}; }

QRect Tile::dotsBox() const {
    const int side = actions().isEmpty() ? 0 : theme::scaled(40);
    return {width() - side, 0, side, theme::scaled(50)};
}

void Tile::showMenu(QPoint where) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(where);
}

void Tile::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && dotsBox().contains(event->pos()))
        return showMenu(event->globalPosition().toPoint());
    QAbstractButton::mousePressEvent(event);
}

void Tile::contextMenuEvent(QContextMenuEvent* event) {
    if (!actions().isEmpty()) showMenu(event->globalPos());
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    theme::drawBox(painter, rect(), isDown() ? c.wash : c.panel, underMouse() ? c.accent : c.line,
                   underMouse() ? 2 : 1);
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect());
    for (int dot = -1; dot <= 1 && !actions().isEmpty(); ++dot) {
        const QPointF centre = dotsBox().center() + QPoint(dot * theme::scaled(7), 0);
        theme::drawBox(painter, QRectF(centre - QPointF(2, 2), QSizeF(4, 4)), c.muted, {}, 0, 2);
    }
    QRect box = rect().adjusted(14, theme::scaled(6), -std::max(12, dotsBox().width()), -theme::scaled(8));
    painter.setPen(c.ink);
    painter.setFont(theme::font(summary_.isEmpty() ? theme::Font::Subheading : theme::Font::Heading));
    drawButtonText(painter, box, text(), Qt::AlignLeft | Qt::AlignTop);
    box.setTop(box.top() + painter.fontMetrics().height() + 2);
    painter.setFont(theme::font(theme::Font::Small));
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(QRect(box.topLeft(), QSize(box.width(), 2 * metrics.lineSpacing() + 1)), Qt::TextWordWrap,
                     metrics.elidedText(summary_, Qt::ElideRight, box.width() * 2 - theme::scaled(50)));
    painter.setPen(c.muted);
    painter.drawText(box, Qt::AlignBottom | Qt::TextDontClip, metrics.elidedText(footer_, Qt::ElideRight, box.width()));
}

}  // namespace lonestar

#include "app/window/tile.h"

#include <QPainter>
#include <utility>

#include "app/theme/shapes.h"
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

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    theme::drawBox(painter, rect(), isDown() ? c.wash : c.panel, underMouse() ? c.accent : c.line,
                   underMouse() ? 2 : 1);
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect());
    QRect box = rect().adjusted(14, theme::scaled(6), -12, -theme::scaled(8));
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

#include "app/widgets/buttons.h"

#include <QPainter>
#include <utility>

#include "app/drawing/theme/shapes.h"

namespace lonestar {

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void drawButtonText(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment) {
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextShowMnemonic,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width() + 1, Qt::TextShowMnemonic));
}

PrimaryButton* PrimaryButton::large() {
    role_ = theme::Font::Title;
    updateGeometry();
    return this;
}

void PrimaryButton::setKeyHint(const QString& key) {
    keyHint_ = key;
    updateGeometry();
    update();
}

void PrimaryButton::setQuiet(bool quiet) {
    if (std::exchange(quiet_, quiet) != quiet) update();
}

int PrimaryButton::hintWidth() const {
    return keyHint_.isEmpty() ? 0 : QFontMetrics(theme::font(theme::Font::Small)).horizontalAdvance(keyHint_) + 8;
}

QSize PrimaryButton::sizeHint() const {
    const int textWidth = QFontMetrics(theme::font(role_)).size(Qt::TextShowMnemonic, text()).width();
    return {textWidth + 2 * (hintWidth() + 18),
            role_ == theme::Font::Title ? theme::scaled(28) + 22 : theme::scaled(20) + 14};
}

QSize PrimaryButton::minimumSizeHint() const {
    const int smallest = QFontMetrics(theme::font(theme::Font::Strong)).horizontalAdvance(text()) + 32;
    return sizeHint().boundedTo(
        {role_ == theme::Font::Title ? std::min(smallest, theme::scaled(220)) : theme::scaled(220), QWIDGETSIZE_MAX});
}

void PrimaryButton::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    const QColor face = !quiet_ ? c.action : c.dark ? c.line : theme::mix(c.ink, c.muted, 0.4);
    const QColor fill = !isEnabled() ? c.wash : isDown() ? face.darker(125) : underMouse() ? face.lighter(112) : face;
    const QColor lettering = isEnabled() ? c.onAction : c.muted;
    QPainter painter(this);
    theme::drawBox(painter, rect(), fill);
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect());
    const QRect inner = rect().adjusted(16, 0, -16, 0);
    painter.setPen(lettering);
    // Short of room, the key goes first, and then the large type.
    const int spare = width() - sizeHint().width();
    const int margin = spare >= 0 ? hintWidth() : 0;
    painter.setFont(theme::font(spare + 2 * hintWidth() >= 0 ? role_ : theme::Font::Strong));
    drawButtonText(painter, inner.adjusted(margin, 0, -margin, -1), text());
    if (margin == 0) return;
    painter.setPen(theme::mix(lettering, fill, 0.2));
    painter.setFont(theme::font(theme::Font::Small));
    painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter, keyHint_);
}

Chip::Chip(const QString& text, QWidget* parent) : QPushButton(text, parent) {
    setCheckable(true);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

int Chip::widthFor(const QString& text) {
    const int textWidth = QFontMetrics(theme::font(theme::Font::Small)).size(Qt::TextShowMnemonic, text).width();
    return std::min(textWidth, theme::scaled(320)) + theme::scaled(20);
}

QSize Chip::sizeHint() const { return {widthFor(text()), theme::scaled(16) + 10}; }

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    const bool lit = isEnabled() && (underMouse() || isDown());
    const double round = height() / 2.0;
    QPainter painter(this);
    if (!isEnabled()) painter.setOpacity(0.5);
    theme::drawBox(painter, rect(),
                   isChecked() ? c.ink
                   : lit       ? theme::mix(c.panel, c.wash, 0.5)
                               : c.panel,
                   isChecked() ? c.ink : theme::mix(c.line, c.muted, lit ? 1 : 0.2), 1, round);
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect(), round);
    painter.setPen(isChecked() ? c.panel : isCheckable() ? c.muted : c.ink);
    painter.setFont(theme::font(theme::Font::Small));
    drawButtonText(painter, rect().adjusted(6, 0, -6, 0), text());
}

}  // namespace lonestar

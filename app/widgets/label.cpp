#include "app/widgets/label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "app/files/preferences.h"

namespace lonestar {

Label::Label(const QString& text, theme::Font role, Tone tone, QWidget* parent)
    : QLabel(parent), role_(role), tone_(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    followPreferences(this, [this] {
        setFont(theme::font(role_));
        showTone();
    });
}

void Label::setRole(theme::Font role) {
    if (std::exchange(role_, role) != role) setFont(theme::font(role));
}

void Label::setTone(Tone tone) {
    if (std::exchange(tone_, tone) != tone) showTone();
}

void Label::showTone() {
    QPalette colours;
    colours.setColor(QPalette::WindowText, theme::colours().*tone_);
    setForegroundRole(QPalette::WindowText);
    setPalette(colours);
}

Label* Label::wrapped() {
    setWordWrap(true);
    return this;
}

Label* Label::elided() {
    elided_ = true;
    return this;
}

QSize Label::minimumSizeHint() const {
    // One very long word must not widen the window.
    const QSize size = QLabel::minimumSizeHint();
    return elided_ || wordWrap() ? size.boundedTo({theme::scaled(40), size.height()}) : size;
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && elided_ && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (!elided_ || sizeHint().width() <= width()) return QLabel::paintEvent(event);
    const QRect box = contentsRect();
    QPainter(this).drawText(box, static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, box.width()));
}

Label* captionLabel(const QString& text) { return new Label(text, theme::Font::Caption, &theme::Colours::muted); }

Label* noteLabel(const QString& text) {
    return (new Label(text, theme::Font::Small, &theme::Colours::muted))->wrapped();
}

QString withoutMnemonic(QString text) { return text.replace('&', "&&"); }

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

}  // namespace lonestar

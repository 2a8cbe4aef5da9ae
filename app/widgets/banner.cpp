#include "app/widgets/banner.h"

#include <QAccessible>
#include <QPainter>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/shapes.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"

namespace lonestar {

Banner::Banner(QWidget* parent) : QWidget(parent), message_((new Label)->wrapped()), buttons_(new QHBoxLayout) {
    auto* close = new ChipButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(42, 6, 8, 6);
    addTo(row, {{message_, 1}, buttons_, close});
    hide();
}

void Banner::showError(const QString& text) { showMessage(text, true); }

void Banner::showHint(const QString& text) { showMessage(text, false); }

void Banner::showMessage(const QString& text, bool error) {
    error_ = error;
    clearLayout(buttons_);
    message_->setText(text);
    setAccessibleName(text);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new ChipButton(text);
    connect(button, &QPushButton::clicked, this, action);
    buttons_->addWidget(button);
    return button;
}

QString Banner::text() const { return message_->text(); }

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    const QColor tone = error_ ? c.accent : c.brass;
    QPainter painter(this);
    theme::drawBox(painter, rect(), theme::mix(c.panel, tone, 0.14), tone);
    art::paint(painter, error_ ? "warning" : "star", QRectF(12, height() / 2.0 - 10, 20, 20), tone);
}

}  // namespace lonestar

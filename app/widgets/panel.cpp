#include "app/widgets/panel.h"

#include <QCoreApplication>
#include <QPainter>
#include <memory>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/label.h"

namespace lonestar {

Panel::Panel(const QString& caption, QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(18, 14, 18, 14);
    column_->setSpacing(8);
    setAccessibleName(caption);
    if (!caption.isEmpty()) column_->addWidget(captionLabel(caption));
}

void Panel::setHighlighted(bool on) {
    if (std::exchange(highlighted_, on) != on) update();
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    theme::drawBox(painter, rect(), c.panel, highlighted_ ? c.accent : c.line, highlighted_ ? 2 : 1);
}

Divider::Divider(QWidget* parent) : QWidget(parent) { setFixedHeight(1); }

void Divider::paintEvent(QPaintEvent* /*event*/) { QPainter(this).fillRect(rect(), theme::colours().line); }

QScrollArea* scrolling(QWidget* contents) {
    auto* area = new QScrollArea;
    putInScrollArea(*area, contents);
    return area;
}

void putInScrollArea(QScrollArea& area, QWidget* contents) {
    area.setFrameShape(QFrame::NoFrame);
    area.setWidgetResizable(true);
    area.setFocusPolicy(Qt::NoFocus);
    area.setWidget(contents);
    area.viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
}

void layBare(QAbstractScrollArea& list) {
    list.setFrameShape(QFrame::NoFrame);
    list.viewport()->setAutoFillBackground(false);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void settleLayouts() {
    // A request climbs one widget with each pass.
    constexpr int deepestNesting = 6;
    for (int pass = 0; pass < deepestNesting; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

}  // namespace lonestar

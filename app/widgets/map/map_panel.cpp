#include "app/widgets/map/map_panel.h"

#include "app/files/preferences.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/map/map_canvas.h"

namespace lonestar {

MapPanel::MapPanel(MapCanvas& canvas, QWidget* parent)
    : Panel({}, parent), hint_(noteLabel()), bar_(new QHBoxLayout), buttons_(new QHBoxLayout) {
    auto* bar = new QWidget;
    column()->setContentsMargins(4, 4, 4, 4);
    column()->setSpacing(0);
    addTo(column(), {{&canvas, 1}, bar});
    bar->setLayout(bar_);
    followPreferences(this, [this] { arrangeBar(); });
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bar_->setContentsMargins(8, 0, 2, 0);
    addTo(bar_, {{hint_, 1}, buttons_});
    buttons_->setSpacing(4);

    const auto add = [&](const QString& text, const QString& name, auto action) {
        auto* chip = new ChipButton(text);
        chip->setAccessibleName(name);
        chip->setToolTip(name);
        connect(chip, &Chip::clicked, &canvas, action);
        buttons_->addWidget(chip);
    };
    add("−", tr("Zoom out"), [&canvas] { canvas.zoomBy(1 / MapCanvas::zoomStep); });
    add("+", tr("Zoom in"), [&canvas] { canvas.zoomBy(MapCanvas::zoomStep); });
    add(tr("Fit"), tr("Show the whole table"), [&canvas] { canvas.fitTable(); });
}

void MapPanel::resizeEvent(QResizeEvent* /*event*/) { arrangeBar(); }

// The bar keeps its height whatever it says, so that the table never jumps under the pointer.
void MapPanel::arrangeBar() {
    const bool narrow = width() < theme::scaled(600);
    bar_->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    bar_->setSpacing(narrow ? 0 : 10);
    bar_->parentWidget()->setFixedHeight(theme::scaled(narrow ? 76 : 34));
}

void MapPanel::setHint(const QString& text) {
    hint_->setText(text);
    hint_->setToolTip(plainToolTip(text));
}

void MapPanel::addToBar(QWidget* widget) { buttons_->insertWidget(added_++, widget); }

}  // namespace lonestar

#include "app/screens/setup/colour_button.h"

#include <QColorDialog>
#include <QMenu>
#include <QPainter>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/buttons.h"
#include "core/roster/columns.h"

namespace lonestar {

ColourButton::ColourButton(const QString& name, const QString& noColour, std::function<void(const std::string&)> picked)
    : noColour_(noColour), picked_(std::move(picked)) {
    setAccessibleName(name);
    setToolTip(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &ColourButton::choose);
}

void ColourButton::setColour(const QColor& colour) {
    colour_ = colour;
    setAccessibleDescription(colour.isValid() ? colour.name() : noColour_);
    update();
}

QSize ColourButton::sizeHint() const { return {theme::scaled(30), theme::scaled(30)}; }

void ColourButton::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    const QRectF disc = QRectF(rect()).adjusted(3, 3, -3, -3);
    theme::drawBox(painter, disc, colour_.isValid() ? colour_ : c.field, c.muted, 1, disc.width() / 2);
    theme::drawChevron(painter, disc.center(), Qt::DownArrow,
                       colour_.isValid() && colour_.lightness() < 140 ? QColor(Qt::white) : c.muted);
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect(), width() / 2.0);
}

void ColourButton::choose() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(noColour_, this, [this] { picked_({}); });
    for (const NamedColour& paint : namedColours()) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(paint.colour.c_str()));
        menu->addAction(swatch, QString::fromStdString(paint.name), this, [this, paint] { picked_(paint.colour); });
    }
    menu->addAction(tr("Another colour…"), this, [this] {
        if (const QColor colour = QColorDialog::getColor(colour_, this); colour.isValid())
            picked_(colour.name().toStdString());
    });
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

}  // namespace lonestar

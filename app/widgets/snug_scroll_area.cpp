#include "app/widgets/snug_scroll_area.h"

#include <QEvent>
#include <algorithm>
#include <utility>

#include "app/widgets/panel.h"

namespace lonestar {

SnugScrollArea::SnugScrollArea(QWidget* contents, QWidget* parent) : QScrollArea(parent) {
    putInScrollArea(*this, contents);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

QSize SnugScrollArea::sizeHint() const {
    const QWidget& contents = *widget();
    return {
        contents.minimumSizeHint().width(),
        std::max(0, contents.hasHeightForWidth() ? contents.heightForWidth(width()) : contents.sizeHint().height())};
}

bool SnugScrollArea::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        if (const int needed = sizeHint().height(); std::exchange(wanted_, needed) != needed) updateGeometry();
        // Left to itself the bar would stay, since the width that it takes makes the contents taller.
        setVerticalScrollBarPolicy(height() < wanted_ ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    }
    return QScrollArea::event(event);
}

}  // namespace lonestar

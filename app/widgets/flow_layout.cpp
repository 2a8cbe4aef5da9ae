#include "app/widgets/flow_layout.h"

#include <QWidget>
#include <algorithm>

namespace lonestar {

FlowLayout::FlowLayout(QWidget* parent, int spacing) : QLayout(parent) {
    setContentsMargins({});
    setSpacing(spacing);
}

FlowLayout::~FlowLayout() { qDeleteAll(items_); }

void FlowLayout::addItem(QLayoutItem* item) {
    items_.append(item);
    invalidate();
}

QLayoutItem* FlowLayout::takeAt(int index) {
    return index >= 0 && index < items_.size() ? items_.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const { return flow({0, 0, width, 0}, false).height(); }

QSize FlowLayout::sizeHint() const { return flow({0, 0, QWIDGETSIZE_MAX, 0}, false); }

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : items_) size = size.expandedTo(item->minimumSize());
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    flow(rect, true);
}

QSize FlowLayout::flow(const QRect& rect, bool place) const {
    const QRect inner = rect.marginsRemoved(contentsMargins());
    const auto sizeOf = [&](const QLayoutItem* item) {
        return item->sizeHint().boundedTo({std::max(inner.width(), 0), QWIDGETSIZE_MAX});
    };
    QSize used(0, 0);
    for (qsizetype first = 0, end = 0; first < items_.size(); first = end) {
        QSize row(0, 0);
        for (; end < items_.size(); ++end) {
            if (items_[end]->isEmpty()) continue;
            const QSize size = sizeOf(items_[end]);
            const int width = row.width() + (row.width() > 0 ? spacing() : 0) + size.width();
            if (row.width() > 0 && width > inner.width()) break;
            row = {width, std::max(row.height(), size.height())};
        }
        const int top = used.height() > 0 ? used.height() + spacing() : 0;
        for (int x = inner.left(); place && first < end; ++first) {
            if (items_[first]->isEmpty()) continue;
            const QSize size = sizeOf(items_[first]);
            items_[first]->setGeometry({{x, inner.top() + top + (row.height() - size.height()) / 2}, size});
            x += size.width() + spacing();
        }
        used = {std::max(used.width(), row.width()), top + row.height()};
    }
    return used.grownBy(contentsMargins());
}

}  // namespace lonestar

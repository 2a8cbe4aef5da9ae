#include "app/screens/start/tile_grid.h"

#include <algorithm>

#include "app/widgets/boxes.h"
#include "app/widgets/panel.h"

namespace lonestar {
TileGrid::TileGrid(int columns, int firstShown, QWidget* parent)
    : QWidget(parent), columns_(columns), wanted_(firstShown) {
    grid_->setSpacing(6);
    for (int column = 0; column < columns; ++column) grid_->setColumnStretch(column, 1);
    columnIn(this, {caption_, grid_, {more_, 0, Qt::AlignHCenter}}, 6);
    connect(more_, &QPushButton::clicked, this, [this] {
        constexpr int moreTilesAtOnce = 50;
        const int firstNew = std::exchange(wanted_, wanted_ + moreTilesAtOnce);
        makeTiles();
        Q_EMIT grown();
        tile(firstNew)->setFocus();
    });
}

void TileGrid::fill(const QString& caption, int count, std::function<QWidget*(int)> makeTile) {
    caption_->setText(caption);
    count_ = count;
    makeTile_ = std::move(makeTile);
    clearLayout(grid_);
    makeTiles();
    setVisible(count > 0);
}

void TileGrid::makeTiles() {
    const int shown = std::min(wanted_, count_);
    for (int index = grid_->count(); index < shown; ++index) {
        QWidget* made = makeTile_(index);
        grid_->addWidget(made, index / columns_, index % columns_);
        made->show();
    }
    more_->setText(tr("Show more (%1 left)").arg(count_ - shown));
    more_->setVisible(shown < count_);
}

QList<QWidget*> TileGrid::controls() const {
    QList<QWidget*> all;
    for (int index = 0; index < grid_->count(); ++index) all << tile(index);
    return all << more_;
}

QWidget* TileGrid::tile(int index) const {
    const QLayoutItem* item = grid_->itemAt(index);
    return item != nullptr ? item->widget() : nullptr;
}

}  // namespace lonestar

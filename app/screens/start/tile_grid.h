#pragma once

#include <QGridLayout>
#include <QWidget>
#include <functional>

#include "app/widgets/buttons.h"
#include "app/widgets/label.h"

namespace lonestar {

/// Tiles under a caption. Only the first few are made, and more on request, so that a long list costs nothing.
class TileGrid : public QWidget {
    Q_OBJECT
public:
    TileGrid(int columns, int firstShown, QWidget* parent = nullptr);

    /// As many tiles stay in view as the player has asked for. With none, the grid hides.
    void fill(const QString& caption, int count, std::function<QWidget*(int)> makeTile);
    /// Null if there is no such tile.
    QWidget* tile(int index) const;
    /// In the order in which Tab should reach them.
    QList<QWidget*> controls() const;

Q_SIGNALS:
    void grown();

private:
    void makeTiles();

    int columns_;
    int wanted_;
    int count_ = 0;
    std::function<QWidget*(int)> makeTile_;
    Label* caption_ = captionLabel({});
    QGridLayout* grid_ = new QGridLayout;
    QPushButton* more_ = new ChipButton;
};

}  // namespace lonestar

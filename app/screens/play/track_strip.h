#pragma once

#include <QWidget>
#include <vector>

#include "app/words/wording.h"

namespace lonestar {

/// A row of cells above the order, such as Hone's six segments. It is hidden where the rule set has none.
class TrackStrip : public QWidget {
public:
    using QWidget::QWidget;

    void setCells(std::vector<TrackCell> cells);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<TrackCell> cells_;
};

}  // namespace lonestar

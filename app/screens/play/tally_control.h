#pragma once

#include <QAbstractSlider>
#include <QElapsedTimer>

#include "app/drawing/sheet/sheet_parts.h"

namespace lonestar {

/// Lies over a drawn row of boxes or rounds, and gives it the mouse, the keyboard and an accessible name and value.
class TallyControl : public QAbstractSlider {
    Q_OBJECT
public:
    explicit TallyControl(QWidget* parent);

    /// Covers the tally's cells, which `toParent` maps to the parent's pixels.
    void cover(const Tally& tally, const QTransform& toParent);
    const Tally& tally() const { return tally_; }
    /// The middle of a cell, in this widget.
    QPoint centreOf(int cell) const { return tally_.cells.at(cell).center().toPoint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int cellAt(QPointF point) const;
    void hover(int cell);
    void typeDigit(int digit);

    Tally tally_;
    int hovered_ = none;
    QElapsedTimer sinceDigit_;
};

}  // namespace lonestar

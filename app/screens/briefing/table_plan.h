#pragma once

#include <QWidget>

#include "core/model/setup.h"

namespace lonestar {

/// The table as it is set out for the first round, with its sizes. Pointing at something says where to measure it from.
class TablePlan : public QWidget {
    Q_OBJECT
public:
    explicit TablePlan(QWidget* parent = nullptr);

    /// As the player knows it. Null shows nothing.
    void setSetup(SetupPtr setup);
    /// The figure, horse or piece at this point of the widget and its place, in words. Empty off the table.
    QString describe(QPointF point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    SetupPtr setup_;
};

}  // namespace lonestar

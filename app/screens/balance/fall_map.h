#pragma once

#include <QImage>
#include <QPixmap>
#include <QWidget>

#include "app/screens/balance/balance_run.h"

namespace lonestar {

/// The table, stained where figures fell: the darker, the more often.
class FallMap : public QWidget {
public:
    explicit FallMap(const QString& name);

    void setForecast(const Forecast& forecast);
    QSize minimumSizeHint() const override { return {240, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SetupPtr setup_;
    State start_;
    QImage stain_;    ///< One pixel an inch.
    QPixmap ground_;  ///< The map itself, which stays the same while the games are counted.
};

}  // namespace lonestar

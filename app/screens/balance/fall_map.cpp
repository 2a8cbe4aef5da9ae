#include "app/screens/balance/fall_map.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "app/drawing/map/map_painter.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "core/view/fog.h"

namespace lonestar {
namespace {

QImage stainOf(const FallGrid& falls) {
    if (falls.counts.empty()) return {};
    QImage stain(falls.columns, falls.rows, QImage::Format_ARGB32);
    const auto most = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(falls.counts)));
    for (int row = 0; row < falls.rows; ++row) {
        for (int column = 0; column < falls.columns; ++column) {
            // The root keeps rarer places visible beside the few where figures begin.
            const double depth = std::sqrt(static_cast<double>(falls.at(column, row)) / most);
            QColor colour = theme::mix(QColor(0xe0, 0x5a, 0x1e), QColor(0x8c, 0x0f, 0x0a), depth);
            colour.setAlphaF(static_cast<float>(std::min(0.9, 1.3 * depth)));
            stain.setPixelColor(column, row, colour);
        }
    }
    return stain;
}

}  // namespace

FallMap::FallMap(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    followPreferences(this, [this] { ground_ = {}; });
}

void FallMap::setForecast(const Forecast& forecast) {
    if (setup_ != forecast.setup || start_ != forecast.start) ground_ = {};
    setup_ = forecast.setup;
    start_ = forecast.start;
    stain_ = stainOf(forecast.result.falls);
    update();
}

void FallMap::paintEvent(QPaintEvent* /*event*/) {
    if (!setup_) return;
    const MapStyle style{.look = theme::colours().dark ? MapLook::Dark : MapLook::Light,
                         .textSize = 11,
                         .figures = false,
                         .names = false};
    if (ground_.size() != size() * devicePixelRatioF()) {
        ground_ = QPixmap(size() * devicePixelRatioF());
        ground_.setDevicePixelRatio(devicePixelRatioF());
        ground_.fill(Qt::transparent);
        QPainter painter(&ground_);
        paintMap(painter, rect(), *setup_, veiled(*setup_, start_), style);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, ground_);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(mapPlace(rect(), setup_->tableSize, style), stain_,
                      QRectF(0, 0, setup_->tableSize.x, setup_->tableSize.y));
}

}  // namespace lonestar

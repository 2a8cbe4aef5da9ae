#include "app/drawing/theme/art.h"

#include <QFile>
#include <QIconEngine>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <cmath>
#include <map>
#include <utility>

#include "app/drawing/theme/theme.h"

namespace lonestar::art {
namespace {

QRgb tintOrInk(const QColor& tint) { return (tint.isValid() ? tint : theme::colours().ink).rgb(); }

QSvgRenderer& renderer(const QString& name, QRgb tint) {
    static std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({name, tint});
    if (isNew) {
        QFile file(":/art/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly)) qWarning("No art is named %s", qPrintable(name));
        entry->second.load(file.readAll().replace("currentColor", QColor(tint).name().toLatin1()));
    }
    return entry->second;
}

QRectF centredIn(const QSvgRenderer& svg, const QRectF& box) {
    QRectF place({}, svg.viewBoxF().size().scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    return place;
}

class ArtIconEngine : public QIconEngine {
public:
    ArtIconEngine(QString name, const QColor& tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new ArtIconEngine(name_, tint_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        art::paint(*painter, name_, rect, tintFor(mode));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return art::pixmap(name_, size, tintFor(mode));
    }

private:
    QColor tintFor(QIcon::Mode mode) const { return mode == QIcon::Disabled ? theme::colours().line : tint_; }

    QString name_;
    QColor tint_;
};

}  // namespace

QRectF fitted(const QString& name, const QRectF& box) { return centredIn(renderer(name, tintOrInk({})), box); }

QPixmap pixmap(const QString& name, QSize size, const QColor& tint) {
    const QRgb colour = tintOrInk(tint);
    const QString key = QString::asprintf("art %d %d %x ", size.width(), size.height(), colour) + name;
    QPixmap result;
    if (size.isEmpty() || QPixmapCache::find(key, &result)) return result;
    result = QPixmap(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    QSvgRenderer& svg = renderer(name, colour);
    svg.render(&painter, centredIn(svg, result.rect()));
    painter.end();
    QPixmapCache::insert(key, result);
    return result;
}

void paint(QPainter& painter, const QString& name, const QRectF& box, const QColor& tint) {
    constexpr int largestCachedSide = 2048;
    QSvgRenderer& svg = renderer(name, tintOrInk(tint));
    const QRectF place = centredIn(svg, box);
    const QTransform toDevice = painter.deviceTransform();
    const QSize pixels = toDevice.mapRect(place).size().toSize();
    const bool upright = toDevice.type() <= QTransform::TxScale;
    if (painter.paintEngine()->type() == QPaintEngine::Raster && upright &&
        std::max(pixels.width(), pixels.height()) <= largestCachedSide) {
        const QPixmap image = pixmap(name, pixels, tint);
        painter.drawPixmap(QRectF(place.topLeft(), QSizeF(pixels.width() / std::abs(toDevice.m11()),
                                                          pixels.height() / std::abs(toDevice.m22()))),
                           image, image.rect());
    } else {
        svg.render(&painter, place);
    }
}

QIcon icon(const QString& name, const QColor& tint) { return QIcon(new ArtIconEngine(name, tint)); }

}  // namespace lonestar::art

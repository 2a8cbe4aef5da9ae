#include "app/drawing/map/ground_drawing.h"

#include <QPaintEngine>
#include <QPainter>
#include <algorithm>
#include <numeric>

#include "app/drawing/map/backdrop_picture.h"
#include "app/drawing/map/map_shapes.h"
#include "app/drawing/map/piece_painter.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "core/model/input_error.h"

namespace lonestar {

namespace {

using PicturePair = std::pair<QImage, QImage>;

/// At full size and reduced. The last one is kept, since the briefing, the map and the printer all show the same.
const PicturePair& picturesOf(const std::string& bytes) {
    constexpr int smallSide = 1100;
    static std::string lastBytes;
    static PicturePair last;
    if (bytes == lastBytes) return last;
    lastBytes = bytes;
    try {
        const QImage whole = decodePicture(bytes);
        last = {whole, whole.scaled(whole.size().boundedTo({smallSide, smallSide}), Qt::KeepAspectRatio,
                                    Qt::SmoothTransformation)};
    } catch (const InputError&) {
        last = {};  // The game needs only the terrain, which is then drawn in full.
    }
    return last;
}

}  // namespace

int layerOf(TerrainKind kind) {
    using enum TerrainKind;
    constexpr std::array order{NoHorses, Hill,  Road, Rough,    Impassable, Woods, Cover,
                               Building, Fence, Wall, HighWall, Window,     Door};
    return static_cast<int>(std::ranges::find(order, kind) - order.begin());
}

bool GroundDrawing::set(const TableEntry& table, const std::vector<TerrainPiece>& pieces) {
    if (table == table_ && pieces == pieces_) return false;
    std::tie(picture_, smallPicture_) = table.picture ? picturesOf(table.picture->data) : PicturePair();
    table_ = table;
    pieces_ = pieces;
    stretches_ = stretchesOf(table.size, pieces);
    std::ranges::stable_sort(stretches_, {}, [](const Stretch& stretch) { return layerOf(stretch.kind); });
    layers_.resize(pieces.size());
    std::iota(layers_.begin(), layers_.end(), 0);
    // A zone closed to horses is only a line, which nothing should hide.
    std::ranges::stable_sort(layers_, {}, [&](int index) {
        return std::pair(pieces[index].kind == TerrainKind::NoHorses, layerOf(pieces[index].kind));
    });
    return true;
}

void GroundDrawing::paintSoil(QPainter& painter, const MapPalette& palette, const QRectF& exposed) const {
    const Point size = table_.size;
    painter.fillRect(tableRect(size), palette.ground);
    const double spacing = std::max(2.6, std::max(size.x, size.y) / 24);
    const QRectF near = grown(exposed, 2 * spacing);
    for (int row = 0; palette.look != MapLook::Ink && row * spacing < size.y; ++row) {
        for (int column = 0; column * spacing < size.x; ++column) {
            const auto noise = [&](int salt) { return scatterNoise(column, row, salt); };
            const QPointF at((column + noise(0)) * spacing, (row + noise(1)) * spacing);
            if (!near.contains(at)) continue;
            if (noise(2) < 0.3) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(faded(palette.grass, 0.07));
                painter.drawEllipse(at, spacing * (0.5 + noise(3)), spacing * (0.3 + noise(4) / 2));
            } else if (noise(2) < 0.7) {
                art::paint(painter, "map/tuft", squareAround(at, 0.7), theme::mix(palette.grass, palette.ground, 0.2));
            }
        }
    }
    constexpr int foot = 12;
    painter.setPen(QPen(faded(palette.grass, 0.4), 0.04));
    for (int x = foot; x < size.x; x += foot) painter.drawLine(QLineF(x, 0, x, size.y));
    for (int y = foot; y < size.y; y += foot) painter.drawLine(QLineF(0, y, size.x, y));
}

void GroundDrawing::paintPicture(QPainter& painter, const MapPalette& palette) const {
    const Backdrop& backdrop = *table_.picture;
    const QRectF place = backdrop.size.x > 0 && backdrop.size.y > 0
                             ? tableRect(backdrop.size).translated(toQt(backdrop.at))
                             : tableRect(table_.size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const bool ink = palette.look == MapLook::Ink;
    // Shrinking by much more than half while drawing would make it grainy.
    const bool small = painter.paintEngine()->type() == QPaintEngine::Raster &&
                       painter.deviceTransform().mapRect(place).width() <= smallPicture_.width();
    const QImage& picture = small ? smallPicture_ : picture_;
    painter.drawImage(place, ink ? picture.convertToFormat(QImage::Format_Grayscale8) : picture);
    painter.fillRect(place, faded(palette.paper, ink ? 0.5 : 0.12));
}

void GroundDrawing::paint(QPainter& painter, const MapPalette& palette, const QRectF& exposed, int leftOut) const {
    const bool traced = !picture_.isNull();
    const QRectF near = grown(exposed, 1.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(tableRect(table_.size), Qt::IntersectClip);
    paintSoil(painter, palette, exposed);
    if (traced) paintPicture(painter, palette);
    for (const int index : layers_) {
        if (index != leftOut && near.intersects(polygonOf(pieces_[index].outline).boundingRect())) {
            paintArea(painter, pieces_[index], palette, traced);
        }
    }
    for (const Stretch& stretch : stretches_) {
        const QRectF bounds = grown(QRectF(toQt(stretch.from), toQt(stretch.to)).normalized(), 0.1);
        if (stretch.piece != leftOut && near.intersects(bounds)) paintStretch(painter, stretch, palette, traced);
    }
    painter.restore();
}

void GroundDrawing::paintPiece(QPainter& painter, const MapPalette& palette, const TerrainPiece& piece) const {
    const bool traced = !picture_.isNull();
    paintArea(painter, piece, palette, traced);
    for (const Stretch& stretch : stretchesOf(table_.size, {&piece, 1})) {
        paintStretch(painter, stretch, palette, traced);
    }
}

}  // namespace lonestar

#include "app/drawing/map/piece_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QtMath>
#include <pcg_random.hpp>

#include "app/drawing/map/map_shapes.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

/// What a piece's name says that it is made of. It changes the drawing alone.
enum class Stuff { Plain, Water, Rock, Wagon, Goods, Built };

Stuff stuffOf(const TerrainPiece& piece) {
    const auto words = [](const char* any) {
        return QRegularExpression(QString(R"(\b(%1)s?\b)").arg(any), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array kinds{
        std::pair{words("river|creek|stream|pond|lake|sea|canal|water|waterhole|ford|marsh|trough|well|fountain"),
                  Stuff::Water},
        std::pair{words("rock|boulder|stone|rubble|ruin|grave|tombstone|column"), Stuff::Rock},
        std::pair{words("wagon|cart|stagecoach"), Stuff::Wagon},
        std::pair{words("crate|barrel|drum|supplies|store|dump"), Stuff::Goods},
        std::pair{words("lumber|woodpile|gallows|platform|table|counter|lorry|truck|car|tank|wreck|wrecked|dish"),
                  Stuff::Built}};
    const QString name = QString::fromStdString(piece.name);
    for (const auto& [pattern, stuff] : kinds) {
        if (!name.isEmpty() && pattern.match(name).hasMatch()) return stuff;
    }
    return Stuff::Plain;
}

/// Cuts each corner by a little, so that ground looks natural and still ends where the rules say.
QPainterPath softened(const Path& outline, double most) {
    QPainterPath path;
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Point corner = outline[i];
        const auto toward = [&](Point other) {
            return toQt(corner + direction(corner, other) * std::min(most, distance(corner, other) / 2));
        };
        const QPointF before = toward(outline[(i + count - 1) % count]);
        i == 0 ? path.moveTo(before) : path.lineTo(before);
        path.quadTo(toQt(corner), toward(outline[(i + 1) % count]));
    }
    path.closeSubpath();
    return path;
}

struct Scatter {
    QStringList arts;
    QColor tint;
    double size;
    double spacing;
};

/// The pattern hangs on the piece's own corner, so it moves with the piece.
void scatterOver(QPainter& painter, const QPolygonF& outline, const Scatter& scatter) {
    constexpr double mostSprites = 400;
    const QRectF bounds = outline.boundingRect();
    const double spacing = std::max(scatter.spacing, std::sqrt(bounds.width() * bounds.height() / mostSprites));
    const int columns = std::max(1, qRound(bounds.width() / spacing));
    const int rows = std::max(1, qRound(bounds.height() / spacing));
    const double size = std::min(scatter.size, 1.2 * std::min(bounds.width(), bounds.height()));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto noise = [&](int salt) { return scatterNoise(column + columns, row + rows, salt); };
            const QPointF at = bounds.topLeft() + QPointF((column + 0.25 + noise(0) / 2) * bounds.width() / columns,
                                                          (row + 0.25 + noise(1) / 2) * bounds.height() / rows);
            if (!outline.containsPoint(at, Qt::OddEvenFill)) continue;
            const auto pick = static_cast<int>(noise(2) * static_cast<double>(scatter.arts.size()));
            const double share = 0.8 + 0.15 * std::floor(noise(3) * 3);
            art::paint(painter, "map/" + scatter.arts[pick], squareAround(at, size * share), scatter.tint);
        }
    }
}

/// Parallel lines across the outline.
void hatch(QPainter& painter, const QPolygonF& outline, double degrees, double spacing, const QPen& pen) {
    const QTransform turn = QTransform().rotate(degrees);
    const QRectF bounds = turn.inverted().map(outline).boundingRect();
    QPainterPath inside;
    inside.addPolygon(outline);
    painter.save();
    painter.setClipPath(inside, Qt::IntersectClip);
    painter.setPen(pen);
    for (int line = 1; line * spacing < bounds.height(); ++line) {
        const double y = bounds.top() + line * spacing;
        painter.drawLine(turn.map(QLineF(bounds.left(), y, bounds.right(), y)));
    }
    painter.restore();
}

QLineF longestSide(const QPolygonF& outline) {
    QLineF longest;
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QLineF side(outline[i], outline[(i + 1) % outline.size()]);
        if (side.length() > longest.length()) longest = side;
    }
    return longest;
}

void paintFloor(QPainter& painter, const TerrainPiece& piece, const MapPalette& palette) {
    const QPolygonF outline = polygonOf(piece.outline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::black, 0.2));
    painter.drawPolygon(outline.translated(0.3, 0.35));
    painter.setBrush(palette.floor);
    painter.drawPolygon(outline);
    hatch(painter, outline, -longestSide(outline).angle(), 0.55,
          QPen(theme::mix(palette.floor, palette.timber, 0.3), 0.04));
}

void paintLadder(QPainter& painter, const TerrainPiece& piece, const MapPalette& palette) {
    const Point corner = piece.outline.front();
    const Point inward = direction(corner, piece.outline[1]) + direction(corner, piece.outline.back());
    art::paint(painter, "map/ladder", squareAround(toQt(corner + inward * 0.75), 1), palette.wall);
}

void paintHill(QPainter& painter, const TerrainPiece& piece, const MapPalette& palette) {
    const QPainterPath foot = softened(piece.outline, 1.5);
    const QPointF top = foot.boundingRect().center();
    painter.save();
    painter.setClipPath(foot, Qt::IntersectClip);
    for (const double share : {1.0, 0.7, 0.4}) {
        painter.setBrush(theme::mix(palette.hill, palette.look == MapLook::Dark ? palette.timber : palette.paper,
                                    (1 - share) * 0.5));
        painter.setPen(QPen(faded(palette.timber, 0.45), 0.05));
        painter.drawPath(
            QTransform().translate(top.x(), top.y()).scale(share, share).translate(-top.x(), -top.y()).map(foot));
    }
    QPen hachures(faded(palette.timber, 0.5), 0.8, Qt::SolidLine, Qt::FlatCap);
    hachures.setDashPattern({0.07, 0.4});
    painter.strokePath(foot, hachures);
    painter.restore();
    painter.strokePath(foot, QPen(palette.timber, 0.07));
}

void paintWagon(QPainter& painter, const QPolygonF& outline, const MapPalette& palette) {
    const QTransform turn = QTransform().rotate(-longestSide(outline).angle());
    painter.save();
    painter.setTransform(turn, true);
    art::paint(painter, "map/wagon", grown(turn.inverted().map(outline).boundingRect(), 0.2), palette.timber);
    painter.restore();
}

void paintBlock(QPainter& painter, const QPolygonF& outline, const MapPalette& palette) {
    const QColor colour = theme::mix(palette.stone, palette.floor, 0.35);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::black, 0.2));
    painter.drawPolygon(outline.translated(0.15, 0.2));
    painter.setPen(roundPen(theme::mix(colour, Qt::black, 0.55), 0.08));
    painter.setBrush(colour);
    painter.drawPolygon(outline);
    hatch(painter, outline, -longestSide(outline).angle(), 0.35, QPen(theme::mix(colour, Qt::black, 0.3), 0.04));
}

QColor groundOf(TerrainKind kind, const MapPalette& palette) {
    switch (kind) {
    case TerrainKind::Building: return palette.floor;
    case TerrainKind::Road: return palette.road;
    case TerrainKind::Hill: return palette.hill;
    case TerrainKind::Woods: return palette.undergrowth;
    case TerrainKind::Impassable: return theme::mix(palette.stone, Qt::black, 0.25);
    default: return palette.rough;
    }
}

Scatter scatterOf(TerrainKind kind, Stuff stuff, const MapPalette& palette) {
    if (kind == TerrainKind::Woods) return {{"tree", "tree", "pine"}, palette.leaves, 2.1, 1.55};
    if (stuff == Stuff::Water) return {{"ripple"}, theme::mix(palette.water, palette.ink, 0.35), 1.2, 1.8};
    if (kind == TerrainKind::Road) return {{"stones"}, palette.road, 0.45, 2.6};
    if (kind == TerrainKind::Rough) return {{"stones", "tuft", "stones"}, palette.stone, 0.9, 1.2};
    if (stuff == Stuff::Goods) return {{"crates"}, palette.floor, 1.3, 1.2};
    if (kind == TerrainKind::Impassable) return {{"rock"}, palette.stone, 1.7, 1.15};
    if (stuff == Stuff::Rock) return {{"rock", "rock", "stones"}, palette.stone, 1.2, 0.9};
    return {{"bush"}, theme::mix(palette.leaves, palette.rough, 0.3), 1.35, 0.9};
}

void paintNoHorses(QPainter& painter, const QPolygonF& outline, const MapPalette& palette) {
    const QColor colour = faded(palette.timber, 0.75);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(colour, 0.08, Qt::DashDotLine));
    painter.drawPolygon(outline);
    const QPointF inward = toQt(direction(fromQt(outline.front()), fromQt(outline.boundingRect().center())));
    art::paint(painter, "map/no-horses", squareAround(outline.front() + inward * 1.1, 1), palette.timber);
}

void strokeLine(QPainter& painter, const QLineF& line, const QColor& colour, double width,
                Qt::PenCapStyle cap = Qt::FlatCap, const QList<qreal>& dashes = {}) {
    QPen pen(colour, width, Qt::SolidLine, cap);
    if (!dashes.isEmpty()) pen.setDashPattern(dashes);
    painter.setPen(pen);
    painter.drawLine(line);
}

void paintDoor(QPainter& painter, const QLineF& line, const MapPalette& palette) {
    strokeLine(painter, line, faded(palette.paper, 0.45), 0.26);
    QLineF leaf = line;
    leaf.setLength(std::min(line.length(), 1.5) * 0.8);
    leaf.setAngle(line.angle() - 35);
    strokeLine(painter, leaf, palette.timber, 0.13, Qt::RoundCap);
}

void paintFence(QPainter& painter, const QLineF& line, const MapPalette& palette) {
    strokeLine(painter, line, palette.timber, 0.1);
    const int gaps = std::max(1, qRound(line.length()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::mix(palette.timber, palette.wall, 0.5));
    for (int post = 0; post <= gaps; ++post) painter.drawEllipse(line.pointAt(1.0 * post / gaps), 0.14, 0.14);
}

}  // namespace

double scatterNoise(int column, int row, int salt) {
    pcg32 random(static_cast<unsigned>(column) * 7919U + static_cast<unsigned>(salt), static_cast<unsigned>(row));
    random();
    return std::ldexp(random(), -32);
}

void paintArea(QPainter& painter, const TerrainPiece& piece, const MapPalette& palette, bool traced) {
    if (isLine(piece.kind) || piece.outline.size() < 3) return;
    const QPolygonF outline = polygonOf(piece.outline);
    const Stuff stuff = stuffOf(piece);
    const bool obstacle = piece.kind == TerrainKind::Cover || piece.kind == TerrainKind::Impassable;
    const bool wet = stuff == Stuff::Water && (obstacle || piece.kind == TerrainKind::Rough);
    const QColor ground = wet ? palette.water : groundOf(piece.kind, palette);
    if (piece.kind == TerrainKind::NoHorses) {
        paintNoHorses(painter, outline, palette);
    } else if (piece.kind == TerrainKind::Building) {
        if (!traced) paintFloor(painter, piece, palette);
        if (piece.roof) paintLadder(painter, piece, palette);
    } else if (traced) {
        painter.setBrush(faded(ground, 0.35));
        painter.setPen(roundPen(palette.paper, 0.08, Qt::DashLine));
        painter.drawPolygon(outline);
    } else if (piece.kind == TerrainKind::Hill) {
        paintHill(painter, piece, palette);
    } else if (stuff == Stuff::Wagon && obstacle) {
        paintWagon(painter, outline, palette);
    } else if (stuff == Stuff::Built && obstacle) {
        paintBlock(painter, outline, palette);
    } else {
        const bool road = piece.kind == TerrainKind::Road;
        const bool barred = piece.kind == TerrainKind::Impassable;
        painter.setBrush(ground);
        painter.setPen(road ? Qt::NoPen
                            : roundPen(theme::mix(ground, palette.ink, barred ? 0.6 : 0.35), barred ? 0.1 : 0.06,
                                       barred ? Qt::SolidLine : Qt::DashLine));
        painter.drawPath(softened(piece.outline, road ? 0.1 : 0.6));
        scatterOver(painter, outline,
                    scatterOf(piece.kind, wet || stuff != Stuff::Water ? stuff : Stuff::Plain, palette));
    }
}

void paintStretch(QPainter& painter, const Stretch& stretch, const MapPalette& palette, bool traced) {
    const QLineF line(toQt(stretch.from), toQt(stretch.to));
    if (traced && stretch.kind != TerrainKind::Door) strokeLine(painter, line, faded(palette.paper, 0.7), 0.3);
    switch (stretch.kind) {
    case TerrainKind::Door: paintDoor(painter, line, palette); break;
    case TerrainKind::Fence: paintFence(painter, line, palette); break;
    case TerrainKind::Window:
        strokeLine(painter, line, palette.wall, 0.26);
        strokeLine(painter, line, palette.look == MapLook::Light ? QColor(0xCFE8EE) : palette.water, 0.16);
        break;
    case TerrainKind::Wall:
        strokeLine(painter, line, theme::mix(palette.stone, Qt::black, 0.55), 0.42, Qt::RoundCap);
        strokeLine(painter, line, palette.stone.lighter(112), 0.3, Qt::FlatCap, {1.9, 0.2, 1.2, 0.2, 1.5, 0.2});
        break;
    default: strokeLine(painter, line, palette.wall, traced ? 0.16 : 0.28, Qt::SquareCap);
    }
}

}  // namespace lonestar

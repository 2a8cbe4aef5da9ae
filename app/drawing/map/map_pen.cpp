#include "app/drawing/map/map_pen.h"

#include <algorithm>

#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

QFont mapFont(int size, bool bold) {
    QFont font = theme::fontOfSize(theme::Font::Small, size);
    font.setBold(bold);
    return font;
}

}  // namespace

MapPen::MapPen(QPainter& thePainter, const MapPalette& thePalette, QPointF origin, double perInch,
               const QRectF& visible)
    : painter(thePainter), palette(thePalette), origin_(origin), perInch_(perInch), visible_(visible) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void MapPen::line(const QPolygonF& points, const QColor& colour, double width, Qt::PenStyle style) {
    painter.setPen(roundPen(faded(palette.paper, 0.55), width + 2));
    painter.drawPolyline(points);
    painter.setPen(roundPen(colour, width, style));
    painter.drawPolyline(points);
}

void MapPen::arrow(QPolygonF points, const QColor& colour, double width, Qt::PenStyle style, double shortBy) {
    const auto lastLeg = [&] { return QLineF(points.back(), points[points.size() - 2]); };
    while (points.size() > 1 && lastLeg().length() <= shortBy) {
        shortBy -= lastLeg().length();
        points.removeLast();
    }
    if (points.size() < 2) return;
    const QPointF back = toQt(direction(fromQt(lastLeg().p1()), fromQt(lastLeg().p2())));
    const QPointF across(-back.y(), back.x());
    const QPointF tip = points.back() + back * shortBy;
    const double head = 5 + 2 * width;
    points.back() = tip + back * std::min(head / 2, lastLeg().length() - shortBy);
    line(points, colour, width, style);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip + (back + across / 2) * head, tip + (back - across / 2) * head});
}

void MapPen::ring(QPointF centre, double radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void MapPen::text(const QRectF& box, const QString& text, const QColor& colour, int size, bool bold) {
    painter.setFont(mapFont(size, bold));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

bool MapPen::tag(const QString& words, QPointF anchor, double clearance, Tag kind, const QString& beneath) {
    if (words.isEmpty() || !grown(visible_, clearance).contains(anchor)) return false;
    const bool loud = kind == Tag::Strong || kind == Tag::Alert;
    const int size = loud ? textSize + 1 : kind == Tag::Name ? textSize : textSize - 1;
    QStringList lines = loud ? words.split('\n') : QStringList{words.simplified()};
    if (!beneath.isEmpty()) lines << beneath;
    QSizeF room(size, (size + 4.0) * static_cast<double>(lines.size()) + (loud ? 6 : 0));
    const auto boxAt = [&](QPointF side) {
        QRectF box({}, room);
        box.moveCenter(anchor +
                       QPointF(side.x() * (clearance + room.width() / 2), side.y() * (clearance + room.height() / 2)));
        box.moveLeft(std::max(visible_.left(), std::min(box.left(), visible_.right() - room.width())));
        box.moveTop(std::max(visible_.top(), std::min(box.top(), visible_.bottom() - room.height())));
        return box;
    };
    static constexpr std::array<QPointF, 9> sides{
        {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0.8, 0.9}, {-0.8, 0.9}, {0.8, -0.9}, {-0.8, -0.9}}};
    const auto first = sides.begin() + (clearance > 0 ? 1 : 0);
    const auto isFree = [&](QPointF side) {
        const QRectF box = boxAt(side);
        return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); });
    };
    // In a crowd there is seldom room for one letter, which is quicker to find out than the width of the words.
    if (!loud && std::none_of(first, sides.end(), isFree)) return false;
    const QFontMetricsF metrics(mapFont(size, loud));
    for (QString& each : lines) {
        each = metrics.elidedText(each, Qt::ElideRight, loud ? visible_.width() - 20 : 130);
        room.setWidth(std::max(room.width(), metrics.horizontalAdvance(each) + (loud ? 14 : 7)));
    }
    const auto free = std::find_if(first, sides.end(), isFree);
    if (free == sides.end() && !loud) return false;
    const QRectF box = boxAt(free == sides.end() ? *first : *free);
    reserve(box);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kind == Tag::Alert    ? palette.accent
                     : kind == Tag::Strong ? palette.ink
                                           : faded(palette.paper, kind == Tag::Name ? 0.92 : 0.62));
    painter.drawRoundedRect(box, 4, 4);
    text(box, lines.join('\n'),
         loud ? palette.paper : theme::mix(palette.ink, palette.paper, kind == Tag::Name ? 0 : 0.15), size, loud);
    return true;
}

}  // namespace lonestar

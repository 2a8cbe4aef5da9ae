#include "app/drawing/theme/drawings.h"

#include <QPainter>
#include <array>
#include <cmath>
#include <numbers>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/shapes.h"

namespace lonestar {
namespace {

QFont boldOfSize(theme::Font role, double pixels) { return theme::fontOfSize(role, std::max(7, qRound(pixels))); }

QImage blankImage(int side, double pixelRatio) {
    QImage image(QSize(side, side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

void drawPips(QPainter& painter, double side, int value) {
    const auto pair = [&](double x, double y) {
        for (const double sign : {1, -1})
            painter.drawEllipse(QPointF(0.5 + sign * x, 0.5 + sign * y) * side, side * 0.09, side * 0.09);
    };
    if (value % 2 == 1) pair(0, 0);
    if (value >= 2) pair(0.23, -0.23);
    if (value >= 4) pair(0.23, 0.23);
    if (value == 6) pair(0.23, 0);
}

}  // namespace

void drawCard(QPainter& painter, const QRectF& box, PlayingCard card) {
    static const std::array<QString, 4> suits{"suit-spades", "suit-hearts", "suit-clubs", "suit-diamonds"};
    const theme::Colours& paper = theme::paperColours();
    const QColor ink = card.red() ? paper.accent : paper.ink;
    theme::drawBox(painter, box, theme::colours().dark ? theme::colours().ink : paper.panel, theme::colours().muted, 1,
                   4);
    const bool upright = box.height() > box.width();
    const double size = upright ? box.height() * 0.34 : box.height() * 0.56;
    const QRectF rank = upright ? QRectF(box.left(), box.top() + 2, box.width(), box.height() / 2)
                                : QRectF(box.left() + 2, box.top(), box.width() - size - 4, box.height());
    QRectF suit(0, 0, size * 0.9, size * 0.9);
    suit.moveCenter(upright ? QPointF(box.center().x(), box.top() + box.height() * 0.71)
                            : QPointF(box.right() - size / 2 - 3, box.center().y()));
    painter.setPen(ink);
    painter.setFont(boldOfSize(theme::Font::Heading, size * 1.1));
    painter.drawText(rank, Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(card.rank()));
    art::paint(painter, suits.at(static_cast<size_t>(card.suit())), suit.toRect(), ink);
    if (card.pack() == 0) return;
    painter.setFont(boldOfSize(theme::Font::Small, size * 0.55));
    painter.drawText(box.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignBottom, QString::number(card.pack() + 1));
}

void drawToken(QPainter& painter, const QRectF& box, const QString& text) {
    const theme::Colours& c = theme::colours();
    const double side = std::min(box.width(), box.height());
    QRectF disc(0, 0, text.size() > 2 ? box.width() : side, side);
    disc.moveCenter(box.center());
    theme::drawBox(painter, disc, c.field, c.brass, 2, side / 2);
    painter.setPen(c.ink);
    painter.setFont(boldOfSize(theme::Font::Heading,
                               std::min(side * 0.55, disc.width() * 1.25 / std::max<qsizetype>(1, text.size()))));
    painter.drawText(disc, Qt::AlignCenter, text);
}

QImage dieImage(const ShownDie& die, int side, double pixelRatio) {
    const theme::Colours& c = theme::colours();
    const bool coloured = die.colour == "green" || die.colour == "red";
    const QColor fill = !coloured ? c.field : die.colour == "red" ? c.action : theme::paperColours().good;
    const QColor ink = coloured ? c.onAction : c.ink;
    QImage image = blankImage(side, pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(die.counted ? 1 : 0.45);
    const QRectF box(0, 0, side, side);
    if (die.sides == 6) {
        theme::drawBox(painter, box.adjusted(1, 1, -1, -1), fill, c.muted, 1, side / 5.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        drawPips(painter, side, die.value);
    } else {
        const int corners = die.sides == 20 ? 6 : die.sides == 4 ? 4 : 8;
        QPolygonF outline;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            outline << box.center() + QPointF(std::sin(angle), std::cos(angle)) * (side / 2.0 - 0.5);
        }
        painter.setPen(c.muted);
        painter.setBrush(fill);
        painter.drawPolygon(outline);
        painter.setPen(ink);
        painter.setFont(boldOfSize(theme::Font::Strong, side * (die.value > 99 ? 0.36 : 0.48)));
        painter.drawText(box, Qt::AlignCenter, QString::number(die.value));
    }
    painter.setPen(QPen(c.ink, 1.5));
    if (!die.counted) painter.drawLine(box.bottomLeft(), box.topRight());
    return image;
}

QImage arrowImage(const Path& path, int side, double pixelRatio) {
    const theme::Colours& c = theme::colours();
    QPolygonF way{QPointF(0, 0)};
    for (const Point& point : path) {
        if (way.last() != QPointF(point.x, point.y)) way << QPointF(point.x, point.y);
    }
    const QRectF bounds = way.boundingRect();
    const double scale = (side - 26) / std::max({bounds.width(), bounds.height(), 0.1});
    for (QPointF& point : way) point = (point - bounds.center()) * scale + QPointF(side, side) / 2;

    QImage image = blankImage(side, pixelRatio);
    QPainter painter(&image);
    theme::drawBox(painter, QRectF(0, 0, side, side), c.window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(c.accent, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(way);
    if (way.size() > 1) {
        const double back = QLineF(way.last(), way[way.size() - 2]).angle();
        for (const int spread : {-30, 30}) painter.drawLine(QLineF::fromPolar(9, back + spread).translated(way.last()));
    }
    theme::drawBox(painter, QRectF(way.first() - QPointF(7, 7), QSizeF(14, 14)), c.ink, {}, 0, 7);
    theme::drawChevron(painter, way.first(), Qt::UpArrow, c.panel);
    return image;
}

}  // namespace lonestar

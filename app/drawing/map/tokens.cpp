#include "app/drawing/map/tokens.h"

#include <QPainterPath>
#include <QTextBoundaryFinder>
#include <QtMath>
#include <algorithm>

#include <QPixmapCache>
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "core/model/playing_card.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

QString firstLetters(const QString& word, int count) {
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
    while (count-- > 0 && letters.position() < word.size()) letters.toNextBoundary();
    return word.left(letters.position());
}

/// A disc, a square, a hexagon, a diamond and so on, each about one unit in radius.
QPainterPath shapeOfSide(SideId side) {
    struct Shape {
        int corners;
        double turn;
        double outer;
        double inner;
    };
    constexpr std::array<Shape, 6> shapes{{{6, 0, 1.12, 1.12},
                                           {4, 0, 1.3, 1.3},
                                           {5, -90, 1.17, 1.17},
                                           {16, 0, 1.2, 0.9},
                                           {5, 90, 1.17, 1.17},
                                           {12, 90, 1.3, 0.88}}};
    QPainterPath path;
    const int index = side % 8;
    if (index == 0) {
        path.addEllipse(QPointF(), 1, 1);
    } else if (index == 1) {
        path.addRoundedRect(squareAround({}, 1.86), 0.3, 0.3);
    } else {
        const Shape& shape = shapes.at(index - 2);
        QPolygonF corners;
        for (int corner = 0; corner < shape.corners; ++corner) {
            corners << toQt(unitAt(qDegreesToRadians(shape.turn + 360.0 * corner / shape.corners)) *
                            (corner % 2 == 0 ? shape.outer : shape.inner));
        }
        path.addPolygon(corners);
        path.closeSubpath();
    }
    return path;
}

QPainterPath outlineOf(SideId side, QPointF centre, double radius) {
    return QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shapeOfSide(side));
}

void paintFacing(MapPen& pen, const QString& name, QPointF centre, Point facing, const QRectF& box,
                 const QColor& tint) {
    pen.painter.save();
    pen.painter.translate(centre);
    pen.painter.rotate(qRadiansToDegrees(std::atan2(facing.y, facing.x)));
    art::paint(pen.painter, name, box, tint);
    pen.painter.restore();
}

QColor letteringOn(const QColor& fill) { return qGray(fill.rgb()) > 135 ? Qt::black : Qt::white; }

void paintBadge(MapPen& pen, QPointF centre, const QString& text, const QColor& fill) {
    constexpr double radius = 6;
    pen.painter.setPen(QPen(pen.palette.paper, 1.2));
    pen.painter.setBrush(fill);
    pen.painter.drawEllipse(centre, radius, radius);
    pen.text(squareAround(centre, 2 * radius), text, letteringOn(fill), text.size() > 1 ? 7 : 9);
}

void paintFallen(MapPen& pen, const Token& token, const QPainterPath& shape, const QColor& colour) {
    const QPointF centre = pen.at(token.figure.at);
    const double arm = tokenRadius(pen.perInch()) * 0.42;
    pen.painter.setPen(QPen(pen.palette.look == MapLook::Ink ? Qt::black : faded(colour, 0.8), 1.3));
    pen.painter.setBrush(faded(pen.palette.paper, 0.55));
    pen.painter.drawPath(shape);
    pen.painter.setPen(roundPen(faded(pen.palette.ink, 0.7), 2.2));
    pen.painter.drawLine(centre + QPointF(-arm, arm), centre + QPointF(arm, -arm));
    if (token.figure.status == Status::Dead)
        pen.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
}

/// A pale token with two raised arms.
void paintPrisoner(MapPen& pen, const Token& token, const QPainterPath& shape, const QColor& colour) {
    pen.painter.setPen(QPen(pen.palette.look == MapLook::Ink ? Qt::black : colour, 2));
    pen.painter.setBrush(pen.palette.paper);
    pen.painter.drawPath(shape);
    art::paint(pen.painter, "map/hands-up", squareAround(pen.at(token.figure.at), 1.55 * tokenRadius(pen.perInch())),
               pen.palette.ink);
}

void paintFace(MapPen& pen, const Token& token, QPointF centre, const QColor& colour) {
    const double radius = tokenRadius(pen.perInch());
    const QPainterPath shape = outlineOf(token.figure.side, centre, radius);
    pen.painter.fillPath(shape.translated(token.figure.aloft ? QPointF(3, 4) : QPointF(1, 1.8)),
                         faded(Qt::black, 0.35));
    pen.painter.setPen(QPen(pen.palette.look == MapLook::Ink ? letteringOn(colour) : pen.palette.paper, 1.4));
    pen.painter.setBrush(colour);
    pen.painter.drawPath(shape);
    pen.text(squareAround(centre, 2 * radius), token.mark, letteringOn(colour),
             qRound(radius * (token.mark.size() > 2 ? 0.72 : 0.95)));
}

/// On screen a small face is drawn once and copied, since a crowd of them takes longer than a frame to draw.
void stampFace(MapPen& pen, const Token& token, const QColor& colour) {
    constexpr double largestStamp = 24;
    const double radius = tokenRadius(pen.perInch());
    const QPointF centre = pen.at(token.figure.at);
    if (pen.painter.device()->devType() != QInternal::Widget || radius > largestStamp) {
        return paintFace(pen, token, centre, colour);
    }
    const double ratio = pen.painter.device()->devicePixelRatio();
    const int half = qCeil(1.3 * radius) + 6;
    const QString key =
        QString::asprintf("token %d %x %d %d %g %g ", token.figure.side, colour.rgba(),
                          static_cast<int>(pen.palette.look), static_cast<int>(token.figure.aloft), radius, ratio) +
        token.mark;
    QPixmap face;
    if (!QPixmapCache::find(key, &face)) {
        face = QPixmap(QSize(2 * half, 2 * half) * ratio);
        face.setDevicePixelRatio(ratio);
        face.fill(Qt::transparent);
        {
            QPainter painter(&face);
            MapPen own(painter, pen.palette, {}, pen.perInch(), {});
            paintFace(own, token, QPointF(half, half), colour);
        }
        QPixmapCache::insert(key, face);
    }
    pen.painter.drawPixmap(centre.toPoint() - QPoint(half, half), face);
}

/// The rays of a sheriff's star.
void paintTurn(MapPen& pen, QPointF centre, double radius) {
    pen.painter.setPen(QPen(faded(Qt::black, 0.7), 1));
    pen.painter.setBrush(pen.palette.look == MapLook::Ink ? QColor(Qt::white) : QColor(0xF2C14E));
    pen.painter.drawPolygon(starAround(centre, 10, radius + 9, radius + 3.5));
}

void paintSelection(MapPen& pen, QPointF centre, double radius) {
    const double out = radius + 6;
    for (const QPointF corner : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF tip = centre + corner * out;
        pen.line({tip - QPointF(corner.x() * 6, 0), tip, tip - QPointF(0, corner.y() * 6)}, pen.palette.ink, 1.6);
    }
}

}  // namespace

QString initialsOf(const QString& name) {
    const QStringList words = name.simplified().split(' ');
    if (words.size() == 1) return firstLetters(words.front(), 2);
    const bool numbered = words.back().toInt() > 0;
    return firstLetters(words.front(), 1) + firstLetters(words.back(), numbered ? 2 : 1);
}

std::vector<Token> tokensOf(const Setup& setup, const State& state) {
    const Wording& wording = wordingOf(setup);
    std::vector<Token> tokens;
    for (FigureId id = 0; id < state.count(); ++id) {
        const FigureState& figure = state[id];
        if (!figure.active() && !figure.subdued()) continue;
        const QString name = labelOf(setup, id);
        const bool byCard = wording.rosterLine(setup, state, id).token.isEmpty();
        tokens.push_back({.id = id,
                          .figure = figure,
                          .name = name,
                          .mark = byCard ? QString::fromStdString(PlayingCard{figure.card}.text()) : initialsOf(name),
                          .colour = setup.sides[figure.side].colour});
    }
    std::ranges::stable_sort(tokens, {}, [](const Token& token) { return token.figure.active(); });
    return tokens;
}

double tokenRadius(double perInch) {
    return std::max(measures::baseWidth / 2 * perInch, std::clamp(0.72 * perInch, 10.5, 13.0));
}

const Token* tokenAt(std::span<const Token> tokens, Point point, double reach) {
    const auto rank = [&](const Token& token) {
        const double gap = distance(token.figure.at, point);
        return std::tuple(gap > reach, !token.figure.active(), gap);
    };
    const auto nearest = std::ranges::min_element(tokens, {}, rank);
    return nearest == tokens.end() || std::get<0>(rank(*nearest)) ? nullptr : &*nearest;
}

void spreadTokens(std::span<Token> tokens, double perInch) {
    constexpr int passes = 3;
    const double least = 1.9 * tokenRadius(perInch) / perInch;
    Path spots;
    for (const Token& token : tokens) spots.push_back(token.figure.at);
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t one = 0; one < tokens.size(); ++one) {
            for (std::size_t other = 0; other < one && tokens[one].figure.active(); ++other) {
                if (squaredDistance(spots[one], spots[other]) >= least * least || !tokens[other].figure.active())
                    continue;
                const Point push =
                    direction(spots[other], spots[one]) * ((least - distance(spots[one], spots[other])) / 2);
                spots[one] = spots[one] + push;
                spots[other] = spots[other] - push;
            }
        }
    }
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        Point& at = tokens[index].figure.at;
        at = at + direction(at, spots[index]) * std::min(distance(at, spots[index]), least / 2);
    }
}

void paintHorse(MapPen& pen, Point at, Point facing) {
    const double radius = tokenRadius(pen.perInch());
    paintFacing(pen, "map/horse", pen.at(at), facing, QRectF(-2.3 * radius, -radius, 5.2 * radius, 2 * radius),
                pen.palette.horse);
}

void paintToken(MapPen& pen, const Token& token) {
    const FigureState& figure = token.figure;
    const MapPalette& palette = pen.palette;
    const QPointF centre = pen.at(figure.at);
    const double radius = tokenRadius(pen.perInch());
    if (!grown(pen.visible(), 3 * radius).contains(centre)) return;
    const QColor colour = palette.side(figure.side, token.colour);
    if (token.selected) paintSelection(pen, centre, radius);
    if (figure.status == Status::Surrendered)
        return paintPrisoner(pen, token, outlineOf(figure.side, centre, radius), colour);
    if (!figure.active()) return paintFallen(pen, token, outlineOf(figure.side, centre, radius * 0.8), colour);

    if (token.turn) paintTurn(pen, centre, radius);
    if (figure.mounted) paintHorse(pen, figure.at, figure.facing);
    if (figure.down) {
        paintFacing(pen, "map/prone", centre, figure.facing, QRectF(-2.2 * radius, -radius, 2 * radius, 2 * radius),
                    colour);
    }
    stampFace(pen, token, colour);
    if (figure.aloft) {
        const QPointF ridge = centre - QPointF(0, radius + 8);
        pen.line({ridge + QPointF(-radius, 7), ridge, ridge + QPointF(radius, 7)}, palette.ink, 2.4);
    }
    const double out = radius * 0.9;
    if (figure.boxes() > 0)
        paintBadge(pen, centre + QPointF(out, -out), QString::number(figure.boxes()), palette.accent);
    if (figure.runaway()) paintBadge(pen, centre + QPointF(-out, out), "!", palette.ink);
    if (figure.asleep) paintBadge(pen, centre + QPointF(-out, -out), "z", palette.ink);
}

void paintTokens(MapPen& pen, std::span<const Token> tokens, bool names) {
    const double radius = tokenRadius(pen.perInch());
    for (const Token& token : tokens) pen.reserve(squareAround(pen.at(token.figure.at), 2 * radius));
    for (const bool foremost : {false, true}) {
        for (const Token& token : tokens) {
            if (token.turn == foremost) paintToken(pen, token);
        }
    }
    // Where there is no room for every name, those that matter most come first.
    for (const bool foremost : {true, false}) {
        for (const Token& token : tokens) {
            if ((token.turn || token.selected) != foremost || !(foremost || (names && token.figure.active()))) continue;
            pen.tag(token.name, pen.at(token.figure.at), radius + (foremost ? 7 : 3), MapPen::Tag::Name);
        }
    }
}

}  // namespace lonestar

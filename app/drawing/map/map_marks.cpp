#include "app/drawing/map/map_marks.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/drawing/map/setting_out.h"
#include "app/drawing/map/tokens.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "core/model/keyword.h"
#include "core/rules/deployment.h"
#include "core/table/events.h"

namespace lonestar {
namespace {

void paintScale(MapPen& pen, Point size) {
    const double unit = playersUnits().toInches(1);
    const int least = unit == 1 ? 6 : 10;
    const int step = least * static_cast<int>(std::ceil(44 / (least * unit * pen.perInch())));
    const QColor colour = theme::mix(pen.palette.ink, pen.palette.paper, 0.3);
    for (int shown = step; shown * unit <= std::max(size.x, size.y); shown += step) {
        const double inches = shown * unit;
        const QString number = playersUnits().number(inches);
        if (inches <= size.x) {
            const QPointF at = pen.at({inches, 0});
            pen.text(squareAround(at - QPointF(0, 11), 1), shown == step ? playersUnits().distance(inches) : number,
                     colour, 9, false);
            pen.painter.drawLine(at, at - QPointF(0, 5));
        }
        if (inches <= size.y) {
            const QPointF at = pen.at({0, inches});
            pen.text(squareAround(at - QPointF(11, 0), 1), number, colour, number.size() > 2 ? 7 : 9, false);
            pen.painter.drawLine(at, at - QPointF(4, 0));
        }
    }
}

/// The same for "the saloon" and "Saloon".
std::string gistOf(const std::string& name) {
    std::string gist;
    for (const std::string& word : wordsOf(name)) gist += word == "the" ? "" : word;
    return gist;
}

/// A spot with no radius serves only to put a figure on.
bool isSetUpMark(const PlaceEntry& place) { return place.at && place.radius == 0; }

/// Returns the gists of the names.
std::set<std::string> paintPlaceNames(MapPen& pen, const Scenario& scenario, bool all,
                                      std::set<std::string> written = {}) {
    for (const PlaceEntry& place : scenario.places) {
        if (!all && isSetUpMark(place)) continue;
        // "The north edge" tells nobody anything.
        if (!all && place.edge && gistOf(place.name) == keywordOf(*place.edge) + "edge") continue;
        if (!written.insert(gistOf(place.name)).second && !all) continue;
        pen.tag(QString::fromStdString(place.name), pen.at(spotOf(place, scenario.table.size)) - QPointF(0, 6), 9,
                MapPen::Tag::Quiet);
    }
    return written;
}

/// A draughtsman's dimension: the length, between two arrows that reach the ends.
void paintDimension(MapPen& pen, const QLineF& line, double inches) {
    const QString length = playersUnits().distance(inches);
    const double half = line.length() / 2;
    const double clear = std::min(half / 2, 8 + 4.0 * static_cast<double>(length.size()));
    pen.painter.save();
    pen.painter.translate(line.center());
    pen.painter.rotate(-line.angle());
    for (const int way : {-1, 1})
        pen.arrow({QPointF(way * clear, 0), QPointF(way * half, 0)}, pen.palette.ink, 1, Qt::SolidLine);
    pen.text(squareAround({}, 1), length, pen.palette.ink, MapPen::textSize + 2);
    pen.painter.restore();
}

void paintBurst(MapPen& pen, QPointF centre) {
    pen.painter.setPen(QPen(pen.palette.paper, 1));
    pen.painter.setBrush(pen.palette.accent);
    pen.painter.drawPolygon(starAround(centre, 7, 8, 3.5));
}

/// A hit is a full line that ends in a burst; a miss is dotted.
void paintShot(MapPen& pen, Point from, Point to, bool hit) {
    const double clear = tokenRadius(pen.perInch()) + 3;
    if (!hit) return pen.arrow(pen.at(Path{from, to}), pen.palette.accent, 1.4, Qt::DotLine, clear);
    const QPointF end = pen.at(to) + toQt(direction(to, from)) * (clear + 2);
    pen.line({pen.at(from), end}, pen.palette.accent, 1.8);
    paintBurst(pen, end);
}

}  // namespace

void paintTableEdge(MapPen& pen, Point tableSize) {
    const QRectF table = pen.inches().mapRect(tableRect(tableSize));
    pen.painter.setBrush(Qt::NoBrush);
    pen.painter.setPen(roundPen(pen.palette.timber, 2));
    pen.painter.drawRect(grown(table, 0.5));
    paintScale(pen, tableSize);
    art::paint(pen.painter, "map/compass", squareAround(table.bottomRight() - QPointF(20, 24), 34),
               theme::mix(pen.palette.timber, pen.palette.ground, 0.25));
}

void paintNight(MapPen& pen, Point tableSize) {
    if (pen.palette.look == MapLook::Ink) return;
    pen.painter.fillRect(pen.inches().mapRect(tableRect(tableSize)), faded(0x1C2A5A, 0.2));
}

Point spotOf(const PlaceEntry& place, Point tableSize) {
    return place.at ? *place.at : spotOnEdge(tableSize, place.edge.value_or(Edge::North), 0, 1);
}

int placeCalled(const Scenario& scenario, const std::string& name) {
    const std::string wanted = fold(name);
    const auto found =
        std::ranges::find(scenario.places, wanted, [](const PlaceEntry& place) { return fold(place.name); });
    return found == scenario.places.end() ? none : static_cast<int>(found - scenario.places.begin());
}

Path wayOf(const PlanEntry& plan, const Scenario& scenario) {
    Path way;
    for (const std::string& stop : plan.route) {
        const int place = placeCalled(scenario, stop);
        if (place != none) way.push_back(spotOf(scenario.places[place], scenario.table.size));
    }
    return way;
}

void paintPlaces(MapPen& pen, const Scenario& scenario, bool all) {
    const Point size = scenario.table.size;
    const QColor colour = theme::mix(pen.palette.ink, pen.palette.ground, 0.35);
    pen.painter.save();
    pen.painter.setClipRect(pen.inches().mapRect(tableRect(size)), Qt::IntersectClip);
    for (const PlaceEntry& place : scenario.places) {
        if (!all && isSetUpMark(place)) continue;
        const QPointF at = pen.at(spotOf(place, size));
        if (place.edge) {
            QPen band(faded(colour, 0.3), 8, Qt::SolidLine, Qt::FlatCap);
            band.setDashPattern({1, 1});
            pen.painter.setPen(band);
            pen.painter.drawLine(pen.inches().map(lineOfEdge(*place.edge, size)));
        } else {
            pen.ring(at, place.radius * pen.perInch(), roundPen(faded(colour, 0.5), 1.2, Qt::DotLine));
            art::paint(pen.painter, "map/flag", squareAround(at + QPointF(3, -7), 16), colour);
        }
    }
    pen.painter.restore();
}

void paintRoute(MapPen& pen, const Path& way) {
    pen.arrow(pen.at(way), theme::mix(pen.palette.ink, pen.palette.ground, 0.4), 1.2, Qt::DashDotLine, 8);
}

void paintGroundNames(MapPen& pen, const Scenario& scenario, bool all) {
    constexpr double roomyPerInch = 17;
    const std::set<std::string> written = paintPlaceNames(pen, scenario, all);
    for (const TerrainPiece& piece : scenario.terrain) {
        if (piece.name.empty() || written.contains(gistOf(piece.name))) continue;
        const QRectF bounds = pen.at(piece.outline).boundingRect();
        // A small piece would be hidden by its own name.
        const bool small = bounds.height() < 44 && bounds.width() < 110;
        const bool minor = piece.kind != TerrainKind::Building && (small || isLine(piece.kind));
        if (minor && !all && pen.perInch() < roomyPerInch) continue;
        pen.tag(QString::fromStdString(piece.name), bounds.center(), small ? bounds.height() / 2 + 3 : 0,
                MapPen::Tag::Quiet);
    }
}

void paintSizes(MapPen& pen, const Scenario& scenario) {
    // More labels than this, as on an imported map, would hide the plan.
    constexpr std::size_t mostLabelled = 40;
    const Point size = scenario.table.size;
    const QRectF table = pen.inches().mapRect(tableRect(size));
    const double out = dimensionMargin / 2 + 2;
    paintDimension(pen, QLineF(table.bottomLeft(), table.bottomRight()).translated(0, out), size.x);
    paintDimension(pen, QLineF(table.bottomRight(), table.topRight()).translated(out, 0), size.y);
    if (scenario.terrain.size() > mostLabelled) return paintGroundNames(pen, scenario);

    std::set<std::string> written;
    // Buildings have the first claim on the room.
    for (const bool buildings : {true, false}) {
        for (const TerrainPiece& piece : scenario.terrain) {
            if ((piece.kind == TerrainKind::Building) != buildings || piece.kind == TerrainKind::Road) continue;
            const QPolygonF outline = pen.at(piece.outline);
            const QRectF bounds = outline.boundingRect();
            const qsizetype middle = outline.size() / 2;
            const bool line = isLine(piece.kind) && middle > 0;
            const QPointF anchor = line ? (outline[middle - 1] + outline[middle]) / 2 : bounds.center();
            const double least = std::min(bounds.width(), bounds.height());
            // A small piece would be hidden by its own label, and has room for its size alone.
            const bool small = line || least < 40;
            const double clearance = line ? 3 : small ? least / 2 + 2 : 0;
            const QString measure = pieceSize(piece, playersUnits());
            const auto label = [&](const QString& words, const QString& beneath) {
                return pen.tag(words, anchor, clearance, MapPen::Tag::Quiet, beneath) ||
                       (!small && pen.tag(words, anchor, least / 2, MapPen::Tag::Quiet, beneath));
            };
            if (!small && label(QString::fromStdString(piece.name), measure)) {
                written.insert(gistOf(piece.name));
            } else {
                label(measure, {});
            }
        }
    }
    paintPlaceNames(pen, scenario, false, written);
}

void paintMeleesAndHorses(MapPen& pen, const State& state) {
    const double radius = tokenRadius(pen.perInch()) / pen.perInch();
    for (const Point horse : state.horses) {
        // Under a token it would look ridden.
        const bool covered = std::ranges::any_of(state.figures, [&](const FigureState& figure) {
            return figure.active() && distance(figure.at, horse) < radius / 2;
        });
        paintHorse(pen, covered ? horse + Point{1, 1.3} * radius : horse);
    }
    for (const FigureState& figure : state.figures) {
        if (!figure.active() || figure.engaged == nobody) continue;
        pen.painter.setPen(roundPen(faded(pen.palette.accent, 0.3), 2 * tokenRadius(pen.perInch()) + 12));
        pen.painter.drawLine(pen.at(figure.at), pen.at(state[figure.engaged].at));
    }
}

void paintTrails(MapPen& pen, const Setup& setup, const State& state, std::span<const Event> events) {
    // Going backwards gives where everyone stood at each shot.
    Path spots;
    for (const FigureState& figure : state.figures) spots.push_back(figure.at);
    const auto known = [&](FigureId id) { return id >= 0 && id < state.count(); };
    std::map<std::array<double, 4>, bool> shots;
    for (std::size_t index = events.size(); index-- > 0;) {
        const Event& event = events[index];
        if (const auto moved = event.as<Moved>(); moved && known(moved->figure) && moved->path.size() > 1) {
            const SideId side = state[moved->figure].side;
            const QColor colour =
                pen.palette.look == MapLook::Ink ? Qt::black : pen.palette.side(side, setup.sides[side].colour);
            spots[moved->figure] = moved->path.front();
            pen.arrow(pen.at(moved->path), colour, 2.2, Qt::DashLine,
                      moved->path.back() == state[moved->figure].at ? tokenRadius(pen.perInch()) + 2 : 0);
            pen.ring(pen.at(moved->path.front()), 3.5, QPen(colour, 2));
        } else if (const auto shot = event.as<ShotFired>(); shot && known(shot->figure) && known(shot->target)) {
            const Point from = spots[shot->figure];
            const Point to = spots[shot->target];
            shots[{from.x, from.y, to.x, to.y}] |= shot->hit;
        } else if (const auto fix = event.as<FigureCorrected>(); fix && known(fix->figure)) {
            spots[fix->figure] = fix->before.at;
        }
    }
    for (const auto& [line, hit] : shots) paintShot(pen, {line[0], line[1]}, {line[2], line[3]}, hit);
}

}  // namespace lonestar

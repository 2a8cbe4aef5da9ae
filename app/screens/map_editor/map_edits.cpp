#include "app/screens/map_editor/map_edits.h"

#include <algorithm>

#include "app/drawing/map/ground_drawing.h"
#include "app/drawing/map/map_marks.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/screens/map_editor/terrain_words.h"
#include "app/words/errors.h"
#include "core/model/keyword.h"
#include "core/rules/special/names.h"

namespace lonestar {
namespace {

using PartKind = MapPart::Kind;

template <class Entry>
bool nameTaken(const std::vector<Entry>& entries, const std::string& name) {
    return std::ranges::any_of(entries, [&](const Entry& entry) { return fold(entry.name) == fold(name); });
}

template <class Entry>
std::string numberedName(const std::vector<Entry>& entries, const QString& pattern) {
    for (int number = 1;; ++number) {
        std::string name = pattern.arg(number).toStdString();
        if (!nameTaken(entries, name)) return name;
    }
}

bool mentionsName(const std::vector<std::string*>& mentions, const std::string& name) {
    return std::ranges::any_of(mentions, [&](const std::string* mention) { return fold(*mention) == fold(name); });
}

bool pieceCovers(const TerrainPiece& piece, Point at, double reach) {
    // A zone closed to horses is picked by its line, since it lies round other things.
    const bool solid = !isLine(piece.kind) && piece.kind != TerrainKind::NoHorses;
    return (solid && polygonOf(piece.outline).containsPoint(toQt(at), Qt::OddEvenFill)) ||
           nearestOnOutline(piece.outline, !isLine(piece.kind), at).gap <= reach / 2;
}

}  // namespace

QString MapEdits::nameOf(const Scenario& scenario, MapPart part) {
    switch (part.kind) {
    case PartKind::Piece: {
        const TerrainPiece& piece = scenario.terrain[part.index];
        return piece.name.empty() ? TerrainWords::name(piece.kind).toLower() : QString::fromStdString(piece.name);
    }
    case PartKind::Door: return tr("door");
    case PartKind::Window: return tr("window");
    case PartKind::Figure: return QString::fromStdString(scenario.sides[part.index].figures[part.item].name);
    case PartKind::Horse: return tr("the horse of %1").arg(nameOf(scenario, {PartKind::Figure, part.index, part.item}));
    case PartKind::Place: return QString::fromStdString(scenario.places[part.index].name);
    case PartKind::Plan: return QString::fromStdString(scenario.plans[part.index].name);
    case PartKind::Nothing: break;
    }
    return {};
}

Point MapEdits::spotOf(const Scenario& scenario, MapPart part) {
    switch (part.kind) {
    case PartKind::Piece: return PieceFrame(scenario.terrain[part.index]).centre();
    case PartKind::Door: return scenario.terrain[part.index].doors[part.item];
    case PartKind::Window: return scenario.terrain[part.index].windows[part.item];
    case PartKind::Figure:
    case PartKind::Horse: {
        const FigureEntry& figure = scenario.sides[part.index].figures[part.item];
        const Point at = figure.at.value_or(scenario.table.size * 0.5);
        return part.kind == PartKind::Figure ? at : figure.horseAt.value_or(at + Point{0, 1});
    }
    case PartKind::Place: return lonestar::spotOf(scenario.places[part.index], scenario.table.size);
    default: return {};
    }
}

std::vector<MapPart> MapEdits::pointParts(const Scenario& scenario) {
    std::vector<MapPart> parts;
    for (int side = 0; side < std::ssize(scenario.sides); ++side) {
        for (int entry = 0; entry < std::ssize(scenario.sides[side].figures); ++entry) {
            parts.push_back({PartKind::Figure, side, entry});
            if (hasLooseHorse(scenario.sides[side].figures[entry])) parts.push_back({PartKind::Horse, side, entry});
        }
    }
    for (int place = 0; place < std::ssize(scenario.places); ++place) parts.push_back({PartKind::Place, place});
    for (int index = 0; index < std::ssize(scenario.terrain); ++index) {
        const TerrainPiece& piece = scenario.terrain[index];
        for (int door = 0; door < std::ssize(piece.doors); ++door) parts.push_back({PartKind::Door, index, door});
        for (int pane = 0; pane < std::ssize(piece.windows); ++pane) parts.push_back({PartKind::Window, index, pane});
    }
    return parts;
}

MapPart MapEdits::partAt(const Scenario& scenario, Point at, double reach) {
    MapPart found;
    double nearest = reach;
    for (const MapPart part : pointParts(scenario)) {
        const bool opening = part.kind == PartKind::Door || part.kind == PartKind::Window;
        const double gap = distance(spotOf(scenario, part), at) + (opening ? reach / 3 : 0);
        if (gap >= nearest) continue;
        nearest = gap;
        found = part;
    }
    if (found.kind != PartKind::Nothing) return found;
    for (int plan = 0; plan < std::ssize(scenario.plans); ++plan) {
        if (nearestOnOutline(wayOf(scenario.plans[plan], scenario), false, at).gap <= reach / 3) {
            return {PartKind::Plan, plan};
        }
    }
    for (int index = 0, top = 0; index < std::ssize(scenario.terrain); ++index) {
        const TerrainPiece& piece = scenario.terrain[index];
        if (layerOf(piece.kind) < top || !pieceCovers(piece, at, reach)) continue;
        top = layerOf(piece.kind);
        found = {PartKind::Piece, index};
    }
    return found;
}

int MapEdits::wallAt(const Scenario& scenario, Point at, double reach) {
    int found = none;
    for (int index = 0; index < std::ssize(scenario.terrain); ++index) {
        using enum TerrainKind;
        const TerrainPiece& piece = scenario.terrain[index];
        if (piece.kind != Building && piece.kind != Wall && piece.kind != HighWall && piece.kind != Fence) continue;
        const double gap = nearestOnOutline(piece.outline, piece.kind == Building, at).gap;
        if (gap > reach) continue;
        reach = gap;
        found = index;
    }
    return found;
}

std::optional<TerrainKind> MapEdits::openingKind(const Scenario& scenario, MapPart part) {
    if (part.kind == PartKind::Door) return TerrainKind::Door;
    if (part.kind == PartKind::Window) return TerrainKind::Window;
    if (part.kind != PartKind::Piece) return std::nullopt;
    const TerrainKind kind = scenario.terrain[part.index].kind;
    return kind == TerrainKind::Door || kind == TerrainKind::Window ? std::optional(kind) : std::nullopt;
}

MapPart MapEdits::openingAt(const Scenario& scenario, Point at, double reach) {
    MapPart found;
    const auto consider = [&](MapPart part, double gap) {
        if (gap > reach) return;
        reach = gap;
        found = part;
    };
    for (const MapPart part : pointParts(scenario)) {
        if (openingKind(scenario, part)) consider(part, distance(spotOf(scenario, part), at));
    }
    for (int index = 0; index < std::ssize(scenario.terrain); ++index) {
        const MapPart part{PartKind::Piece, index};
        if (openingKind(scenario, part))
            consider(part, nearestOnOutline(scenario.terrain[index].outline, false, at).gap);
    }
    return found;
}

MapPart MapEdits::swapOpening(Scenario& scenario, MapPart part) {
    TerrainPiece& piece = scenario.terrain[part.index];
    const bool door = openingKind(scenario, part) == TerrainKind::Door;
    if (part.kind == PartKind::Piece) {
        piece.kind = door ? TerrainKind::Window : TerrainKind::Door;
        return part;
    }
    Path& others = door ? piece.windows : piece.doors;
    others.push_back(spotOf(scenario, part));
    remove(scenario, part);
    return {door ? PartKind::Window : PartKind::Door, part.index, static_cast<int>(others.size()) - 1};
}

void MapEdits::moveTo(Scenario& scenario, MapPart part, Point to) {
    to = clampedToTable(to, scenario.table.size);
    if (part.kind == PartKind::Piece) {
        const Point shift = to - spotOf(scenario, part);
        scenario.terrain[part.index] =
            transformed(scenario.terrain[part.index], QTransform::fromTranslate(shift.x, shift.y));
    } else if (part.kind == PartKind::Door || part.kind == PartKind::Window) {
        TerrainPiece& piece = scenario.terrain[part.index];
        (part.kind == PartKind::Door ? piece.doors : piece.windows)[part.item] =
            nearestOnOutline(piece.outline, !isLine(piece.kind), to).at;
    } else if (part.kind == PartKind::Figure || part.kind == PartKind::Horse) {
        FigureEntry& figure = scenario.sides[part.index].figures[part.item];
        (part.kind == PartKind::Figure ? figure.at : figure.horseAt) = to;
    } else if (part.kind == PartKind::Place) {
        scenario.places[part.index].at = to;
        scenario.places[part.index].edge.reset();
    }
}

void MapEdits::removePlan(Scenario& scenario, int index) {
    const std::string name = scenario.plans[index].name;
    scenario.plans.erase(scenario.plans.begin() + index);
    for (SideEntry& side : scenario.sides) {
        if (fold(side.plan) == fold(name)) side.plan.clear();
        for (FigureEntry& figure : side.figures) {
            if (fold(figure.plan) == fold(name)) figure.plan.clear();
        }
    }
    if (mentionsName(planNamesIn(scenario), name)) {
        throw refusal(tr("A special rule uses the route “%1”. Change that rule first.").arg(name.c_str()));
    }
}

void MapEdits::removePlace(Scenario& scenario, int index) {
    const std::string name = scenario.places[index].name;
    scenario.places.erase(scenario.places.begin() + index);
    for (auto plan = static_cast<int>(scenario.plans.size()); plan-- > 0;) {
        std::vector<std::string>& route = scenario.plans[plan].route;
        const auto removed = std::erase_if(route, [&](const std::string& stop) { return fold(stop) == fold(name); });
        if (removed == 0 || !route.empty()) continue;
        try {
            removePlan(scenario, plan);
        } catch (const InputError& error) {
            throw refusal(tr("“%1” is the only stop of a route. %2").arg(name.c_str(), worded(error)));
        }
    }
    if (mentionsName(placeNamesIn(scenario), name)) {
        throw refusal(
            tr("A special rule or victory condition uses the place “%1”. Change that first.").arg(name.c_str()));
    }
}

void MapEdits::remove(Scenario& scenario, MapPart part) {
    const auto erase = [](auto& list, int index) { list.erase(list.begin() + index); };
    switch (part.kind) {
    case PartKind::Piece: return erase(scenario.terrain, part.index);
    case PartKind::Door: return erase(scenario.terrain[part.index].doors, part.item);
    case PartKind::Window: return erase(scenario.terrain[part.index].windows, part.item);
    case PartKind::Figure: return scenario.sides[part.index].figures[part.item].at.reset();
    case PartKind::Horse:
        scenario.sides[part.index].figures[part.item].horse = false;
        return scenario.sides[part.index].figures[part.item].horseAt.reset();
    case PartKind::Place: return removePlace(scenario, part.index);
    case PartKind::Plan: return removePlan(scenario, part.index);
    case PartKind::Nothing: break;
    }
}

void MapEdits::rename(Scenario& scenario, MapPart part, const std::string& name) {
    const bool place = part.kind == PartKind::Place;
    std::string& own = place ? scenario.places[part.index].name : scenario.plans[part.index].name;
    const std::string before = fold(own);
    if (fold(name).empty()) throw refusal(tr("A name needs a letter or a digit."));
    if (fold(name) != before && (place ? nameTaken(scenario.places, name) : nameTaken(scenario.plans, name))) {
        throw refusal(tr("The name “%1” is taken.").arg(name.c_str()));
    }
    for (std::string* mention : place ? placeNamesIn(scenario) : planNamesIn(scenario)) {
        if (fold(*mention) == before) *mention = name;
    }
    own = name;
}

void MapEdits::addPlace(Scenario& scenario, Point at) {
    scenario.places.push_back({.name = numberedName(scenario.places, tr("Place %1")), .at = at});
}

void MapEdits::addRoute(Scenario& scenario, const Path& stops) {
    PlanEntry plan{.name = numberedName(scenario.plans, tr("Route %1"))};
    for (const Point stop : stops) {
        auto place = std::ranges::find(
            scenario.places, stop, [&](const PlaceEntry& each) { return lonestar::spotOf(each, scenario.table.size); });
        if (place == scenario.places.end()) {
            place = scenario.places.insert(
                place, {.name = numberedName(scenario.places, tr("Stop %1")), .at = stop, .radius = 1});
        }
        plan.route.push_back(place->name);
    }
    scenario.plans.push_back(std::move(plan));
}

}  // namespace lonestar

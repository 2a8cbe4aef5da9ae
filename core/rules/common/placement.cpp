#include "core/rules/common/placement.h"

#include <algorithm>
#include <numbers>

#include "core/model/keyword.h"
#include "core/model/scenario.h"
#include "core/table/table.h"
#include "core/terrain/grounds.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

/// Between the centres of friends, for a figure that has to move anyway.
constexpr double elbowRoom = 1;

/// The nearest spot on the table that passes the test, along a sunflower's spiral, whose seeds thin out with distance.
template <class Test>
std::optional<Point> nearestSpotThat(Point wanted, Point tableSize, Test test) {
    constexpr double goldenAngle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    if (test(wanted)) return wanted;
    const double farthest = distance({}, tableSize);
    double radius = 0;
    for (int seed = 1; radius < farthest; ++seed) {
        radius = 0.12 * std::sqrt(seed) + 0.002 * seed;
        const Point spot = wanted + Point{std::cos(seed * goldenAngle), std::sin(seed * goldenAngle)} * radius;
        const Point tidy{State::rounded(spot.x), State::rounded(spot.y)};
        if (isOnTable(tidy, tableSize) && test(tidy)) return tidy;
    }
    return std::nullopt;
}

/// Places figures one at a time. Those whose turn is still to come are in nobody's way.
class Placer {
public:
    Placer(State& state, const Terrain& terrain) : state_(state), terrain_(terrain), grounds_(terrain) {}

    void lift(FigureId id, Point wanted) {
        lifted_.set(id);
        state_[id].at = clampedToTable(wanted, terrain_.size());
        keepAloft(state_[id]);
    }

    /// Sets a lifted figure down where it is, if it may stand there.
    void leaveIfFit(FigureId id, Placing placing) {
        const Point at = state_[id].at;
        if (!state_[id].inGame() ||
            (isFree(id, at, measures::baseWidth) && (placing == Placing::Chosen || inTheFight(id, at)))) {
            lifted_.reset(id);
        }
    }

    void setDown(FigureId id, Placing placing) {
        if (!lifted_[id]) return;
        FigureState& figure = state_[id];
        const auto nearest = [&](auto suits) {
            return nearestSpotThat(figure.at, terrain_.size(),
                                   [&](Point at) { return isFree(id, at, elbowRoom) && suits(at); });
        };
        std::optional<Point> spot;
        if (const std::optional<Point> own = placing == Placing::Chosen ? ownSideOf(figure.at) : std::nullopt) {
            const TerrainPiece* roof = figure.aloft ? terrain_.buildingAt(figure.at) : nullptr;
            spot = nearest([&](Point at) {
                return terrain_.canWalkStraight(*own, at) && (roof == nullptr || terrain_.buildingAt(at) == roof);
            });
        }
        if (!spot) {
            spot = nearest([](Point) { return true; });
            if (spot && !inTheFight(id, *spot)) {
                const std::vector<int> field = fieldFor(id);
                spot =
                    nearest([&](Point at) { return std::ranges::count(field, grounds_.at(at)) > 0; }).value_or(*spot);
            }
        }
        // On a table with no room at all it stays where it was wanted.
        figure.at = spot.value_or(figure.at);
        keepAloft(figure);
        lifted_.reset(id);
    }

private:
    void keepAloft(FigureState& figure) const {
        const TerrainPiece* building = figure.aloft ? terrain_.buildingAt(figure.at) : nullptr;
        figure.aloft = building != nullptr && building->roof;
    }

    /// It may touch an enemy's base, as in melee, and keeps `room` from anybody else.
    bool isFree(FigureId id, Point at, double room) const {
        const FigureState& figure = state_[id];
        if (!terrain_.canStand(at, figure.mounted ? Gait::Mounted : Gait::Foot)) return false;
        if (!figure.active()) return true;
        const bool aloft = figure.aloft && terrain_.buildingAt(at) == terrain_.buildingAt(figure.at);
        for (FigureId other = 0; other < state_.count(); ++other) {
            const FigureState& near = state_[other];
            const double squared = squaredDistance(near.at, at) + 1e-9;
            if (squared >= room * room || !near.active() || lifted_[other] || near.aloft != aloft) continue;
            if (squared < measures::baseWidth * measures::baseWidth || !state_.hostile(id, other)) return false;
        }
        return true;
    }

    /// The spot itself or, hard against a wall, one just clear of it. Nothing in a river or right on a wall.
    std::optional<Point> ownSideOf(Point at) const {
        if (terrain_.canStand(at)) return at;
        const auto under = [&](const Stretch& wall) {
            return squaredDistance(at, nearestOnSegment(wall.from, wall.to, at)) < 1e-6;
        };
        const Point clear = terrain_.straight(at, at).end();
        if (!terrain_.canStand(clear) || std::ranges::any_of(terrain_.stretches(), under)) return std::nullopt;
        return clear;
    }

    bool inTheFight(FigureId id, Point at) {
        if (terrain_.bare()) return true;
        const int ground = grounds_.at(at);
        bool anyEnemy = false;
        for (const bool enemies : {true, false}) {
            // A bystander needs only company.
            for (FigureId other = 0; other < state_.count() && (enemies || !anyEnemy); ++other) {
                if (!state_[other].inGame() || state_[other].side == state_[id].side) continue;
                if (enemies && !state_.hostile(id, other)) continue;
                anyEnemy = enemies;
                if (grounds_.at(state_[other].at) == ground) return true;
            }
        }
        return std::ranges::count(fieldFor(id), ground) > 0;
    }

    /// The grounds where its enemies stand, or else where anybody does, or else the largest. Nobody is sent to join a
    /// man who is shut in.
    std::vector<int> fieldFor(FigureId id) {
        std::vector<int> field;
        for (const bool enemies : {true, false}) {
            for (FigureId other = 0; other < state_.count(); ++other) {
                if (lifted_[other] || !state_[other].inGame() || (enemies && !state_.hostile(id, other))) continue;
                const int ground = grounds_.at(state_[other].at);
                if (ground != Grounds::nowhere && !grounds_.cramped(ground)) field.push_back(ground);
            }
            if (!field.empty()) return field;
        }
        return {grounds_.largest()};
    }

    State& state_;
    const Terrain& terrain_;
    Grounds grounds_;
    FigureSet lifted_;
};

void endStretchedMelee(State& state, FigureId figure) {
    const FigureId opponent = state[figure].engaged;
    if (opponent != nobody && state.range(figure, opponent) > 2 * measures::baseWidth) disengage(state, figure);
}

/// An estimate may have strayed through a wall, but a figure that began shut in still is.
std::vector<Placing> placingsOfEstimates(const Setup& setup, const State& state) {
    std::vector<Placing> placings(state.count(), Placing::Automatic);
    for (FigureId id = 0; id < std::min(state.count(), setup.start.count()); ++id) {
        if (setup.terrain->joined(state[id].at, setup.start[id].at)) placings[id] = Placing::Chosen;
    }
    return placings;
}

void placeEverything(State& state, const Terrain& terrain, std::span<const Placing> placings) {
    placeFigures(state, terrain, placings);
    for (Point& horse : state.horses) horse = placeForHorse(terrain, horse);
}

/// By figure; `nowhere` for one that takes no part.
std::vector<int> groundsUnder(const State& state, const Terrain& terrain, Grounds& grounds) {
    std::vector<int> under;
    for (const FigureState& figure : state.figures) {
        const Point at = clampedToTable(figure.at, terrain.size());
        under.push_back(figure.inGame() ? grounds.at(terrain.straight(at, at).end()) : Grounds::nowhere);
    }
    return under;
}

}  // namespace

void placeFigure(State& state, const Terrain& terrain, FigureId figure, Point wanted, Placing placing) {
    Placer placer(state, terrain);
    placer.lift(figure, wanted);
    placer.leaveIfFit(figure, placing);
    placer.setDown(figure, placing);
    endStretchedMelee(state, figure);
    if (state.onMap) return;
    state[figure].landmark = state[figure].at;
    state[figure].strayed = 0;
}

void placeFigures(State& state, const Terrain& terrain, std::span<const Placing> placings) {
    Placer placer(state, terrain);
    for (FigureId id = 0; id < state.count(); ++id) placer.lift(id, state[id].at);
    // The chosen spots come first, since they say where the fight is.
    for (const Placing placing : {Placing::Chosen, Placing::Automatic}) {
        for (const auto step : {&Placer::leaveIfFit, &Placer::setDown}) {
            for (FigureId id = 0; id < state.count(); ++id) {
                if (placings[id] == placing) (placer.*step)(id, placing);
            }
        }
    }
}

Point placeForHorse(const Terrain& terrain, Point wanted) {
    wanted = clampedToTable(wanted, terrain.size());
    return nearestSpotThat(wanted, terrain.size(), [&](Point at) { return terrain.canStand(at); }).value_or(wanted);
}

void settlePositions(const Setup& setup, State& state) {
    placeEverything(state, *setup.terrain, placingsOfEstimates(setup, state));
}

void placeAfterCorrection(const Setup& setup, const State& before, State& after) {
    const Terrain& terrain = *setup.terrain;
    if (after.onMap && !before.onMap) {
        std::vector<Placing> placings = placingsOfEstimates(setup, after);
        for (FigureId id = 0; id < after.count(); ++id) {
            if (after[id].at != before[id].at) placings[id] = Placing::Chosen;
        }
        return placeEverything(after, terrain, placings);
    }
    for (FigureId id = 0; id < after.count(); ++id) {
        const FigureState& figure = after[id];
        if (!figure.active()) continue;
        const bool broughtOn = !before[id].active();
        if (broughtOn && !before[id].subdued() && figure.at == setup.start[id].at) {
            placeFigure(after, terrain, id, figure.at, placingOf(entryOf(setup, id)));
        } else if (after.onMap && (broughtOn || figure.at != before[id].at)) {
            placeFigure(after, terrain, id, figure.at);
        }
    }
    if (!after.onMap || after.horses == before.horses) return;
    for (Point& horse : after.horses) horse = placeForHorse(terrain, horse);
}

FigureList sealedIn(const State& state, const Terrain& terrain) {
    Grounds grounds(terrain);
    const std::vector<int> under = groundsUnder(state, terrain, grounds);
    const FigureList stranded = state.where([&](FigureId id) {
        const FigureList strangers =
            state.where([&](FigureId other) { return state[other].inGame() && state[other].side != state[id].side; });
        const FigureList enemies = those(strangers, [&](FigureId other) { return state.hostile(id, other); });
        const auto meets = [&](FigureId other) { return under[other] == under[id] && under[id] != Grounds::nowhere; };
        return state[id].inGame() && !strangers.empty() &&
               std::ranges::none_of(enemies.empty() ? strangers : enemies, meets);
    });
    // Of a man in a cell and the men outside it, he is the one who is sealed in.
    return those(stranded, [&](FigureId id) {
        const auto shutAway = [&](FigureId other) {
            return under[other] != under[id] && (state.hostile(id, other) || state.enemies[state[id].side].none());
        };
        return under[id] != grounds.largest() || std::ranges::none_of(stranded, shutAway);
    });
}

std::vector<int> sealedEntrances(const Setup& setup) {
    std::vector<int> sealed;
    const std::vector<std::string> names = namesOf(setup.places);
    for (const RuleEntry& rule : setup.scenario->specialRules) {
        for (const EffectEntry& effect : rule.then) {
            const int place = effect.do_ == EffectKind::Arrive ? findKeyword(effect.place, names) : none;
            // By an edge, or in a river, they find better ground for themselves.
            if (place == none || setup.places[place].edge || !setup.terrain->canStand(setup.places[place].at)) continue;
            const auto reached = [&](const FigureState& figure) {
                return figure.inGame() && setup.terrain->joined(setup.places[place].at, figure.at);
            };
            if (std::ranges::count(sealed, place) == 0 && std::ranges::none_of(setup.start.figures, reached)) {
                sealed.push_back(place);
            }
        }
    }
    return sealed;
}

bool canReachEnemy(const State& state, const Terrain& terrain, SideId side) {
    Grounds grounds(terrain);
    const std::vector<int> under = groundsUnder(state, terrain, grounds);
    bool anyEnemy = false;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].side != side || !state[id].inGame()) continue;
        for (FigureId other = 0; other < state.count(); ++other) {
            if (!state[other].inGame() || !state.hostile(id, other)) continue;
            if (under[id] == under[other] && under[id] != Grounds::nowhere) return true;
            anyEnemy = true;
        }
    }
    return !anyEnemy;
}

Placing placingOf(const FigureEntry& entry) { return entry.at ? Placing::Chosen : Placing::Automatic; }

const FigureEntry& entryOf(const Setup& setup, FigureId id) {
    if (setup[id].stranger != nullptr) return *setup[id].stranger;
    return setup.scenario->sides[setup[id].entrySide].figures[setup[id].entry];
}

}  // namespace lonestar

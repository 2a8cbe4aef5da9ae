#pragma once

#include "core/rules/tactics/tactics.h"
#include "core/terrain/terrain.h"

namespace lonestar::tactics {

inline constexpr double armsLength = 1;
/// Nearer than this, nobody turns his back or holds his fire.
inline constexpr double closeQuarters = 3;
/// A way that is shorter is no move: he is there.
inline constexpr double leastWay = 0.5;

/// One figure's turn, as the parts of the tactics share it. Beside the miniatures its geometry is the sketch's.
class Situation {
public:
    Situation(Table& theTable, FigureId theFigure, const Mind& theMind)
        : table(theTable),
          state(theTable.state),
          terrain(*theTable.setup.terrain),
          figure(theFigure),
          self(theTable.state[theFigure]),
          mind(theMind),
          here(viewpointOf(theFigure)) {}

    Table& table;
    State& state;
    const Terrain& terrain;
    const FigureId figure;
    FigureState& self;
    const Mind mind;
    const Viewpoint here;

    Viewpoint viewpointOf(FigureId id) const {
        return {state.onMap ? state[id].at : clampedToTable(state[id].at, terrain.size()), state[id].aloft};
    }
    /// Rounds since anybody was wounded.
    int lull() const { return state.round - state.lastWoundRound; }
    bool isUnderFire(FigureId man) const {
        return state[man].wariness.firedOnBy != nobody && state[man].wariness.firedOnIn >= state.round - 1;
    }
    bool mayFireAt(Enemy enemy) const { return !mind.holdsFire || enemy.range <= closeQuarters || isUnderFire(figure); }
    /// Whether he got out of sight no more than so many rounds ago.
    bool hidWithin(int rounds) const { return self.wariness.hidIn > 0 && state.round - self.wariness.hidIn <= rounds; }
    /// Whether the terrain can be gone by. Beside the miniatures an empty sketch may only be an undrawn one.
    bool isDrawn() const { return state.onMap || !terrain.bare(); }
    bool sees(Viewpoint one, Viewpoint other) const;
    /// Him or one of his side, and still fighting.
    bool isFriend(FigureId other) const {
        return state[other].side == self.side && state[other].alert() && !state[other].runaway();
    }

    /// Nothing if there is no way. A rider goes as far as he can, and walks the rest.
    std::optional<Route> wayTo(Point spot) const { return terrain.path(here.at, spot); }
    double costOf(const Route& way) const { return terrain.advance(way).cost; }
    /// Whether nobody stands there, that he knows of.
    bool isVacant(Point spot) const;
    /// A friend who has lately fallen near the spot, or nobody.
    FigureId fallenNear(Point spot) const;
    /// The errand that takes him along the way until he sights an enemy.
    Errand untilSighting(const Route& way, double stride) const;
};

/// With an enemy in sight.
Tactic fight(const Situation& now, const Gunnery& gunnery, Enemy enemy);
/// With none.
Tactic seek(const Situation& now, const Gunnery& gunnery);
/// A deadly man's choice among places and targets. Nothing if no choice promises anything.
std::optional<Tactic> calculate(const Situation& now, const Gunnery& gunnery, Enemy nearest);
/// What the side's victory conditions ask of him, if that comes first. It may change `enemy` to a better target.
std::optional<Tactic> pursueGoal(const Situation& now, const Gunnery& gunnery, Enemy& enemy);
/// Along the way until he sights an enemy; or, where a friend has just fallen on it, round that spot or nowhere.
Tactic goWarily(const Situation& now, const Route& way, double stride, Motive why);
/// To the next place where an enemy could be hiding.
Tactic sweep(const Situation& now, double stride);
/// The places near a spot are to be searched again.
void reopenSweep(const Situation& now, Point spot);
/// Whether he can be sure enough of seeing another than the nearest enemy to choose him.
bool seesBesides(const Situation& now, FigureId other, Enemy nearest);

}  // namespace lonestar::tactics

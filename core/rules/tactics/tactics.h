#pragma once

#include <limits>
#include <optional>

#include "core/rules/common/nearest.h"
#include "core/rules/tactics/events.h"
#include "core/rules/tactics/gunnery.h"
#include "core/table/table.h"

// What a sensible figure does with its turn: docs/wits.md. It serves seasoned and deadly opponents and the simulator's
// policy, under any rule set that gives it a Gunnery.
namespace lonestar::tactics {

/// Who is thinking. The policy is a steady man who sees the whole table, as the player does.
struct Mind {
    Wits wits = Wits::Seasoned;
    bool policy = false;
    Mettle mettle = Mettle::Steady;
    bool holdsFire = false;  ///< He fires only when he is fired at.
    bool sparesBystanders = false;
};

enum class Way {
    Stand,
    Advance,  ///< On the enemy.
    Retreat,
    Shelter,  ///< To the cover that the referee named.
    Spot,
    Plan,
    Leave,  ///< The table, from its edge.
};

/// The particulars of a move.
struct Errand {
    Point at;                                                 ///< The spot, chosen on the map or on the sketch.
    double inches = std::numeric_limits<double>::infinity();  ///< He goes no further than this in one turn.
    int place = none;
    FigureId trail = nobody;  ///< See Whither::trail.
    bool hurries = false;     ///< A rider gallops.
    bool mounts = false;
    bool dismounts = false;  ///< When he is there.
    bool leaves = false;     ///< The spot is on an edge, where he goes off the table.
};

struct Tactic {
    Motive why = Motive::Waits;
    Way way = Way::Stand;
    Enemy enemy;
    bool attack = false;
    std::optional<Shelter> shelter;
    Errand errand;
    bool liesFlat = false;
    bool reloadsInCover = false;  ///< Not before he is there.
    FigureId about = nobody;      ///< Whom the motive names, if not the enemy.
};

/// Whether tactics play this figure: an ACC who is not by the book, or the player's in a simulation.
inline bool usesTactics(const Table& table, FigureId figure) {
    const FigureState& self = table.state[figure];
    if (self.control == Control::Human) return !table.playerPresent();
    return self.control == Control::Acc && table.setup.sides[self.side].wits != Wits::Book;
}

/// A steady mind with the figure's wits.
inline Mind mindOf(const Table& table, FigureId figure) {
    const FigureState& self = table.state[figure];
    if (self.control == Control::Human) return {.policy = true};
    return {.wits = table.setup.sides[self.side].wits};
}

/// The man as the referee has him now.
inline Mark markOf(Table& table, FigureId attacker, FigureId target, double range) {
    return {range, table.referee().cover(attacker, target), table.referee().inWoods(target), table.state[target].down};
}

/// Chooses, and reports why. `nearest` is what lookForEnemy gave.
Tactic think(Table& table, const Gunnery& gunnery, FigureId figure, Enemy nearest, const Mind& mind);

/// For a figure that is by the book, and has come to the end of a plan that says to search.
Tactic searchTable(Table& table, FigureId figure);

inline Move moveOn(const Errand& errand, double inches, FigureId threat) {
    return {.heading = Heading::ToPoint,
            .inches = std::min(inches, errand.inches),
            .other = threat,
            .point = errand.at,
            .place = errand.place,
            .plotted = true,
            .trail = errand.trail};
}

/// Whom he attacks when his move to a spot is over: the man that he meant to, or else the nearest that he now sees.
Enemy enemyAfterMove(Table& table, FigureId figure, Enemy meant);

}  // namespace lonestar::tactics

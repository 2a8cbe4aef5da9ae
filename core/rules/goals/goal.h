#pragma once

#include <optional>

#include "core/model/setup.h"
#include "core/table/move.h"

namespace lonestar {
class Table;
}

// Where the victory conditions send a figure. How it gets there, and what it does on the way, is the rule set's affair.
namespace lonestar::goals {

enum class Purpose {
    Reach,      ///< A place that a victory or a rule names, to go to and to hold.
    Approach,   ///< A figure, or a fallen one who has dropped something.
    Hunt,       ///< An enemy who must fall, or who has what the side needs.
    Escape,     ///< A way off the table.
    Escort,     ///< A friend who has an errand that this figure cannot do.
    KeepClear,  ///< Of a place that is about to blow up.
};

struct Goal {
    Purpose why = Purpose::Reach;
    Point at;                 ///< Where to stand. It can be reached on foot.
    double inches = 0;        ///< The way there; 0 for a figure that should stay where it is.
    int place = none;         ///< In Setup::places, if it is one.
    FigureId other = nobody;  ///< Whom it approaches, hunts or escorts.
    bool leaves = false;      ///< The spot is on an edge, where the figure should leave the table.
    bool wins = false;        ///< Victory needs nothing more than this errand and others like it.
    /// It should not stop to fight. Crossing a fire fight loses far more games than it wins, so this takes a short dash
    /// for victory, or the game's time or a fuse running out.
    bool hurries = false;
};

/// The figure's part in its side's most promising way to win; nothing if it should just fight, or follow its plan.
/// It needs the map. It rolls no dice and changes no state, but Referee::lastPath is lost.
std::optional<Goal> goalOf(Table& table, FigureId figure);

/// goalOf for the player's figure in a simulation, and nothing for any other.
std::optional<Goal> policyGoal(Table& table, FigureId figure);

/// Whether to keep going with this enemy in sight, or nobody, and not stay to fight him. A long lull is reason enough.
bool pressesOn(const State& state, const Goal& goal, FigureId enemy);

/// Whether the goal governs this turn: the figure has a post to keep, or presses on.
inline bool comesFirst(const State& state, const Goal& goal, FigureId enemy) {
    return (goal.inches <= 0 && goal.why != Purpose::Hunt) || pressesOn(state, goal, enemy);
}

/// Whom to attack: the nearest enemy, or the one that it hunts if he is in sight and worth more.
FigureId targetFor(Table& table, FigureId figure, const Goal& goal, FigureId nearest);

inline Move moveTowards(const Goal& goal, double inches) {
    return {.heading = Heading::ToPoint, .inches = inches, .point = goal.at, .place = goal.place};
}
/// Makes that move, and takes what it covered off the way that is left.
Travel headFor(Table& table, FigureId figure, Goal& goal, double inches);

/// Takes the figure off the table if that is its goal, and a player could do so from where it stands.
bool leaveIfDue(Table& table, FigureId figure, const Goal& goal);

/// Whether the game ends after some round, come what may.
bool isTimeLimited(const Table& table);
/// Whether any way for this side to win may send its figures somewhere.
bool hasGoals(const Setup& setup, const State& state, SideId side);

/// Whether the figure has somewhere to go, but no way there.
bool isCutOff(Table& table, FigureId figure);

}  // namespace lonestar::goals

#pragma once

#include <cmath>

#include "core/model/state.h"
#include "core/rules/lone_star/tables.h"

// What each man is doing in this move, as it is kept in his counters.
namespace lonestar::segments {

inline constexpr int segmentsInMove = 6;
inline constexpr int noCounter = -1;
inline constexpr int mostHalfMoves = 100;

/// The State's Counters. `Segment` is 0 while intentions are declared, and then the next segment to play.
enum TableCounter { Segment };

enum Counter {
    Intends = lone_star::FirstFree,
    Number,  // his counter plus 1; 0 before the deal
    Mark,    // the id plus 1 of the man that he fires at, aims at, or moves to or from
    Gun,     // a weapon's slot
    Way,
    Going,
    Left,    // hundredths of an inch to his destination
    Untold,  // hundredths of an inch that he has moved since the player was last told
    Aimed,   // half-moves
    Indisposed,
    Reacting,
    Flags,
};

BOOST_DEFINE_ENUM_CLASS(Intention, Wait, Fire, Aim, Move, FireAndMove, Wander, Act, Reload, Stance, React, Melee,
                        BreakOff, Recover)
/// A destination. Advance, Retreat, Plan and Edge go as far as `Left` says; Charge ends in a melee.
BOOST_DEFINE_ENUM_CLASS(Route, None, Spot, Cover, Wall, Advance, Charge, Retreat, Plan, Edge)
BOOST_DEFINE_ENUM_CLASS(Tread, Run, Walk, Crawl)

enum Flag {
    Personal = 1,   // the player writes down his number
    Underway = 2,   // he has moved off, and needs no number to go on
    Unaware = 8,    // he saw no enemy at the start of the move
    Fought = 16,    // his blows for this move are struck
    Won = 32,       // he won his last round of melee
    Shaky = 64,     // a bystander's penalty to hit
    Careful = 128,  // he holds his fire for a bystander
    Firing = 256,   // he fires on the move in this segment
};
inline constexpr int allFlags = 511;

inline Intention intentionOf(const FigureState& man) { return static_cast<Intention>(man.counters[Intends]); }
inline Route routeOf(const FigureState& man) { return static_cast<Route>(man.counters[Way]); }
inline Tread treadOf(const FigureState& man) { return static_cast<Tread>(man.counters[Going]); }
inline int numberOf(const FigureState& man) { return man.counters[Number] - 1; }
inline FigureId markOf(const FigureState& man) { return man.counters[Mark] - 1; }
inline double inchesIn(const FigureState& man, Counter counter) { return man.counters[counter] / 100.0; }
inline bool has(const FigureState& man, Flag flag) { return (man.counters[Flags] & flag) != 0; }

inline void setInches(FigureState& man, Counter counter, double inches) {
    man.counters[counter] = inches > 0 ? static_cast<int>(std::lround(inches * 100)) : 0;
}
inline void setFlag(FigureState& man, Flag flag, bool on = true) {
    man.counters[Flags] = on ? man.counters[Flags] | flag : man.counters[Flags] & ~flag;
}

/// Aim is kept only by a man who goes on aiming or firing at the same mark with the same weapon.
inline void intend(FigureState& man, Intention intention, FigureId mark = nobody, int slot = 0) {
    const bool steady = intention == Intention::Aim || intention == Intention::Fire;
    if (!steady || mark != markOf(man) || slot != man.counters[Gun]) man.counters[Aimed] = 0;
    if (mark != markOf(man)) man.markRange.reset();
    man.counters[Intends] = static_cast<int>(intention);
    man.counters[Mark] = mark + 1;
    man.counters[Gun] = slot;
}

inline void setRoute(FigureState& man, Route route, Tread tread, double inches) {
    man.counters[Way] = static_cast<int>(route);
    man.counters[Going] = static_cast<int>(tread);
    setInches(man, Left, inches);
    setFlag(man, Underway, false);
}

inline void dropRoute(FigureState& man) {
    setRoute(man, Route::None, treadOf(man), 0);
    man.goal.reset();
}

/// Whether he may still do something in this move.
inline bool inPlay(const FigureState& man) { return man.alert() && !man.acted; }

}  // namespace lonestar::segments

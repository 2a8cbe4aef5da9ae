#pragma once

#include <cmath>

#include "core/model/state.h"

// What each man is doing in this move.
namespace lonestar::segments {

inline constexpr int segmentsInMove = 6;
inline constexpr int noCounter = -1;
inline constexpr int mostHalfMoves = 100;

BOOST_DEFINE_ENUM_CLASS(Intention, Wait, Fire, Aim, Move, FireAndMove, Wander, Act, Reload, Stance, React, Melee,
                        BreakOff, Recover, Leave)
/// A destination. Advance and Retreat go as far as inchesLeft says; Charge ends in a melee.
BOOST_DEFINE_ENUM_CLASS(Route, None, Spot, Cover, Wall, Advance, Charge, Retreat, Plan, Edge)
BOOST_DEFINE_ENUM_CLASS(Tread, Run, Walk, Crawl)

struct FigureFields {
    static const FieldsType type;
    Intention intention = Intention::Wait;
    int number = noCounter;  ///< On his counter.
    FigureId mark = nobody;  ///< The man that he fires at, aims at, moves to or from, or has fought.
    int gun = 0;             ///< A weapon's slot.
    Route route = Route::None;
    Tread tread = Tread::Run;
    int hundredthsLeft = 0;    ///< Of an inch, to his destination.
    int hundredthsUntold = 0;  ///< That he has moved since the player was last told.
    int aimed = 0;             ///< Half-moves.
    int aimSpoiltIn = 0;       ///< The segment of this move in which he was last wounded while aiming.
    int indisposed = 0;        ///< Moves.
    int reacting = 0;          ///< Moves.
    bool personal = false;     ///< The player writes down his number.
    bool underway = false;     ///< He has moved off, or begun an action that takes his next move too.
    bool unaware = false;      ///< He saw no enemy at the start of the move.
    bool fought = false;       ///< His blows for this move are struck.
    bool won = false;          ///< His last round of melee.
    bool shaky = false;        ///< A bystander's penalty to hit.
    bool careful = false;      ///< He holds his fire for a bystander.
    bool firing = false;       ///< On the move, in this segment.

    bool operator==(const FigureFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureFields, (),
                      (intention, number, mark, gun, route, tread, hundredthsLeft, hundredthsUntold, aimed, aimSpoiltIn,
                       indisposed, reacting, personal, underway, unaware, fought, won, shaky, careful, firing))

struct TableFields {
    static const FieldsType type;
    int segment = 0;  ///< 0 while intentions are declared, and then the next to play.

    bool operator==(const TableFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableFields, (), (segment))

inline constexpr FieldAccess<FigureFields, TableFields> fields;

inline Intention intentionOf(const FigureState& man) { return fields(man).intention; }
inline Route routeOf(const FigureState& man) { return fields(man).route; }
inline Tread treadOf(const FigureState& man) { return fields(man).tread; }
inline int numberOf(const FigureState& man) { return fields(man).number; }
inline FigureId markOf(const FigureState& man) { return fields(man).mark; }

inline int hundredthsIn(double inches) { return inches > 0 ? static_cast<int>(std::lround(inches * 100)) : 0; }
inline double inchesLeft(const FigureState& man) { return fields(man).hundredthsLeft / 100.0; }
inline double inchesUntold(const FigureState& man) { return fields(man).hundredthsUntold / 100.0; }
inline void setInchesLeft(FigureState& man, double inches) { fields(man).hundredthsLeft = hundredthsIn(inches); }

/// Aim is kept only by a man who goes on aiming or firing at the same mark with the same weapon.
inline void intend(FigureState& man, Intention intention, FigureId mark = nobody, int slot = 0) {
    const bool steady = intention == Intention::Aim || intention == Intention::Fire;
    if (!steady || mark != markOf(man) || slot != fields(man).gun) fields(man).aimed = 0;
    if (mark != markOf(man)) {
        man.markRange.reset();
        man.markLeast = 0;
    }
    fields(man).intention = intention;
    fields(man).mark = mark;
    fields(man).gun = slot;
}

/// A man who meant to lie flat or get up has nothing left to do once something else has put him so.
inline void noteStance(FigureState& man, bool wasDown) {
    if (man.down != wasDown && intentionOf(man) == Intention::Stance) intend(man, Intention::Wait);
}

inline void setRoute(FigureState& man, Route route, Tread tread, double inches) {
    fields(man).route = route;
    fields(man).tread = tread;
    setInchesLeft(man, inches);
    fields(man).underway = false;
}

inline void dropRoute(FigureState& man) {
    setRoute(man, Route::None, treadOf(man), 0);
    man.goal.reset();
}

/// Whether tactics chose his destination, and not the player.
inline bool isPlotted(const FigureState& man) {
    return routeOf(man) == Route::Spot && man.control != Control::Human && man.goal;
}

/// Lone Star orders it afresh in each move, and he keeps going for as long as it does.
inline bool isOpenEnded(Route route) { return route == Route::Plan || route == Route::Edge; }

inline bool followsMark(const FigureState& man) {
    return routeOf(man) == Route::Charge || routeOf(man) == Route::Advance || routeOf(man) == Route::Retreat;
}

/// An attack lapses when its mark falls or leaves, or when a change of sides or a peace ends the quarrel.
inline bool stillOpposes(const State& state, FigureId figure, FigureId mark) {
    const FigureState& man = state[figure];
    // The player may attack a neutral, and a bystander's grudge may have passed to another man.
    const bool anyStranger = man.control == Control::Human || (man.control == Control::Npc && man.grudge != nobody);
    return state[mark].active() && (state.hostile(figure, mark) || (anyStranger && man.side != state[mark].side));
}

/// Whether he may still do something in this move.
inline bool inPlay(const FigureState& man) { return man.alert() && !man.acted; }

}  // namespace lonestar::segments

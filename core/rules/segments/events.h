#pragma once

#include <algorithm>
#include <string_view>

#include "core/model/whither.h"
#include "core/rules/segments/orders.h"
#include "core/table/names.h"

namespace lonestar::segments {

LONESTAR_NAMES(asks, leavesCover, destination, number)
LONESTAR_NAMES(verbs, act, ceaseFire, charge, crawl, deal, fireAndMove, open, run, segment, stay, walk)

struct Intended {
    static constexpr std::string_view kind = "segments.intended";
    FigureId figure = nobody;
    Intention intention = Intention::Wait;
    FigureId mark = nobody;
    int weapon = 0;
    Route route = Route::None;
    Tread tread = Tread::Run;
    double inches = 0;
    bool down = false;
    bool carriesOn = false;
    std::optional<Whither> whither;  ///< Of a spot that tactics chose.
};
BOOST_DESCRIBE_STRUCT(Intended, (), (figure, intention, mark, weapon, route, tread, inches, down, carriesOn, whither))

/// One side's counters.
struct Dealt {
    static constexpr std::string_view kind = "segments.dealt";
    SideId side = 0;
    int sets = 0;
    FigureList figures;
    std::vector<int> numbers;
    FigureList chosen;  ///< Those whose number the player wrote down.
};
BOOST_DESCRIBE_STRUCT(Dealt, (), (side, sets, figures, numbers, chosen))

inline constexpr int mishapCount = 6;

/// A '0'.
struct Fumbled {
    static constexpr std::string_view kind = "segments.fumbled";
    FigureId figure = nobody;
    Intention intention = Intention::Wait;
    int mishap = 0;  ///< From 1 to mishapCount.
};
BOOST_DESCRIBE_STRUCT(Fumbled, (), (figure, intention, mishap))

BOOST_DEFINE_ENUM_CLASS(Beat, Deal, Steps, Fire, End, SoFar)

/// Opens a passage: the deal, the steps taken before a segment, a segment with fire or melee, or the end of the move.
/// SoFar is for steps that are told in mid-segment, and so may follow its shots or include its own.
struct BeatBegan {
    static constexpr std::string_view kind = "segments.beat";
    Beat beat = Beat::Deal;
    int segment = 0;
};
BOOST_DESCRIBE_STRUCT(BeatBegan, (), (beat, segment))

/// The steps of several segments, told at once.
struct Strode {
    static constexpr std::string_view kind = "segments.strode";
    FigureId figure = nobody;
    Route route = Route::None;
    Tread tread = Tread::Run;
    FigureId mark = nobody;
    double inches = 0;
    double left = 0;
    bool arrived = false;
    int segment = 0;  ///< The last in which he moved.
    std::optional<Whither> whither;
};
BOOST_DESCRIBE_STRUCT(Strode, (), (figure, route, tread, mark, inches, left, arrived, segment, whither))

struct MoveFireRolled {
    static constexpr std::string_view kind = "segments.move-fire";
    FigureId figure = nobody;
    int segment = 0;
    int die = 0;
    int chance = 0;
};
BOOST_DESCRIBE_STRUCT(MoveFireRolled, (), (figure, segment, die, chance))

/// Two men fire at each other in one segment.
struct DicedOff {
    static constexpr std::string_view kind = "segments.dice-off";
    FigureId first = nobody;
    FigureId second = nobody;
    int firstDie = 0;
    int secondDie = 0;
};
BOOST_DESCRIBE_STRUCT(DicedOff, (), (first, second, firstDie, secondDie))

/// A chance to hit, per cent, by its parts.
struct HitChance {
    int band = none;  ///< Short, medium or long; `none` out of range.
    int base = 0;
    int aim = 0;
    int cover = 0;
    int appearing = 0;
    int moving = 0;
    int arm = 0;
    int special = 0;

    int total() const {
        return band == none ? 0 : std::clamp(base + aim + cover + appearing + moving + arm + special, 0, 100);
    }
};
BOOST_DESCRIBE_STRUCT(HitChance, (), (band, base, aim, cover, appearing, moving, arm, special))

struct Fired {
    static constexpr std::string_view kind = "segments.fired";
    FigureId figure = nobody;
    FigureId target = nobody;
    int weapon = 0;
    double range = 0;
    HitChance chance;
    int die = 0;
    bool together = false;  ///< At the same moment as the shot told before it.
};
BOOST_DESCRIBE_STRUCT(Fired, (), (figure, target, weapon, range, chance, die, together))

BOOST_DEFINE_ENUM_CLASS(Check, TargetGone, InMelee, OutOfSight, NoChance, Unloaded, Beaten)

/// A shot that was meant is not fired.
struct HeldFire {
    static constexpr std::string_view kind = "segments.held";
    FigureId figure = nobody;
    FigureId target = nobody;
    Check why = Check::TargetGone;
};
BOOST_DESCRIBE_STRUCT(HeldFire, (), (figure, target, why))

/// Comes before Bullets and Boots' dice-off.
struct BlowsStruck {
    static constexpr std::string_view kind = "segments.blows";
    FigureId first = nobody;
    FigureId second = nobody;
    int firstNumber = 0;
    int secondNumber = 0;
    int segment = 0;
    bool clash = false;
    int bonus = 0;  ///< For the higher counter.
    FigureList unarmed;
};
BOOST_DESCRIBE_STRUCT(BlowsStruck, (), (first, second, firstNumber, secondNumber, segment, clash, bonus, unarmed))

struct Stricken {
    static constexpr std::string_view kind = "segments.stricken";
    FigureId figure = nobody;
    int moves = 0;
    bool surprised = false;  ///< He must react. Otherwise a wound leaves him indisposed.
};
BOOST_DESCRIBE_STRUCT(Stricken, (), (figure, moves, surprised))

/// Something that took the whole move is done.
struct Finished {
    static constexpr std::string_view kind = "segments.finished";
    FigureId figure = nobody;
    Intention intention = Intention::Act;
    FigureId mark = nobody;
    int weapon = 0;
    int aim = 0;
    bool down = false;
};
BOOST_DESCRIBE_STRUCT(Finished, (), (figure, intention, mark, weapon, aim, down))

}  // namespace lonestar::segments

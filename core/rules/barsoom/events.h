#pragma once

#include <optional>
#include <string_view>

#include "core/model/state.h"
#include "core/table/names.h"

namespace lonestar::barsoom {

LONESTAR_NAMES(asks, counter, defend, fame, fameReach)
LONESTAR_NAMES(verbs, close, defend, discharge, door, jump, keep, pass, pickUp, push, putDown, share, take, withdraw)

/// A d6 that must not beat a number.
struct Check {
    int die = 0;
    int needed = 0;
    int fame = 0;  ///< What Fame added to the die.

    bool passed() const { return die + fame <= needed; }
};
BOOST_DESCRIBE_STRUCT(Check, (), (die, needed, fame))

struct BagFilled {
    static constexpr std::string_view kind = "barsoom.bag";
    int figures = 0;
    int copies = 0;
    int ends = 0;
};
BOOST_DESCRIBE_STRUCT(BagFilled, (), (figures, copies, ends))

struct EndDrawn {
    static constexpr std::string_view kind = "barsoom.end";
    int drawn = 0;  ///< Markers before it.
    int round = 0;
};
BOOST_DESCRIBE_STRUCT(EndDrawn, (), (drawn, round))

struct Activated {
    static constexpr std::string_view kind = "barsoom.activated";
    FigureId figure = nobody;
    int points = 0;
    int actions = 0;
    int leader = 0;
    int lost = 0;  ///< To wounds.
};
BOOST_DESCRIBE_STRUCT(Activated, (), (figure, points, actions, leader, lost))

/// The end of an activation.
struct Rested {
    static constexpr std::string_view kind = "barsoom.rested";
    FigureId figure = nobody;
    int points = 0;
    bool idle = false;  ///< It did nothing at all.
    bool automatic = false;
};
BOOST_DESCRIBE_STRUCT(Rested, (), (figure, points, idle, automatic))

BOOST_DEFINE_ENUM_CLASS(Assault, Fire, Attack, CounterAttack)

/// The first of a run of shots or blows with one weapon.
struct Assaulted {
    static constexpr std::string_view kind = "barsoom.assault";
    FigureId figure = nobody;
    FigureId target = nobody;
    int weapon = none;
    Assault assault = Assault::Fire;
};
BOOST_DESCRIBE_STRUCT(Assaulted, (), (figure, target, weapon, assault))

/// A run of shots or blows did no harm.
struct Unharmed {
    static constexpr std::string_view kind = "barsoom.unharmed";
    FigureId figure = nobody;
    int tries = 0;
    bool shots = false;
};
BOOST_DESCRIBE_STRUCT(Unharmed, (), (figure, tries, shots))

struct Shot {
    static constexpr std::string_view kind = "barsoom.shot";
    FigureId figure = nobody;
    FigureId target = nobody;
    int cost = 0;
    double range = 0;
    std::optional<Check> hit;  ///< Absent in old games, where a shot could be wasted beyond the weapon's range.
    std::optional<Check> save;
};
BOOST_DESCRIBE_STRUCT(Shot, (), (figure, target, cost, range, hit, save))

BOOST_DEFINE_ENUM_CLASS(Reply, Unneeded, Helpless, Taken, Defended, Withdrew)

struct Strike {
    static constexpr std::string_view kind = "barsoom.strike";
    FigureId figure = nobody;
    FigureId target = nobody;
    int cost = 0;
    Check attack;
    Reply reply = Reply::Unneeded;
    Check defence;

    bool lands() const {
        return attack.passed() && reply != Reply::Withdrew && (reply != Reply::Defended || !defence.passed());
    }
};
BOOST_DESCRIBE_STRUCT(Strike, (), (figure, target, cost, attack, reply, defence))

struct Wounded {
    static constexpr std::string_view kind = "barsoom.wounded";
    FigureId figure = nobody;
    int damage = 0;
    int left = 0;  ///< Below 0 when it has taken more than it had.
    FigureId by = nobody;
};
BOOST_DESCRIBE_STRUCT(Wounded, (), (figure, damage, left, by))

struct Recovery {
    static constexpr std::string_view kind = "barsoom.recovery";
    FigureId figure = nobody;
    Check check;
};
BOOST_DESCRIBE_STRUCT(Recovery, (), (figure, check))

BOOST_DEFINE_ENUM_CLASS(Chore, Reload, Discharge, Jump, Door, PickUp, PutDown, Pass, Share, Push)

struct ChoreDone {
    static constexpr std::string_view kind = "barsoom.chore";
    FigureId figure = nobody;
    Chore chore = Chore::Reload;
    int points = 0;
    int weapon = none;
    FigureId other = nobody;
};
BOOST_DESCRIBE_STRUCT(ChoreDone, (), (figure, chore, points, weapon, other))

struct Elevated {
    static constexpr std::string_view kind = "barsoom.elevated";
    FigureId figure = nobody;
};
BOOST_DESCRIBE_STRUCT(Elevated, (), (figure))

struct FameSpent {
    static constexpr std::string_view kind = "barsoom.fame";
    FigureId leader = nobody;
    FigureId roller = nobody;
    int points = 0;
    int left = 0;
};
BOOST_DESCRIBE_STRUCT(FameSpent, (), (leader, roller, points, left))

BOOST_DEFINE_ENUM_CLASS(Motive, Hunts, OutOfRange, OutOfSight, NoCover)

/// Why an automatic figure does what the ACC table does not say.
struct Reasoned {
    static constexpr std::string_view kind = "barsoom.reasoned";
    FigureId figure = nobody;
    Motive motive = Motive::Hunts;
};
BOOST_DESCRIBE_STRUCT(Reasoned, (), (figure, motive))

}  // namespace lonestar::barsoom

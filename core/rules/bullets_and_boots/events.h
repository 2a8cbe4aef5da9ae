#pragma once

#include <string_view>

#include "core/rules/bullets_and_boots/tables.h"
#include "core/table/events.h"
#include "core/table/names.h"

namespace lonestar::bullets_and_boots {

LONESTAR_NAMES(asks, blast, melee, meleeEnd, spread)
LONESTAR_NAMES(verbs, ambush, climb, crossed, descend, dismount, down, fight, gallop, lob, mount, prepare, rest, rise,
               throw_, toss)

struct ActionsRolled {
    static constexpr std::string_view kind = "boots.actions";
    FigureId figure = nobody;
    int die = 0;
    int modifier = 0;
    int divisor = 0;
    int basic = 0;  ///< After the limits, before wounds.
    int points = 0;
};
BOOST_DESCRIBE_STRUCT(ActionsRolled, (), (figure, die, modifier, divisor, basic, points))

BOOST_DEFINE_ENUM_CLASS(Act, Move, Gallop, Rest, Reload, StandUp, GoDown, Mount, Dismount, Climb, Descend, Spend, Close,
                        BreakOff, RiseInMelee, Stand, Prepare, FiredAlready, KeepsCover, KeepsWall)

struct Acted {
    static constexpr std::string_view kind = "boots.act";
    FigureId figure = nobody;
    Act act = Act::Move;
    int points = 0;
    int owed = 0;  ///< Still to pay next turn.
    int weapon = none;
    FigureId other = nobody;
    double pace = 0;  ///< For a move: inches a point.
};
BOOST_DESCRIBE_STRUCT(Acted, (), (figure, act, points, owed, weapon, other, pace))

/// The move that a figure will make unless it is stopped, for a player who may interrupt it.
struct AboutToMove {
    static constexpr std::string_view kind = "boots.about-to-move";
    Moved move;
};
BOOST_DESCRIBE_STRUCT(AboutToMove, (), (move))

BOOST_DEFINE_ENUM_CLASS(Hindrance, NoPoints, OutOfRange, OutOfSight, Unloaded, CannotWound, TooFewPoints, HoldsFire,
                        OtherLevel, NearBlast)

/// Why a figure that might have attacked does not.
struct Hindered {
    static constexpr std::string_view kind = "boots.hindered";
    FigureId figure = nobody;
    Hindrance why = Hindrance::NoPoints;
    FigureId target = nobody;
    double range = 0;
    int modifier = 0;
};
BOOST_DESCRIBE_STRUCT(Hindered, (), (figure, why, target, range, modifier))

/// One D20 still to be rolled.
struct PendingShot {
    FigureId target = nobody;
    int modifier = 0;
    bool legsHidden = false;
    int heavier = 0;

    bool operator==(const PendingShot&) const = default;
};
BOOST_DESCRIBE_STRUCT(PendingShot, (), (target, modifier, legsHidden, heavier))

struct ShotsDeclared {
    static constexpr std::string_view kind = "boots.declared";
    FigureId figure = nobody;
    FigureList targets;
    int weapon = 0;
    WeaponType type = WeaponType::Handgun;
    int shots = 0;
    double range = 0;
    bool opportunity = false;
    std::vector<PendingShot> rolls;
};
BOOST_DESCRIBE_STRUCT(ShotsDeclared, (), (figure, targets, weapon, type, shots, range, opportunity, rolls))

struct ShotModifier {
    Factor factor = Factor::Medium;
    int boxes = 0;

    bool operator==(const ShotModifier&) const = default;
};
BOOST_DESCRIBE_STRUCT(ShotModifier, (), (factor, boxes))

/// Graze: too little to hurt a figure that only a heavy hit kills.
BOOST_DEFINE_ENUM_CLASS(HitResult, Miss, Wound, Wall, Horse, Graze)

/// One D20 on the hit table.
struct HitRolled {
    static constexpr std::string_view kind = "boots.hit";
    FigureId figure = nobody;
    FigureId target = nobody;
    HarmSource source = HarmSource::Shot;
    int weapon = none;
    int die = 0;  ///< 0 where a special rule names the area.
    int area = Body;
    int printed = 0;  ///< The table's boxes.
    std::vector<ShotModifier> modifiers;
    int boxes = 0;
    HitResult result = HitResult::Miss;
    int heavier = 0;  ///< What the attacker's class adds, if the roll wounds at all.
};
BOOST_DESCRIBE_STRUCT(HitRolled, (),
                      (figure, target, source, weapon, die, area, printed, modifiers, boxes, result, heavier))

/// A wound has begun to tell.
struct Hampered {
    static constexpr std::string_view kind = "boots.hampered";
    FigureId figure = nobody;
    int area = Body;
};
BOOST_DESCRIBE_STRUCT(Hampered, (), (figure, area))

struct KnockedDown {
    static constexpr std::string_view kind = "boots.knocked-down";
    FigureId figure = nobody;
    FigureId by = nobody;
    bool fromHorse = false;
};
BOOST_DESCRIBE_STRUCT(KnockedDown, (), (figure, by, fromHorse))

/// The three ways to die.
BOOST_DEFINE_ENUM_CLASS(Death, No, AreaFull, TwoAreas, ThreeAreas)

struct Killed {
    static constexpr std::string_view kind = "boots.killed";
    FigureId figure = nobody;
    Death death = Death::AreaFull;
    int area = Body;
};
BOOST_DESCRIBE_STRUCT(Killed, (), (figure, death, area))

/// One side of a dice-off.
struct MeleeScore {
    FigureId figure = nobody;
    int die = 0;
    int skill = 0;
    int edged = 0;
    int frail = 0;
    int down = 0;
    int surprised = 0;
    int arm = 0;
    int other = 0;

    int total() const { return die + skill + edged + frail + down + surprised + arm + other; }
};
BOOST_DESCRIBE_STRUCT(MeleeScore, (), (figure, die, skill, edged, frail, down, surprised, arm, other))

struct Exchanged {
    static constexpr std::string_view kind = "boots.exchange";
    MeleeScore first;
    MeleeScore second;
};
BOOST_DESCRIBE_STRUCT(Exchanged, (), (first, second))

struct MeleeFought {
    static constexpr std::string_view kind = "boots.melee";
    FigureList fighters;
    bool continues = false;  ///< False before the first exchange; true after the last, if some fight on.
};
BOOST_DESCRIBE_STRUCT(MeleeFought, (), (fighters, continues))

struct GrenadeThrown {
    static constexpr std::string_view kind = "boots.grenade";
    FigureId figure = nobody;
    FigureId target = nobody;  ///< Nobody for a throw at a spot.
    int weapon = 0;
    double range = 0;
    int die = 0;
    int divisor = 0;
    int scatter = 0;
    int clock = 0;  ///< 12 is straight on from the thrower.
    Point landed;
};
BOOST_DESCRIBE_STRUCT(GrenadeThrown, (), (figure, target, weapon, range, die, divisor, scatter, clock, landed))

}  // namespace lonestar::bullets_and_boots

#pragma once

#include <string_view>
#include <vector>

#include "core/model/state.h"

// `rule`, `effect` and `condition` count entries in the scenario. After its rules come the event cards: see
// ruleEntryAt.
namespace lonestar::special {

BOOST_DEFINE_ENUM_CLASS(RollUse, Test, Result, Wait, Distance)

struct RuleRolled {
    static constexpr std::string_view kind = "special-roll";
    int rule = 0;
    RollUse use = RollUse::Test;
    int condition = none;
    FigureId figure = nobody;
    int sides = 0;
    std::vector<int> dice;
    int total = 0;
    bool passed = false;
};
BOOST_DESCRIBE_STRUCT(RuleRolled, (), (rule, use, condition, figure, sides, dice, total, passed))

struct RuleFired {
    static constexpr std::string_view kind = "special-rule";
    int rule = 0;
};
BOOST_DESCRIBE_STRUCT(RuleFired, (), (rule))

/// A triggered rule waited for a button. Only earlier versions' saves have it.
struct RuleAwaits {
    static constexpr std::string_view kind = "special-awaits";
    int rule = 0;
};
BOOST_DESCRIBE_STRUCT(RuleAwaits, (), (rule))

struct ClockStarted {
    static constexpr std::string_view kind = "special-clock";
    int rule = 0;
    int lastRound = 0;
};
BOOST_DESCRIBE_STRUCT(ClockStarted, (), (rule, lastRound))

struct EffectDone {
    static constexpr std::string_view kind = "special-effect";
    int rule = 0;
    int effect = 0;
    std::vector<FigureId> figures;  ///< Those that it changed.
    SideSet sides;                  ///< For an effect between sides: those of `who`,
    SideSet toSides;                ///< and those of `to`.
    double inches = 0;
    int hour = 0;  ///< A direction on a clock face whose 12 is north.
    int weapon = none;
    int building = none;
    int lastRound = 0;         ///< If it wears off.
    std::vector<Point> spots;  ///< Where the figures came on, if the player could not know that beforehand.
};
BOOST_DESCRIBE_STRUCT(EffectDone, (),
                      (rule, effect, figures, sides, toSides, inches, hour, weapon, building, lastRound, spots))

struct EffectEnded {
    static constexpr std::string_view kind = "special-ended";
    int rule = 0;
    int effect = 0;
    double now = 0;  ///< The visibility or the going that is back.
};
BOOST_DESCRIBE_STRUCT(EffectEnded, (), (rule, effect, now))

struct CardDrawn {
    static constexpr std::string_view kind = "event-card";
    int rule = 0;
    int die = 0;
    bool shuffled = false;  ///< Just before.
};
BOOST_DESCRIBE_STRUCT(CardDrawn, (), (rule, die, shuffled))

/// The start of each special rule's die's purpose; the rule's index follows.
inline constexpr std::string_view purposePrefix = "special-";
inline constexpr std::string_view choiceQuestion = "choice";
/// Who meets a condition. The subject is "rule[2].0" or "victory[1].0": the entry and its condition.
inline constexpr std::string_view factQuestion = "fact";
/// Or it asks who is inside a building, whose index follows this.
inline constexpr std::string_view buildingPrefix = "building-";

}  // namespace lonestar::special

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/geometry.h"
#include "core/model/kinds.h"

// Special rules as a scenario file spells them. core/rules/special/vocabulary.h says which keys each kind takes.
namespace lonestar {

/// A `[[place]]`: a named spot or table edge.
struct PlaceEntry {
    std::string name;
    std::optional<Point> at;
    double radius = 2;
    std::optional<Edge> edge;

    bool operator==(const PlaceEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlaceEntry, (), (name, at, radius, edge))

/// An `[[option]]`: a switch at the briefing.
struct OptionEntry {
    std::string name;
    std::string text;
    bool on = false;

    bool operator==(const OptionEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(OptionEntry, (), (name, text, on))

/// Sides and figures by name, or one of "everybody", "them" and "enemies".
using GroupNames = std::vector<std::string>;

BOOST_DEFINE_ENUM_CLASS(ConditionKind, Round, Roll, Shot, Happened, Declared, Within, Nearest, Sees, At, Carrying,
                        Standing, Wounded, Dead, Fled, Out, Waiting, Moved, Mounted, Down, Covered, Asleep, Held,
                        Concealed)

/// One test in an `if` list. Most count the figures of `who` that pass, and hand those on as "them".
struct ConditionEntry {
    std::optional<ConditionKind> is;
    GroupNames who;  ///< Empty: them.
    bool not_ = false;
    std::optional<double> inches;
    GroupNames of;
    std::string place;
    std::string item;
    std::string rule;
    std::string text;
    std::string dice;
    bool each = false;         ///< The dice are rolled for each of them.
    std::optional<int> least;  ///< With `most`: of the figures, the round or the dice.
    std::optional<int> most;
    bool all = false;

    bool operator==(const ConditionEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(ConditionEntry, (),
                      (is, who, not_, inches, of, place, item, rule, text, dice, each, least, most, all))

BOOST_DEFINE_ENUM_CLASS(EffectKind, Say, Roll, Choose, Trigger, Wake, Sleep, Stand, Release, Hold, Arm, Disarm, Reveal,
                        Arrive, Place, Withdraw, Remove, Plan, Run, RunBack, Mount, Dismount, Unhorse, Wound, Kill,
                        Modify, Attitude, Control, Join, Hostile, Peace, Expose, Give, Visibility, Movement, End, Spend,
                        Noise, Unload, Reload, Trip, Bolt, SmokeOut)

BOOST_DEFINE_ENUM_CLASS(ModifiedRoll, Action, Shooting, Melee)

/// One step in a `then` list.
struct EffectEntry {
    std::optional<EffectKind> do_;
    GroupNames who;  ///< Empty: them.
    GroupNames to;
    std::string place;
    std::string plan;
    std::string item;
    std::string rule;
    std::string dice;
    std::optional<double> inches;
    std::optional<ModifiedRoll> roll;
    std::optional<int> amount;
    std::string area;
    std::optional<Attitude> attitude;
    std::optional<Control> control;
    std::optional<Grade> grade;
    std::string text;
    std::vector<std::string> choices;
    std::optional<int> pick;  ///< Only so many of them, by lot.
    std::string on;           ///< "6" or "1-2": only if the rule's last roll or choice was that.
    std::string weapon;
    std::optional<int> rounds;  ///< It wears off after so many.

    bool operator==(const EffectEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(EffectEntry, (),
                      (do_, who, to, place, plan, item, rule, dice, inches, roll, amount, area, attitude, control,
                       grade, text, choices, pick, on, weapon, rounds))

/// Setup rules shape the deployment that the briefing shows; Start rules run when play begins.
BOOST_DEFINE_ENUM_CLASS(RuleTime, AnyTime, Setup, Start, RoundStart, RoundEnd, Triggered)
BOOST_DEFINE_ENUM_CLASS(RuleRepeat, Once, EachFigure, Always)

/// A `[[rule]]`.
struct RuleEntry {
    std::string name;
    std::string text;     ///< For the player. Empty: the program words the rule itself.
    bool hidden = false;  ///< Left out of the briefing, as a part of another rule is. Its dice and clock show.
    std::string option;   ///< In force only with this option on,
    std::string unless;   ///< and this one off.
    RuleTime when = RuleTime::AnyTime;
    RuleRepeat repeat = RuleRepeat::Once;
    std::vector<ConditionEntry> if_;
    std::string wait;  ///< Rounds or dice: the effects come at the end of so many further rounds.
    std::vector<EffectEntry> then;
    bool secret = false;  ///< No clock, die or word of it shows before it takes effect.

    bool briefed() const { return !hidden && !secret; }

    bool operator==(const RuleEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(RuleEntry, (), (name, text, hidden, secret, option, unless, when, repeat, if_, wait, then))

/// A `[[victory]]`. The first one that holds ends the game.
struct VictoryEntry {
    GroupNames winner;  ///< Empty for a tie.
    Grade grade = Grade::Win;
    std::string text;
    std::string option;
    std::string unless;
    RuleTime when = RuleTime::AnyTime;  ///< Or RoundEnd.
    std::vector<ConditionEntry> if_;

    bool operator==(const VictoryEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(VictoryEntry, (), (winner, grade, text, option, unless, when, if_))

}  // namespace lonestar

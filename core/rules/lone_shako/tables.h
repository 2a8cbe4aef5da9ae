#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"

namespace lonestar::lone_shako {

inline constexpr int diceCount = 3;
inline constexpr double baseContact = 1;
/// Bases are not quite points, and paths stop a little short.
inline constexpr double touching = baseContact + 0.25;
inline constexpr int rangeSteps = 3;  ///< A gun reaches so many times its range.

BOOST_DEFINE_ENUM_CLASS(Behaviour, Melee, Light, Line)
BOOST_DEFINE_ENUM_CLASS(Action, Hold, Move, MoveToCover, Shoot, AimShot, Reload, Charge, ChargeInfantry, JoinCombat)

struct FigureFields {
    static const FieldsType type;
    int group = 0;            ///< Its group's number, or 0.
    bool inZone = false;      ///< Beside the miniatures, the toggle for being in a leader's command zone.
    bool zoneBefore = false;  ///< It was in one before the side's last leader moved.
    bool ordered = false;     ///< A leader has just given it a group order.
    int reloadPaid = 0;
    int leadersMourned = 0;  ///< The side's lost leaders that morale has been tested for.
    bool halfMourned = false;
    bool dormant = false;  ///< It was last seen asleep, held or waiting.
    SideId joined = none;  ///< The side that it was last seen to go over to.

    bool operator==(const FigureFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureFields, (),
                      (group, inZone, zoneBefore, ordered, reloadPaid, leadersMourned, halfMourned, dormant, joined))

/// The order in force, and the last walk along a behaviour table.
struct TableFields {
    static const FieldsType type;
    bool volleyOrdered = false;
    std::optional<Behaviour> walkTable;
    int walkRow = 0;
    std::array<bool, diceCount> walkColumns{};  ///< Those read, by the actions left, from 1.

    bool operator==(const TableFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableFields, (), (volleyOrdered, walkTable, walkRow, walkColumns))

inline constexpr FieldAccess<FigureFields, TableFields> fields;

struct Cell {
    Action action = Action::Hold;
    Action otherwise = Action::Hold;  ///< If the first cannot be done.
};

struct Gun {
    int slot = 0;
    double range = 0;
    int reload = 0;
};

/// A model's profile.
struct Model {
    int quality = 0;
    int combat = 0;
    int points = 0;
    bool leader = false;
    bool standard = false;
    bool commanding = false;
    bool unled = false;
    bool marksman = false;
    bool skirmisher = false;  ///< Light, Marksman or Weak.
    bool strong = false;
    bool fear = false;
    bool poorShot = false;
    bool lance = false;
    bool pike = false;
    std::vector<Gun> guns;  ///< The longest first.
    FigureId twin = 0;      ///< The first model identical to it.
};

/// From `lone-shako.toml`.
struct Tables {
    Tables(const Setup& theSetup, RuleData& data);

    const Model& operator[](FigureId figure) const { return models[figure]; }
    const Cell& cell(Behaviour behaviour, int successes, int actionsLeft) const {
        return cells[static_cast<int>(behaviour)][successes][actionsLeft - 1];
    }
    double pace(const FigureState& figure) const { return figure.mounted ? distance.longWay : distance.medium; }

    const Setup& setup;
    std::array<std::array<std::array<Cell, diceCount>, diceCount + 1>, 3> cells;
    std::array<std::array<int, 4>, 3> diceCounted{};  ///< By Quality from 2, then by the d4.
    struct {
        int least, most, volley;
    } group{};
    struct {
        double shortWay, medium, longWay, recoil;
    } distance{};
    struct {
        int power, aim;
    } cost{};
    struct {
        int extraFoe, mounted, againstFallen, eachRange, cover, power, aim, extraFirer;
    } combat{};
    struct {
        int ranges, rounds;
    } patience{};
    bool ownBook = false;
    std::vector<Model> models;
    std::vector<FigureId> leaders;
};

/// The cell's path in the tables.
std::string cellPath(Behaviour behaviour, int successes, int actionsLeft);

/// Of a Setup that uses this rule set.
const Tables& tablesOf(const Setup& setup);

}  // namespace lonestar::lone_shako

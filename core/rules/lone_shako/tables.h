#pragma once

#include <array>
#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"

namespace lonestar::lone_shako {

/// In FigureState::counters.
enum Counter {
    Group,       // its group's number, or 0
    InZone,      // beside the miniatures, the toggle for being in a leader's command zone
    ZoneBefore,  // it was in one before the side's last leader moved
    Ordered,     // a leader has just given it a group order
    ReloadPaid,
    LeadersMourned,  // the side's lost leaders that morale has been tested for
    HalfMourned,
};

/// In State::counters: the order in force, and the last walk along a behaviour table.
enum SharedCounter { VolleyOrdered, WalkTable, WalkRow, WalkColumns };

inline constexpr int diceCount = 3;
inline constexpr double baseContact = 1;
/// Bases are not quite points, and paths stop a little short.
inline constexpr double touching = baseContact + 0.25;
inline constexpr int rangeSteps = 3;  ///< A gun reaches so many times its range.

BOOST_DEFINE_ENUM_CLASS(Behaviour, Melee, Light, Line)
BOOST_DEFINE_ENUM_CLASS(Action, Hold, Move, MoveToCover, Shoot, AimShot, Reload, Charge, ChargeInfantry, JoinCombat)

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

}  // namespace lonestar::lone_shako

#pragma once

#include <vector>

#include "core/model/setup.h"
#include "core/rules/lone_star/tables.h"

namespace lonestar::barsoom {

struct FigureFields {
    static const FieldsType type;
    int points = 0;
    int gift = 0;  ///< Those of its points that a big man gave, which outlast its next refill.
    bool bigMan = false;
    int fame = 0;
    bool fameHeld = false;  ///< The player does not want to be offered this figure's Fame.
    int carried = 0;

    bool operator==(const FigureFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureFields, (), (points, gift, bigMan, fame, fameHeld, carried))

struct TableFields {
    static const FieldsType type;
    int cursor = 0;        ///< The marker that is up, in State::drawOrder.
    bool undrawn = false;  ///< That marker waits until the special rules have heard of the last step.

    bool operator==(const TableFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableFields, (), (cursor, undrawn))

inline constexpr FieldAccess<FigureFields, TableFields> fields;

inline constexpr int endMarker = nobody;

/// The weapon slot of bare hands, which every figure has.
inline constexpr int hands = none;
inline constexpr int mostPoints = 99;
inline constexpr int mostCarried = 4;

/// One kind of weapon. Costs are action points, and 0 where it cannot be used so.
struct Arm {
    double range = 0;
    int shootCost = 0;
    int shotDamage = 0;
    int attackCost = 0;
    int blowDamage = 0;
    int defendCost = 0;
    int load = 0;          ///< 0: unlimited.
    bool longGun = false;  ///< For Lone Star's notes.

    bool gun() const { return shootCost > 0; }
};

/// One figure's numbers.
struct Warrior {
    int shoot = 0;
    int strength = 0;
    int fight = 0;
    int dodge = 0;
    int wounds = 0;
    int actions = 0;
    int movement = 0;
    int fame = 0;
    int worth = 0;
    int row = 0;  ///< In Lone Star's ACC table.
    bool bornLeader = false;
    std::vector<Arm> arms;  ///< By slot.

    int slots() const { return static_cast<int>(arms.size()); }
};

struct Tables {
    Tables(const Setup& setup, RuleData& data);

    std::vector<Warrior> warriors;
    std::vector<FigureId> famous;
    std::vector<Arm> arms;  ///< By Catalogue::weapons.
    Arm bareHands;
    lone_star::AccTable acc;

    int reloadCost, jumpCost, doorCost, handleCost;
    double contact;
    int leastMarkers, markersPerEnd;
    int recoveryRoll;
    int pushPoints;
    int leaderPoints;
    double fameRange;
    int leaderRow;
    int reserve;
    bool woundsSlow, pushing;

    const Warrior& operator[](FigureId id) const { return warriors[id]; }
    const Arm& arm(FigureId id, int slot) const { return slot == hands ? bareHands : warriors[id].arms[slot]; }
};

const Tables& tablesOf(const Setup& setup);

}  // namespace lonestar::barsoom

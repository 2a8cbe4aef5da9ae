#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"
#include "core/rules/common/kit.h"
#include "core/rules/lone_star/tables.h"

namespace lonestar::bullets_and_boots {

/// An act that may be paid for over two turns. Prepare makes an arrow or a grenade ready.
BOOST_DEFINE_ENUM_CLASS(Task, None, Reload, StandUp, GoDown, Prepare)

struct FigureFields {
    static const FieldsType type;
    Task task = Task::None;  ///< Begun and not finished.
    int taskSlot = none;
    int pointsPaid = 0;
    int foughtInRound = 0;
    FigureId surprisedBy = nobody;  ///< Who came at him from behind or while down, until their first exchange.

    int paidTowards(Task act, int slot) const { return task == act && taskSlot == slot ? pointsPaid : 0; }
    void setTask(Task act, int slot = none, int paid = 0) {
        std::tie(task, taskSlot, pointsPaid) = std::tuple(act, slot, paid);
    }
    /// A part-paid change of stance is finished once he has that stance, however he came by it.
    void noteStance(bool down) {
        if (task == (down ? Task::GoDown : Task::StandUp)) setTask(Task::None);
    }
    bool operator==(const FigureFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureFields, (), (task, taskSlot, pointsPaid, foughtInRound, surprisedBy))

inline constexpr FieldAccess<FigureFields> fields;

/// In the order of Catalogue::areas.
enum Area { Head, Body, LeftArm, RightArm, LeftLeg, RightLeg };

BOOST_DEFINE_ENUM_CLASS(WeaponType, Handgun, Longarm, Scattergun, Bow, Knife, Blade, Grenade)
BOOST_DEFINE_ENUM_CLASS(Steady, None, Bow, All)
BOOST_DEFINE_ENUM_CLASS(Heavy, None, Shots, BowsAndBlades)

/// What can add boxes to a shot or take them away. Those up to Down are cells of `[shot]`.
BOOST_DEFINE_ENUM_CLASS(Factor, PointBlank, Short, Medium, Long, Moved, LastPoint, Opportunity, Mounted, Arm, Cover,
                        Wall, Woods, Down, TargetMounted, Weapon, Class, Order, Scenario, Steady, Riding)
inline constexpr int factorCount = static_cast<int>(Factor::Riding) + 1;

struct HitRow {
    int area = Body;
    int boxes = 0;
};

struct WeaponRules {
    WeaponType type = WeaponType::Handgun;
    std::array<double, 3> ranges{};  ///< A grenade has only the last.
    int load = 0;
    int bonus = 0;
    int targets = 1;
    int cost = 0;     ///< Action points for one use.
    int heavier = 0;  ///< Boxes that its owner's class adds to each wound.

    bool firearm() const { return type <= WeaponType::Scattergun; }
    bool missile() const { return type <= WeaponType::Bow; }
    bool edged() const { return type == WeaponType::Knife || type == WeaponType::Blade; }
    double reach() const { return ranges[2]; }
};

/// A figure's class, traits and weapons as numbers.
struct Fighter {
    int action = 0;
    int shooting = 0;
    int melee = 0;
    int riding = 0;
    Area firingArm = RightArm;
    Heavy heavy = Heavy::None;
    Steady steady = Steady::None;
    bool cool = false;
    bool quick = false;
    bool warrior = false;
    bool frail = false;
    std::vector<WeaponRules> weapons;  ///< By slot.
};

/// The hit table, wounds and melee, which Hone's segments borrows. Each field is the cell of the same name.
struct HarmTables {
    HarmTables(const Setup& setup, RuleData& data);

    const Fighter& operator[](FigureId figure) const { return fighters[figure]; }

    std::array<HitRow, 20> hits;
    int heaviestHit = 0;
    int heaviestAboveLegs = 0;
    struct {
        int bonus, edged, frail, down, surprised, arm, exchanges;
    } melee{};
    int hampered = 0;
    int knockDown = 0;
    bool changeHands = false;
    std::vector<Fighter> fighters;  ///< By figure. Their action, shooting and cost numbers are left to Tables.
};

/// All of `bullets-and-boots.toml` and `western.toml`.
struct Tables : HarmTables {
    Tables(const Setup& setup, RuleData& data);

    int boxesFor(Factor factor) const { return shot[static_cast<int>(factor)]; }

    std::array<int, factorCount> shot{};
    struct {
        int divisor, least, most;
    } actions{};
    struct {
        int shoot, arrow, throwKnife, grenade, melee, reload, slowReload, stance, mount, dismount, rest, menace;
    } cost{};
    struct {
        double foot, down, horse, gallop;
    } move{};
    struct {
        double pointBlank, knifeLeast, knifeMost, breakOff, horse, spread;
    } reach{};
    struct {
        double blast, proneRange, woodsRange;
        int rolls, scatter;
    } grenade{};
    int heavier = 0;
    bool secondCard = false;
};

}  // namespace lonestar::bullets_and_boots

#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/model/kinds.h"
#include "core/model/rule_data.h"
#include "core/model/setup.h"

namespace lonestar::lone_star {

BOOST_DEFINE_ENUM_CLASS(Band, Distant, Far, Middle, Near, Contact)

/// Back is a bystander's retreat, facing the enemy. Flee is note 9. Only tactics order the last two.
BOOST_DEFINE_ENUM_CLASS(Motion, Stand, Advance, Cover, Back, Flee, Panic, Plan, Wander, GoDown, Spot, Leave)
BOOST_DEFINE_ENUM_CLASS(Fire, No, Yes, LongGun, MinusOne, MinusDie, IfClear, MinusOneIfClear)
/// Panic: an empty gun makes him run.
BOOST_DEFINE_ENUM_CLASS(Reload, No, Yes, InCover, Slow, SlowInCover, Panic)

/// One of the ten notes, or one cell of the NPC table.
struct Order {
    Motion move = Motion::Stand;
    Pace pace = Pace::Full;
    Fire fire = Fire::No;
    Reload reload = Reload::Yes;

    bool operator==(const Order&) const = default;
};
BOOST_DESCRIBE_STRUCT(Order, (), (move, pace, fire, reload))

/// A cell that may hold only some of an enumeration's keywords.
template <class Enum>
Enum readOneOf(RuleData& data, const std::string& path, const std::vector<Enum>& allowed) {
    std::vector<std::string> words;
    words.reserve(allowed.size());
    for (const Enum value : allowed) words.push_back(keywordOf(value));
    return allowed[data.choice(path, words)];
}

inline constexpr int bandCount = 5;
inline constexpr int attitudeCount = 3;

/// Lone Star 4.1, from `lone-star-acc.toml`.
struct AccTable {
    struct BandRule {
        double from = 0;
        int neutral = 0;
        int aggressive = 0;
    };

    /// `scale` shrinks the bands for a rule set with shorter ranges. Contact stays as it is.
    explicit AccTable(RuleData& data, double scale = 1);

    /// The row of one of Lone Star's class ids.
    int row(std::string_view classId) const;
    Band band(double range) const {
        for (int index = 0; index < static_cast<int>(Band::Near); ++index) {
            if (range >= bands[index].from) return static_cast<Band>(index);
        }
        return range > bands[static_cast<int>(Band::Near)].from ? Band::Near : Band::Contact;
    }
    /// The last range of each band but the furthest.
    std::vector<double> limits() const;
    Attitude attitude(Band band, int die) const {
        const BandRule& rule = bands[static_cast<int>(band)];
        return static_cast<Attitude>(static_cast<int>(die >= rule.neutral) + static_cast<int>(die >= rule.aggressive));
    }
    int note(int row, Band band, Attitude attitude) const {
        return cells[row][static_cast<int>(band)][static_cast<int>(attitude)];
    }

    std::vector<std::string> classIds;
    std::array<BandRule, bandCount> bands;
    std::vector<std::array<std::array<int, attitudeCount>, bandCount>> cells;
    std::array<Order, 10> notes;
    int shootRatherThanCover = 0;
};

struct ClassRules {
    int accRow = 0;
    bool answersMenace = false;
    bool sparesBystanders = false;
    bool firesOnTheMove = false;
    bool breaksOff = false;
    std::array<Attitude, 10> attitudes{};
    std::array<std::array<Order, 2>, attitudeCount> npc;  ///< By attitude, then sound and wounded.
};

/// Degrees to the right.
struct WanderTurn {
    int first = 0;
    int halfway = 0;
};

/// All of Lone Star's tables, for a roster of its six classes.
struct Tables {
    Tables(const Setup& setup, RuleData& data);

    const ClassRules& classOf(const Setup& setup, FigureId figure) const { return classes[setup[figure].figureClass]; }

    AccTable acc;
    std::vector<ClassRules> classes;  ///< By Catalogue::classes.
    std::vector<bool> careful;        ///< By figure: it has the trait that spares bystanders.
    std::array<WanderTurn, 8> wander;
    Pace woundedFlight = Pace::Half;
    int attitudeChange = 0;
    int menaced = 0;
    int attacked = 0;
    bool breakStalemate = false;
};

}  // namespace lonestar::lone_star

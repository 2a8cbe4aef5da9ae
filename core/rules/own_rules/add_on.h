#pragma once

#include "core/rules/common/initiative.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/own_rules/events.h"
#include "core/table/events.h"

namespace lonestar::own_rules {

struct FigureFields {
    static const FieldsType type;
    bool reloading = false;  ///< After the first turn of a slow reload.

    bool operator==(const FigureFields&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureFields, (), (reloading))

inline constexpr FieldAccess<FigureFields> fields;

enum class Initiative { Cards, Dice, ByHand };

/// Lone Star as it was written: an add-on that gives initiative, attitudes and orders. The player resolves fire in
/// their own book and marks the result.
class AddOn final : public Rules {
public:
    AddOn(const Setup& setup, RuleData& data);

    const lone_star::Tables star;
    const Initiative initiative;
    const int initiativeDie;
    const struct {
        double foot, down, horse, wounded;
    } move;
    const double horseReach;

    /// Weapons' ranges are the other book's business.
    RangeBands rangeBands() const override { return {star.acc.limits(), 0}; }
    void beginRound(Table& table) const override;

    void step(Table& table) const override;
    FigureId actor(const State& state) const override { return nextInOrder(state); }
    void wound(Table& table, FigureId figure, int area, int boxes) const override;
    /// The boxes are only a tally, so nothing follows from them.
    void settle(const State& /*before*/, State& /*after*/) const override {}
    std::vector<Chance> odds(const OddsQuery& query) const override { return lone_star::likelyOrders(query, star); }
    Fault simulationObstacle() const override {
        return Sentence{"own-book-unsimulated", "The program cannot play out fire from your own rule book."};
    }

    /// Inches for a whole turn.
    double fullMove(const FigureState& figure) const;
    Arms armsOf(const State& state, FigureId figure) const;

private:
    void playTurn(Table& table, FigureId figure, bool waitForClick) const;
    void playPlayerTurn(Table& table, FigureId figure) const;
    void carryOut(Table& table, FigureId figure, const lone_star::Intent& intent) const;
    void makeMove(Table& table, FigureId figure, const lone_star::Intent& intent) const;
    void attack(Table& table, FigureId figure, const lone_star::Intent& intent) const;
    void announceAttack(Table& table, const Did& attack, HarmSource source) const;

    const Setup& setup_;
    std::vector<std::string> weaponTypes_;  ///< By Catalogue::weapons.
};

inline const AddOn& addOnOf(const Setup& setup) { return dynamic_cast<const AddOn&>(*setup.rules); }

}  // namespace lonestar::own_rules

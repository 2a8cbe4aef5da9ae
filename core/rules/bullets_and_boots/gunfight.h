#pragma once

#include "core/rules/bullets_and_boots/turn.h"
#include "core/rules/common/rule_set.h"

namespace lonestar::bullets_and_boots {

/// Lone Star's behaviour on Bullets and Boots' cards and combat.
class Gunfight final : public Rules {
public:
    Gunfight(const Setup& setup, RuleData& data) : books(setup, data), setup_(setup) {}

    const Books books;

    void beginRound(Table& table) const override;
    bool roundOver(const State& state) const override;
    void step(Table& table) const override;
    FigureId actor(const State& state) const override;
    void wound(Table& table, FigureId figure, int area, int boxes) const override;
    void settle(const State& before, State& after) const override;
    std::string violation(const State& state) const override;
    std::vector<Chance> odds(const OddsQuery& query) const override;

private:
    void playTurn(Table& table, FigureId figure, bool waitForClick) const;

    const Setup& setup_;
};

/// The tables of a Setup that uses this rule set.
inline const Books& booksOf(const Setup& setup) { return dynamic_cast<const Gunfight&>(*setup.rules).books; }

}  // namespace lonestar::bullets_and_boots

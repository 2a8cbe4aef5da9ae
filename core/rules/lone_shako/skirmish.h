#pragma once

#include "core/rules/common/rule_set.h"
#include "core/rules/lone_shako/tables.h"

namespace lonestar::lone_shako {

/// Lone Shako: each side in turn activates models until it has none left or rolls a turnover.
class Skirmish final : public Rules {
public:
    Skirmish(const Setup& setup, RuleData& data) : tables(setup, data), setup_(setup) {}

    const Tables tables;

    void beginRound(Table& table) const override;
    bool roundOver(const State& state) const override;
    void step(Table& table) const override;
    FigureId actor(const State& state) const override;
    void wound(Table& table, FigureId figure, int area, int boxes) const override;
    void settle(const State& before, State& after) const override;
    std::string violation(const State& state) const override;
    std::vector<Chance> odds(const OddsQuery& query) const override;

private:
    void prepareSide(Table& table, SideId earlier) const;

    const Setup& setup_;
};

inline const Tables& tablesOf(const Setup& setup) { return dynamic_cast<const Skirmish&>(*setup.rules).tables; }

}  // namespace lonestar::lone_shako

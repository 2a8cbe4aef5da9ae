#include "core/rules/own_rules/add_on.h"

#include "core/rules/lone_star/bystanders.h"

namespace lonestar::own_rules {
namespace {

Initiative initiativeIn(const RuleData& data) {
    if (data.flag("switch.initiative-by-hand.on")) return Initiative::ByHand;
    return data.flag("switch.initiative-dice.on") ? Initiative::Dice : Initiative::Cards;
}

/// The highest die goes first, and a card settles a tie.
void rollInitiative(Table& table, int sides) {
    constexpr int tieBreaks = 1 << 14;
    std::vector<int> dice(table.state.count());
    for (FigureId id = 0; id < table.state.count(); ++id) {
        if (table.state[id].alert()) dice[id] = table.roll({"initiative", sides}, id);
    }
    orderBy(table.state,
            [&](FigureId id) { return (sides - dice[id]) * tieBreaks + table.draw(cardDie, id) % tieBreaks; });
    InitiativeRolled rolled{sides};
    for (const FigureId id : table.state.order) {
        if (dice[id] == 0) continue;
        rolled.figures.push_back(id);
        rolled.dice.push_back(dice[id]);
    }
    table.report(rolled);
}

}  // namespace

AddOn::AddOn(const Setup& setup, RuleData& data)
    : star(setup, data),
      initiative(initiativeIn(data)),
      initiativeDie(data.integer("initiative.die", 2, 100)),
      move{data.number("move.foot", 0.5, 100), data.number("move.down", 0.5, 100), data.number("move.horse", 0.5, 100),
           data.number("move.wounded", 0.1, 1)},
      horseReach(data.number("reach.horse", 0.25, 100)),
      setup_(setup) {
    for (const WeaponKind& kind : setup.catalogue.weapons)
        weaponTypes_.push_back(fold(data.text("weapon." + kind.id + ".type")));
}

void AddOn::beginRound(Table& table) const {
    lone_star::beginRound(table, star);
    if (initiative == Initiative::Cards) orderBy(table.state, [&](FigureId id) { return table.draw(cardDie, id); });
    if (initiative == Initiative::Dice) rollInitiative(table, initiativeDie);
}

void AddOn::step(Table& table) const {
    lone_star::playNextTurn(table, [&](FigureId figure, bool waitForClick) { playTurn(table, figure, waitForClick); });
}

const RuleSet& ruleSet() {
    static const RuleSet set{.id = "own-rules",
                             .name = "Lone Star with your own rule book",
                             .family = "western",
                             .tables = {"lone-star", "lone-star-acc", "western", "own-rules", "nerve"},
                             .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
                                 fields.addTo(setup.start);
                                 return std::make_shared<const AddOn>(setup, data);
                             }};
    return set;
}

}  // namespace lonestar::own_rules

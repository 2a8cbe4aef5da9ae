#include "tests/support/core/duel.h"

#include <algorithm>

#include "core/rules/common/rule_set.h"
#include "core/table/events.h"

namespace lonestar::test {

FigureEntry figureOf(const std::string& figureClass, std::vector<std::string> weapons) {
    return {.class_ = figureClass, .weapons = std::move(weapons)};
}

Scenario duel(FigureEntry opponent, Control control, FigureEntry yours) {
    yours.name = "You";
    yours.at = yours.at.value_or(Point{45, 50});
    opponent.name = "Foe";
    opponent.at = opponent.at.value_or(Point{55, 50});
    return {.title = "Duel",
            .table = {.size = {100, 100}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = {yours}},
                      {.name = "Gang", .control = control, .enemies = {{"Law"}}, .figures = {opponent}}}};
}

Scenario withBystander(Scenario scenario, FigureEntry bystander) {
    bystander.name = "Jones";
    bystander.at = bystander.at.value_or(Point{50, 55});
    scenario.sides.push_back({.name = "Town", .control = Control::Npc, .figures = {bystander}});
    return scenario;
}

void playTurnOf(ScriptedTable& table, FigureId figure) {
    std::vector<FigureId>& order = table.state.order;
    std::iter_swap(order.begin(), std::ranges::find(order, figure));
    table.state[figure].acted = false;
    table.setup.rules->step(table);
}

double inchesMoved(const ScriptedTable& table, FigureId figure) {
    double inches = 0;
    for (const Moved& moved : table.all<Moved>()) inches += moved.figure == figure ? moved.inches : 0;
    return inches;
}

}  // namespace lonestar::test

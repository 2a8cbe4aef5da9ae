#pragma once

#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/duel.h"

namespace lonestar::test {

/// "You" at (45, 50), and a gang with nerve in a row 10″ to the east: ids 1 to `men`, 2″ apart from north to south.
inline Scenario gang(int men, const std::string& rules = "bullets-and-boots") {
    const std::string figureClass = rules == "barsoom" ? "red-men" : "outlaws";
    Scenario scenario = duel(figureOf(figureClass), Control::Acc, figureOf(figureClass));
    scenario.rules = rules;
    SideEntry& side = scenario.sides[1];
    side.morale = true;
    for (int index = 1; index < men; ++index) {
        side.figures.push_back(side.figures.front());
        side.figures.back().name = "Hand " + std::to_string(index + 1);
        side.figures.back().at = Point{55, 50.0 + 2 * index};
    }
    return scenario;
}

/// He falls, and the step ends.
inline void lose(ScriptedTable& table, FigureId figure) {
    table.putOut(figure, Status::Dead);
    closeStep(table);
}

}  // namespace lonestar::test

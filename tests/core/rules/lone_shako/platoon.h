#pragma once

#include <gmock/gmock.h>

#include "core/rules/common/rule_set.h"
#include "core/rules/lone_shako/behaviour.h"
#include "core/rules/lone_shako/sequence.h"
#include "core/rules/lone_shako/tables.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

namespace lonestar::lone_shako {

using testing::ElementsAre;

inline FigureEntry model(const std::string& figureClass, Point at, std::vector<std::string> weapons = {"musket"},
                         std::vector<std::string> traits = {}, std::map<std::string, int> stats = {}) {
    return {.name = figureClass,
            .class_ = figureClass,
            .weapons = std::move(weapons),
            .traits = std::move(traits),
            .stats = std::move(stats),
            .at = at};
}

inline Scenario fieldOf(const std::vector<FigureEntry>& automatic, const std::vector<FigureEntry>& players,
                        const HouseRules& house, const std::vector<TerrainPiece>& terrain) {
    Scenario scenario{.rules = "lone-shako",
                      .table = {.size = {80, 80}},
                      .sides = {{.name = "Blue", .figures = automatic},
                                {.name = "Red", .control = Control::Human, .figures = players}},
                      .house = house};
    scenario.terrain = terrain;
    return scenario;
}

/// An automatic side, whose ids come first, against the player's. It starts on the map, at its first activation.
/// Attacks are drawn unless scripted.
struct Platoon : test::ScriptedTable {
    Platoon(const std::vector<FigureEntry>& automatic, const std::vector<FigureEntry>& players,
            const HouseRules& house = {}, bool onMap = true, const std::vector<TerrainPiece>& terrain = {})
        : ScriptedTable(setupFor(fieldOf(automatic, players, house, terrain))), tables(tablesOf(setup)) {
        if (onMap) useMap();
        usually("attack", 3).usually("defence", 3).usually("dice-counted", 4);
        setup.rules->beginRound(*this);
    }

    /// So many of three Quality dice, and of three Combat dice, succeed.
    Platoon& rolls(int actions, int successes = none) {
        dice("green", {actions > 0 ? 6 : 1}).dice("white", {actions > 1 ? 6 : 1}).dice("red", {actions > 2 ? 6 : 1});
        if (successes != none) dice("combat", {successes > 0 ? 1 : 6, successes > 1 ? 1 : 6, successes > 2 ? 1 : 6});
        return *this;
    }
    Platoon& play() {
        setup.rules->step(*this);
        return *this;
    }
    std::vector<Action> actionsOf(FigureId figure) const {
        std::vector<Action> actions;
        for (const CellRead& cell : all<CellRead>()) {
            if (cell.figure == figure) actions.push_back(cell.taken);
        }
        return actions;
    }
    std::vector<Did> did(Deed deed) const {
        std::vector<Did> deeds = all<Did>();
        std::erase_if(deeds, [&](const Did& each) { return each.deed != deed; });
        return deeds;
    }

    const Tables& tables;
};

inline const std::vector<FigureEntry> distantFoe{model("soldier", {70, 10})};

}  // namespace lonestar::lone_shako

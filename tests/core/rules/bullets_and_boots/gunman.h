#pragma once

#include <gmock/gmock.h>

#include "core/rules/bullets_and_boots/turn.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

namespace lonestar::bullets_and_boots {

using namespace test;
using testing::ElementsAre;

/// The player's figure with six points a turn, against a cowboy. Shots roll 5, a miss, unless scripted.
struct Gunman : ScriptedTable {
    explicit Gunman(const Scenario& scenario) : ScriptedTable(setupFor(scenario)) {
        usually("hit", 5).usually("actions", 18 - setup.stat(you, "action"));
    }
    explicit Gunman(const FigureEntry& figure = figureOf("cowboys"))
        : Gunman(duel(figureOf("cowboys"), Control::Acc, figure)) {}

    Gunman& shoots(double range, int shots = 1, bool more = false) {
        answer({.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = range, .amount = shots, .more = more});
        return *this;
    }
    Gunman& does(const Answer& act) {
        answer(act);
        return *this;
    }
    Gunman& play() {
        playTurnOf(*this, you);
        return *this;
    }

    std::vector<int> modifiers() const {
        std::vector<int> totals;
        for (const ShotsDeclared& declared : all<ShotsDeclared>()) {
            for (const PendingShot& shot : declared.rolls) totals.push_back(shot.modifier);
        }
        return totals;
    }
    const Option* offered(std::string_view verb, std::size_t question) const {
        const std::vector<Option>& options = questions.at(question).options;
        const auto found = std::ranges::find(options, verb, &Option::verb);
        return found == options.end() ? nullptr : &*found;
    }
};

}  // namespace lonestar::bullets_and_boots

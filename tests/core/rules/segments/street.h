#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"
#include "core/rules/segments/firing.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/scripted_table.h"

namespace lonestar::segments {

using test::ScriptedTable;

enum : FigureId { Bert, Zeke, Third };

/// Rows of the hit table.
inline constexpr int bodyOne = 4;
inline constexpr int bodyMiss = 5;
inline constexpr int bodyTwo = 6;
inline constexpr int bodyThree = 7;
inline constexpr int bodyKill = 8;

/// The player's Bert faces an automatic Zeke across so many inches. Both are cowboys with a pistol and a knife.
inline Scenario street(double apart = 8, HouseRules house = {}) {
    Scenario scenario{.title = "Test", .rules = "segments", .table = {.size = {60, 40}}, .house = std::move(house)};
    const std::vector<std::string> arms{"pistol", "knife"};
    scenario.sides = {
        {.name = "Law", .control = Control::Human, .figures = {{.name = "Bert", .weapons = arms, .at = Point{10, 10}}}},
        {.name = "Gang", .figures = {{.name = "Zeke", .weapons = arms, .at = Point{10 + apart, 10}}}}};
    return scenario;
}

/// A table at the start of a move, on which nobody writes down his own number.
class Street : public ScriptedTable {
public:
    explicit Street(const Scenario& scenario = street()) : ScriptedTable(setupFor(scenario)) {
        fields(state[Bert]).personal = false;
    }

    /// Sets an intention without a question.
    Street& order(FigureId figure, Intention intention, FigureId mark = nobody) {
        intend(state[figure], intention, mark);
        state[figure].acted = true;
        return *this;
    }

    /// Asks for any intentions not yet set, and deals these numbers in the order of the ids. Each side has one man.
    Street& deal(const std::vector<int>& numbers) {
        for (const int number : numbers) dice("counter", {number + 1});
        return playUntil(1);
    }

    /// Plays until that segment is the next.
    Street& playUntil(int segment) {
        while (fields(state).segment < segment && !state.outcome) playStep(*this);
        return *this;
    }
    Street& finish() { return playUntil(segmentsInMove + 1); }

    Street& nextMove() {
        finish();
        state.answered = true;
        playStep(*this);
        return *this;
    }

    std::ptrdiff_t asked(const std::string& kind) const { return std::ranges::count(questions, kind, &Question::kind); }
};

}  // namespace lonestar::segments

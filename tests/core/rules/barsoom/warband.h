#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/scripted_table.h"

namespace lonestar::barsoom {

using test::ScriptedTable;

enum : FigureId { Padwar, Red, Jed, Green };
enum Slot { Rifle, Pistol, Sword, Dagger };

inline FigureEntry warrior(const std::string& people, Point at) {
    return {.name = people, .class_ = people, .weapons = {"rifle", "pistol", "sword", "dagger"}, .at = at};
}

/// The player's Red Man faces an automatic Green Man across `apart` inches. Their big men stand far off.
inline Scenario skirmish(double apart = 5, HouseRules house = {}) {
    Scenario scenario{.title = "Test", .rules = "barsoom", .table = {.size = {60, 60}}, .house = std::move(house)};
    scenario.sides = {
        {.name = "Red",
         .control = Control::Human,
         .figures = {warrior("red-men", {1, 59}), warrior("red-men", {10, 5})}},
        {.name = "Green", .figures = {warrior("green-men", {59, 59}), warrior("green-men", {10 + apart, 5})}}};
    for (SideEntry& side : scenario.sides) side.figures[0].traits = {"big-man"};
    return scenario;
}

/// Plays the figure's activation, with another marker left in the bag.
inline void activate(ScriptedTable& table, FigureId figure) {
    table.state.drawOrder = {endMarker, figure, Padwar, endMarker};
    fields(table.state).cursor = 0;
    drawNextMarker(tablesOf(table.setup), table.state);
    playStep(table);
}

inline int& points(ScriptedTable& table, FigureId figure) { return fields(table.state[figure]).points; }

inline bool offers(const Question& question, const std::string& verb, int weapon = none) {
    return question.find({.verb = verb, .weapon = weapon}) != nullptr;
}

inline Answer shots(int slot, double range, int count = 1) {
    return {.verb = "shoot", .weapon = slot, .targets = {Green}, .distance = range, .amount = count};
}

inline Answer blows(int slot, int count = 1) {
    return {.verb = "attack", .weapon = slot, .targets = {Green}, .amount = count};
}

inline void correct(ScriptedTable& table, const std::function<void(State&)>& change) {
    const State before = table.state;
    change(table.state);
    table.setup.rules->settle(before, table.state);
}

}  // namespace lonestar::barsoom

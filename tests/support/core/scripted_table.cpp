#include "tests/support/core/scripted_table.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "core/model/scenario.h"
#include "core/referee/map_referee.h"
#include "core/terrain/terrain.h"

namespace lonestar::test {

ScriptedTable::ScriptedTable(SetupPtr theSetup)
    : OwnedState{theSetup->start}, Table(*theSetup, ownedState), owned_(std::move(theSetup)), tape_(*this) {
    referee_ = &tape_;
    playerPresent_ = listening_ = true;
    state.round = 1;
}

ScriptedTable::~ScriptedTable() {
    if (std::uncaught_exceptions() > 0) return;
    for (const auto& [purpose, left] : dice_) EXPECT_TRUE(left.empty()) << "Dice left over for " << purpose;
    EXPECT_TRUE(answers_.empty()) << "Never asked for " << answers_.front().verb;
}

ScriptedTable& ScriptedTable::dice(const std::string& purpose, const std::vector<int>& values) {
    dice_[purpose].insert(dice_[purpose].end(), values.begin(), values.end());
    return *this;
}

ScriptedTable& ScriptedTable::usually(const std::string& purpose, int value) {
    usual_[purpose] = value;
    return *this;
}

ScriptedTable& ScriptedTable::answer(Answer answer) {
    answers_.push_back(std::move(answer));
    return *this;
}

void ScriptedTable::useMap() {
    const auto terrain = std::make_shared<const Terrain>(setup.tableSize, setup.scenario->terrain);
    terrain_ = terrain;
    state.onMap = true;
    map_ = std::make_unique<MapReferee>(state, *terrain);
    referee_ = map_.get();
}

int ScriptedTable::roll(const Die& die, FigureId /*roller*/) {
    std::deque<int>& script = dice_[std::string(die.purpose)];
    if (script.empty()) {
        const auto usual = usual_.find(die.purpose);
        if (usual == usual_.end()) throw std::logic_error("No die is scripted for " + std::string(die.purpose));
        return usual->second;
    }
    const int value = script.front();
    script.pop_front();
    EXPECT_TRUE(value >= 1 && value <= die.sides) << value << " on a d" << die.sides << " for " << die.purpose;
    return value;
}

int ScriptedTable::draw(const Die& die, FigureId roller) {
    const bool scripted = !dice_[std::string(die.purpose)].empty() || usual_.contains(die.purpose);
    return scripted ? roll(die, roller) : std::clamp(roller + 1, 1, die.sides);
}

Answer ScriptedTable::ask(const std::function<Question()>& build) {
    const Question& question = questions.emplace_back(build());
    state.answered = true;
    Answer given = question.preset;
    if (question.kind != "proceed" && !answers_.empty()) {
        given = answers_.front();
        answers_.pop_front();
    }
    if (const Fault fault = faultIn(question, given))
        throw std::logic_error("Bad answer to the " + question.kind + " question: " + fault->text());
    return given;
}

}  // namespace lonestar::test

#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "core/referee/tape_referee.h"

namespace lonestar::test {

/// A base class, so that the state exists before the Table that refers to it.
struct OwnedState {
    State ownedState;
};

/// A table whose dice and answers come from the test. It starts in round 1, beside the miniatures.
/// A die with no script fails the test, unless usually() covers it. A question with no script takes its preset.
class ScriptedTable : private OwnedState, public Table {
public:
    explicit ScriptedTable(SetupPtr theSetup);
    ~ScriptedTable() override;

    /// The next rolls for this purpose. Any left over fail the test.
    ScriptedTable& dice(const std::string& purpose, const std::vector<int>& values);
    ScriptedTable& usually(const std::string& purpose, int value);
    /// The answer to the next question other than "proceed". It must be a legal one.
    ScriptedTable& answer(Answer answer);
    /// Answers the next "range" question.
    ScriptedTable& sees(FigureId target, double inches) {
        return answer({.verb = "enemy", .targets = {target}, .distance = inches});
    }
    /// Goes over to the map, with the scenario's terrain.
    void useMap();
    /// As in a simulation.
    void dismissPlayer() { playerPresent_ = false; }
    void replayToInterrupt() { interrupting_ = true; }
    bool interruptible() const { return interruptible_; }

    int roll(const Die& die, FigureId roller) override;
    /// Scripted if there is a script, and otherwise in the order of the ids.
    int draw(const Die& die, FigureId roller) override;
    Answer ask(const std::function<Question()>& build) override;

    template <class T>
    std::vector<T> all() const {
        std::vector<T> found;
        for (const Event& event : events) {
            if (const auto value = event.as<T>()) found.push_back(*value);
        }
        return found;
    }

    std::vector<Event> events;
    std::vector<Question> questions;

private:
    void record(const Event& event) override { events.push_back(event); }

    SetupPtr owned_;
    TapeReferee tape_;
    std::shared_ptr<const void> terrain_;
    std::unique_ptr<Referee> map_;
    std::map<std::string, std::deque<int>, std::less<>> dice_;
    std::map<std::string, int, std::less<>> usual_;
    std::deque<Answer> answers_;
};

}  // namespace lonestar::test

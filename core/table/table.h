#pragma once

#include <functional>

#include "core/model/setup.h"
#include "core/table/dice.h"
#include "core/table/event.h"
#include "core/table/question.h"
#include "core/table/referee.h"

namespace lonestar {

/// What a rule asks for dice, distances and choices. It never knows who answers.
///
/// In play, the first question without an answer unwinds the step, which is later run again from its start. So rules
/// are pure, and ask one question a statement. The player may correct the state at any question or roll: references
/// into it stay valid, but check the target again afterwards. Losing the figure whose turn it is ends the step.
class Table {
public:
    Table(const Setup& theSetup, State& theState) : setup(theSetup), state(theState) {}
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    virtual ~Table() = default;

    const Setup& setup;
    State& state;
    Referee& referee() { return *referee_; }

    /// A die that the player may roll by hand.
    virtual int roll(const Die& die, FigureId roller) = 0;
    /// A die that is always the program's, as for a shuffle.
    virtual int draw(const Die& die, FigureId roller) { return roll(die, roller); }
    /// The question is built again after each correction, and never in a simulation.
    virtual Answer ask(const std::function<Question()>& question) { return question().preset; }

    /// Whether the next question, if there is one, has been assumed and so waits for no measuring.
    virtual bool assuming() const { return false; }
    /// For a rule that holds small moves back: it gives their orders before the player must measure.
    std::function<void()> beforeMeasuring;
    /// For a rule that must hear of every move as soon as it has ended.
    void (*afterMove)(Table&) = nullptr;

    /// False in a simulation: nothing is asked, and the rule set's policy plays the player's figures.
    bool playerPresent() const { return playerPresent_; }
    /// Whether the player is there to make this figure's choices.
    bool playerRuns(FigureId figure) const { return playerPresent_ && state[figure].control == Control::Human; }
    /// The player wants to interrupt this turn, which is being replayed for that.
    bool interrupting() const { return interrupting_; }
    /// Says that this turn could have been interrupted, which offers the replay.
    void allowInterrupt() { interruptible_ = true; }

    bool listening() const { return listening_; }
    template <class T>
    void report(const T& event) {
        if (listening_) record(Event::of(event));
    }

    /// Starts a figure's go: names the step after it and opens a passage in the log. It changes no state, so a
    /// correction made before the first answer falls between two steps.
    void beginTurn(FigureId figure) {
        if (listening_) announceTurn(figure);
    }
    void endTurn(FigureId figure) {
        state[figure].acted = true;
        ++state[figure].activations;
        actor_ = nobody;
    }
    /// From here the turn is a group's, so losing its first figure no longer ends the step.
    void shareTurn() { actor_ = nobody; }
    /// Waits for a click, where a turn would otherwise pass unseen.
    void pause(FigureId figure, const char* subject = "") {
        if (playerPresent_) askToProceed(figure, subject);
    }

    /// Moves through the referee, and reports it.
    Travel move(FigureId figure, const Move& move);
    /// Whether the figure has moved in this step. Known only with a player present.
    bool justMoved(FigureId figure) const { return movers_[figure]; }
    /// Takes a figure out of the fight and out of its melee, frees its horse unless it left, and reports it.
    void putOut(FigureId figure, Status status, FigureId by = nobody);

protected:
    virtual void record(const Event& /*event*/) {}

    Referee* referee_ = nullptr;
    FigureId actor_ = nobody;
    bool playerPresent_ = false;
    bool listening_ = false;
    bool interrupting_ = false;
    bool interruptible_ = false;

private:
    void announceTurn(FigureId figure);
    void askToProceed(FigureId figure, const char* subject);

    FigureSet movers_;
};

/// Takes a rider off his horse, which stays where he was.
void leaveSaddle(State& state, FigureId figure);
/// Ends the figure's part in a melee. Anyone that it leaves turns to another attacker, or is free.
void disengage(State& state, FigureId figure);
/// For a figure that is no longer active: ends its melee and, unless it left the table, frees its horse.
void leaveFight(State& state, FigureId figure);

}  // namespace lonestar

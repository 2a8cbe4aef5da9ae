#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/game/history.h"

namespace lonestar {

struct Chance;
class Table;
class Terrain;

namespace special {
struct Fact;
}
struct FigureEntry;
struct TerrainPiece;

/// A game in play: its history, and the open step, which is run again from its start after each click.
/// A click that throws an InputError has changed nothing.
class Game {
public:
    Game(SetupPtr setup, std::uint64_t seed, OwnDice ownDice = OwnDice::None, bool onMap = false);
    /// Continues a stored game. No rule runs but the open step's.
    Game(std::shared_ptr<Archive> archive, const Bookmark& bookmark);

    const Setup& setup() const { return *setup_; }
    const SetupPtr& sharedSetup() const { return setup_; }
    /// As it stands at the question.
    const State& state() const { return open_.after; }
    /// As it stood when the open step began: where a simulation of the rest can start.
    const State& checkpoint() const { return checkpoint_; }
    /// Empty once the game is over.
    const std::optional<Question>& question() const { return question_; }
    /// Whose turn the open step is, or nobody.
    FigureId actor() const { return open_.actor; }
    /// The rules have changed since the open step's answers were given, and some are being asked again.
    bool askingAgain() const { return askingAgain_; }

    void answer(const Answer& answer);
    /// Answers, and in the same click takes each Question::assumption that follows, for a few turns at most.
    void resolve(const Answer& answer);
    /// What the latest orders rest on. None once a correction has followed that a replay would lose.
    std::vector<Judgement> judgements() const;
    /// Plays those turns again with the same dice. Later answers are kept where they fit, and so are toggles.
    void amend(const Amend& amend);
    /// The click that the last amendment played again from, until the game moves on or back; or none.
    int amendedClick() const { return amendedClick_; }
    /// Beside the miniatures, moves the figure's estimate. The miniature itself has not moved.
    void sketch(FigureId figure, Point at);
    /// Plays on with a piece that was on the table but not in the scenario.
    void addTerrain(TerrainPiece piece);
    /// Any change at all, as one click. Nothing happens if it changes nothing.
    void correct(const std::function<void(State&)>& change);
    /// The map, a switch and the result can be changed only now.
    bool betweenSteps() const;
    /// Puts the figure last in this round's order, on the table and yet to act.
    FigureId addFigure(SideId side, FigureEntry figure);
    /// Plays on with one of the rule set's switches changed.
    void setSwitch(const std::string& id, bool on);
    /// The player calls the game.
    void end(const Outcome& outcome);

    /// The figure whose last turn can be replayed with opportunity fire put in, or nobody.
    FigureId interruptible() const;
    void interrupt();

    /// The click that undo would take back, or that redo would make again.
    std::optional<Entry> undoable() const;
    std::optional<Entry> redoable() const;
    void undo();
    void redo();

    /// The open step and up to `count` before it, oldest first, without those that a replay replaced.
    std::vector<StepPtr> recentSteps(int count) const;
    /// Likewise, from the one in which that click was made.
    std::vector<StepPtr> stepsSince(int click) const;
    /// What the last click brought about.
    std::vector<Event> latestEvents() const;

    const Terrain& terrain() const { return *setup_->terrain; }
    /// What only the player can see, and a special rule is waiting to be told.
    std::vector<special::Fact> facts() const;
    /// The exact chances that go with an answer that the player is filling in. None if it is not yet legal.
    std::vector<Chance> odds(const Answer& draft) const;

    Bookmark bookmark() const;
    const History& history() const { return history_; }
    History& history() { return history_; }

private:
    void checkAnswer(const Answer& answer) const;
    Entry entryFor(const Answer& answer) const;
    /// As a click of its own.
    void enter(Entry entry);
    void addToClick(Entry entry);
    /// Whether there was anything to assume.
    bool assumeNext();
    /// Plays the next turn within this click, if the fog hides all of it. Whether it did.
    bool passUnseenTurn();
    /// The open step as it would be after this answer.
    Step rehearse(const Answer& answer) const;
    int turnsInClick() const;
    int lastAnsweringClick() const;
    void answerAgain(std::vector<Entry> later, const std::vector<StepPtr>& steps);
    Entry correctionTo(State corrected, const SetupPtr& setup);
    void enterCorrection(State corrected, const SetupPtr& setup) { enter(correctionTo(std::move(corrected), setup)); }
    void playOn();
    bool runOpenStep();
    void openStored(int index);
    void moveCursor(int click);
    std::optional<Entry> entryOfClick(int click) const;
    int interruptibleStep() const;

    History history_;
    std::uint64_t seed_ = 0;
    int click_ = 0;
    int lastClick_ = 0;
    int amendedClick_ = none;
    int openIndex_ = 0;

    Step open_;  ///< Its `after` and `events` reach as far as the question.
    State checkpoint_;
    SetupPtr setup_;
    std::optional<Question> question_;
    bool askingAgain_ = false;
};

}  // namespace lonestar

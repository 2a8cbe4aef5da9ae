#pragma once

#include <map>

#include "core/game/game.h"
#include "core/table/names.h"

namespace lonestar {

/// The player may choose not to know the order of the cards that are still to be drawn.
enum class Undrawn { FaceUp, FaceDown };

/// What the player may know of a game: all that the window, the terminal, the paper and the report draw from.
/// Its setup and state have the secrets taken out. Members without a comment are as Game's.
class PlayerView {
public:
    explicit PlayerView(const Game& game, Undrawn undrawn = Undrawn::FaceUp) : game_(game) { refresh(undrawn); }
    PlayerView(Game&&, Undrawn = Undrawn::FaceUp) = delete;

    /// Catches up with the game, after a click.
    void refresh(Undrawn undrawn = Undrawn::FaceUp);

    const Setup& setup() const { return *setup_; }
    const SetupPtr& sharedSetup() const { return setup_; }
    const State& state() const { return state_; }
    const Terrain& terrain() const { return game_.terrain(); }
    bool isFaceDown(FigureId figure) const { return undrawn_ == Undrawn::FaceDown && !isDrawn(figure); }

    const std::optional<Question>& question() const { return question_; }
    FigureId actor() const { return game_.actor(); }
    /// In a group's turn, the one who is being measured from.
    FigureId figureInPlay() const {
        return question() && question()->kind == asks::range ? question()->figure : actor();
    }
    FigureId interruptible() const { return game_.interruptible(); }
    bool betweenSteps() const { return game_.betweenSteps(); }
    bool askingAgain() const { return game_.askingAgain(); }
    std::vector<special::Fact> facts() const;
    std::vector<Judgement> judgements() const;
    std::vector<Chance> odds(const Answer& draft) const;
    /// Lends a table over a copy of what he knows. It asks nothing and changes nothing.
    void preview(const std::function<void(Table&)>& look) const;

    /// The index that a command has for one of state()'s horses, since some may be hidden.
    int horseInGame(int shown) const;
    /// What a drag of this figure answers while he sets out his own: the nearest spot of its zone.
    std::optional<Answer> deploying(FigureId figure, Point wanted) const;

    /// How many clicks stand.
    int click() const { return game_.bookmark().click; }
    int amendedClick() const { return game_.amendedClick(); }
    std::optional<Entry> undoable() const { return game_.undoable(); }
    std::optional<Entry> redoable() const { return game_.redoable(); }
    /// Told with setup(), their events name no secret.
    std::vector<StepPtr> recentSteps(int count) const { return witnessed(game_.recentSteps(count)); }
    std::vector<Event> latestEvents() const;

private:
    void refreshFog();
    std::vector<StepPtr> witnessed(std::vector<StepPtr> steps) const;
    bool isDrawn(FigureId figure) const { return state_[figure].acted || (figure == actor() && !state_.outcome); }

    const Game& game_;
    Undrawn undrawn_ = Undrawn::FaceUp;
    SetupPtr setup_;
    State state_;
    std::optional<Question> question_;
    /// Each finished step as he saw it. Kept, so that the log can tell a step that it has shown by its pointer.
    mutable std::map<StepPtr, StepPtr> witnessed_;
    /// Kept, so that a reference into an earlier one stays good.
    std::map<std::pair<SetupPtr, FigureList>, SetupPtr> knownSetups_;
};

}  // namespace lonestar

#pragma once

#include "core/model/setup.h"
#include "core/table/question.h"

namespace lonestar {

/// An answer while the player fills it in. It starts as the question's preset and keeps its fields consistent.
class AnswerDraft {
public:
    AnswerDraft() = default;
    /// The player's own turn opens on his likeliest attack.
    AnswerDraft(Question question, const Setup& setup, const State& state);
    /// An earlier answer, to be amended.
    AnswerDraft(Question question, const Setup& setup, const State& state, Answer given);

    const Question& question() const { return question_; }
    const State& state() const { return state_; }
    const Answer& answer() const { return answer_; }
    const Option& option() const { return question_.options[option_]; }
    int optionIndex() const { return option_; }
    int presetIndex() const;

    /// Nothing has been chosen by hand. In the player's own turn a digit then chooses an action.
    bool untouched() const { return untouched_; }
    /// Whether a click on a strip gives this option.
    bool hasStrips(const Option& option) const;
    /// The action whose strips are shown, or `none`.
    int shownIndex() const { return hasStrips(option()) ? option_ : attack_; }
    /// By the sketch.
    bool seemsHidden(FigureId target) const { return hidden_[target]; }
    /// Whether an enemy may be near enough for that blow, by the estimates.
    bool mayStrike(const Option& blow) const;
    /// The option's targets, in the order in which they are shown.
    std::vector<FigureId> targetsOf(const Option& option) const;
    /// Whether this is still the draft for that question: nothing that it shows or prefills has changed.
    bool fits(const Question& question, const State& state) const;

    void chooseOption(int index);
    /// Makes the figure the only target, or with `several` adds or removes it.
    void chooseTarget(FigureId figure, bool several = false);
    /// Goes to the next or previous target, and past the last of them to the next option.
    void step(int direction);

    /// A distance that the player gave stays when they then choose the target.
    void setDistance(double inches);
    void setAmount(int amount) { answer_.amount = amount; }
    void setPoint(Point point) { answer_.point = point; }
    void setMore(bool more) { answer_.more = more; }
    void setEnding(Cover ending) { answer_.ending = ending; }
    /// Keeps what has been filled in, though a toggle has changed.
    void follow(const State& state) { state_ = state; }
    void setCover(FigureId figure, Cover cover) { state_[figure].cover = cover; }

private:
    int likeliestAttack() const;
    /// The enemy whom he last fired at, if that range stands, or else the nearest who seems to be in sight.
    void aim();
    /// An action for several figures starts with those who stand together.
    void gatherGroup();
    /// To a whole centimetre, where those are in use.
    void roundEstimate();

    Question question_;
    Answer answer_;
    int option_ = 0;
    int attack_ = none;
    bool untouched_ = true;
    bool distanceTyped_ = false;
    FigureSet hidden_;
    State state_;
};

/// Whether the option has a number to type.
bool hasNumbers(const Option& option);
/// Whether choosing the option leaves anything to fill in.
bool hasFields(const Option& option);

}  // namespace lonestar

#pragma once

#include "core/model/state.h"
#include "core/table/question.h"

namespace lonestar {

/// An answer while the player fills it in. It starts as the question's preset and keeps its fields consistent.
class AnswerDraft {
public:
    AnswerDraft() = default;
    AnswerDraft(Question question, const State& state);

    const Question& question() const { return question_; }
    const Answer& answer() const { return answer_; }
    const Option& option() const { return question_.options[option_]; }
    int optionIndex() const { return option_; }
    int presetIndex() const;

    /// The option's targets, the likeliest first.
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

private:
    Question question_;
    Answer answer_;
    int option_ = 0;
    bool distanceTyped_ = false;
    State state_;
};

/// Whether the option has a number to type.
bool hasNumbers(const Option& option);
/// Whether choosing the option leaves anything to fill in.
bool hasFields(const Option& option);

}  // namespace lonestar

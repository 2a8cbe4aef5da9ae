#include "app/screens/play/answer_draft.h"

#include <algorithm>
#include <utility>

#include "core/table/names.h"
#include "core/view/default_answer.h"

namespace lonestar {
namespace {

std::vector<double> rangesFrom(FigureId figure, const State& state) {
    std::vector<double> ranges(state.figures.size());
    for (FigureId other = 0; figure != nobody && other < state.count(); ++other)
        ranges[other] = state.range(figure, other);
    return ranges;
}

}  // namespace

bool hasNumbers(const Option& option) { return option.distance || option.most > 0 || option.point; }

bool hasFields(const Option& option) { return !option.targets.empty() || hasNumbers(option) || option.more; }

AnswerDraft::AnswerDraft(Question question, const State& state) : question_(std::move(question)), state_(state) {
    // Where the only alternative to ending the turn is one form, open on that form.
    const bool oneForm =
        question_.preset.verb == verbs::done && question_.options.size() == 2 && question_.options.front().most > 0;
    chooseOption(oneForm ? 0 : presetIndex());
}

int AnswerDraft::presetIndex() const {
    const Option* preset = question_.find(question_.preset);
    return preset ? static_cast<int>(preset - question_.options.data()) : 0;
}

std::vector<FigureId> AnswerDraft::targetsOf(const Option& option) const {
    std::vector<FigureId> targets(option.targets.begin(), option.targets.end());
    if (question_.kind == asks::range)
        std::ranges::sort(targets, {},
                          [this](FigureId id) { return std::pair(state_.range(question_.figure, id), id); });
    return targets;
}

bool AnswerDraft::fits(const Question& question, const State& state) const {
    return question == question_ && rangesFrom(question.figure, state) == rangesFrom(question.figure, state_);
}

void AnswerDraft::chooseOption(int index) {
    // Between "cover" and "wall", say, the measurement still holds.
    const bool measured = distanceTyped_ && question_.kind != asks::action;
    const double typed = answer_.distance;
    option_ = index;
    distanceTyped_ = false;
    answer_ = defaultAnswer(question_, option(), state_);
    // What must be declared all at once cannot be added to later, so the form starts at the most.
    if (option().more && index != presetIndex()) answer_.amount = option().most;
    if (measured && option().distance) setDistance(typed);
}

void AnswerDraft::setDistance(double inches) {
    answer_.distance = inches;
    distanceTyped_ = true;
}

void AnswerDraft::chooseTarget(FigureId figure, bool several) {
    FigureList& targets = answer_.targets;
    const auto place = std::find(targets.begin(), targets.end(), figure);
    if (!several || option().mostTargets == 1) {
        if (targets.size() == 1 && place != targets.end()) return;
        targets = {figure};
        if (!distanceTyped_) answer_.distance = defaultAnswer(question_, option(), state_, targets).distance;
    } else if (place == targets.end()) {
        if (std::ssize(targets) == option().mostTargets) targets.pop_back();
        targets.push_back(figure);
    } else if (targets.size() > 1) {
        targets.erase(place);
    }
}

void AnswerDraft::step(int direction) {
    const std::vector<FigureId> targets = targetsOf(option());
    const auto next =
        (answer_.targets.empty() ? -1 : std::ranges::find(targets, answer_.target()) - targets.begin()) + direction;
    if (next >= 0 && next < std::ssize(targets)) return chooseTarget(targets[next]);
    const int count = static_cast<int>(question_.options.size());
    chooseOption((option_ + direction + count) % count);
    if (const std::vector<FigureId> entered = targetsOf(option()); !entered.empty())
        chooseTarget(direction > 0 ? entered.front() : entered.back());
}

}  // namespace lonestar

#include "app/screens/play/answer_draft.h"

#include <algorithm>
#include <utility>

#include "core/referee/tape_referee.h"
#include "core/rules/common/choices.h"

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

AnswerDraft::AnswerDraft(Question question, const State& state)
    : question_(std::move(question)), ranges_(rangesFrom(question_.figure, state)) {
    if (question_.figure != nobody) {
        origin_ = state[question_.figure].at;
        ahead_ = state[question_.figure].facing;
    }
    for (const Option& each : question_.options) {
        const std::vector<FigureId> targets = targetsOf(each);
        const auto first =
            std::ranges::find_if(targets, [&](FigureId id) { return mayBeDefaultTarget(state, question_, each, id); });
        firstTargets_.push_back(first == targets.end() ? nobody : *first);
    }
    // Where the only alternative to ending the turn is one form, open on that form.
    const bool oneForm =
        question_.preset.verb == "done" && question_.options.size() == 2 && question_.options.front().most > 0;
    chooseOption(oneForm ? 0 : presetIndex());
}

int AnswerDraft::presetIndex() const {
    const Option* preset = question_.find(question_.preset);
    return preset ? static_cast<int>(preset - question_.options.data()) : 0;
}

std::vector<FigureId> AnswerDraft::targetsOf(const Option& option) const {
    std::vector<FigureId> targets(option.targets.begin(), option.targets.end());
    if (question_.kind == "range")
        std::ranges::sort(targets, {}, [this](FigureId id) { return std::pair(ranges_[id], id); });
    return targets;
}

bool AnswerDraft::fits(const Question& question, const State& state) const {
    return question == question_ && rangesFrom(question.figure, state) == ranges_;
}

void AnswerDraft::chooseOption(int index) {
    // Between "cover" and "wall", say, the measurement still holds.
    const bool measured = distanceTyped_ && question_.kind != "action";
    const double typed = answer_.distance;
    option_ = index;
    distanceTyped_ = false;
    prefill();
    if (measured && option().distance) setDistance(typed);
}

void AnswerDraft::setDistance(double inches) {
    answer_.distance = inches;
    distanceTyped_ = true;
}

void AnswerDraft::prefill() {
    const Option& chosen = option();
    if (&chosen == question_.find(question_.preset)) {
        answer_ = question_.preset;
        return;
    }
    answer_ = {.verb = chosen.verb,
               .weapon = chosen.weapon,
               .amount = std::clamp(1, chosen.least, std::max(chosen.least, chosen.most))};
    // What must be declared all at once cannot be added to later, so it starts at the most.
    if (chosen.more) answer_.amount = chosen.most;
    if (chosen.distance)
        answer_.distance = std::clamp(chosen.pace > 0 ? chosen.pace : question_.preset.distance, chosen.leastDistance,
                                      chosen.mostDistance);
    if (chosen.point) answer_.point = origin_;
    if (chosen.targets.empty() && chosen.leastDistance > 0 && chosen.pace == 0) {
        // A throw starts at full stretch, and not at the thrower's feet.
        if (chosen.distance) answer_.distance = chosen.mostDistance;
        if (chosen.point)
            answer_.point = clampedToTable(origin_ + ahead_ * chosen.mostDistance, {maxTableInches, maxTableInches});
    }
    if (firstTargets_[option_] != nobody) chooseTarget(firstTargets_[option_]);
}

void AnswerDraft::chooseTarget(FigureId figure, bool several) {
    FigureList& targets = answer_.targets;
    const auto place = std::find(targets.begin(), targets.end(), figure);
    if (!several || option().mostTargets == 1) {
        if (targets.size() == 1 && place != targets.end()) return;
        targets = {figure};
        prefillRange();
    } else if (place == targets.end()) {
        if (std::ssize(targets) == option().mostTargets) targets.pop_back();
        targets.push_back(figure);
    } else if (targets.size() > 1) {
        targets.erase(place);
    }
}

void AnswerDraft::prefillRange() {
    // With a pace, the distance is how far to move and not the range.
    if (option().distance && option().pace == 0 && !distanceTyped_)
        answer_.distance = offeredInches(ranges_[answer_.target()]);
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

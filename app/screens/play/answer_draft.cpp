#include "app/screens/play/answer_draft.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/files/preferences.h"
#include "app/words/actions.h"
#include "core/referee/estimates.h"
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

AnswerDraft::AnswerDraft(Question question, const Setup& setup, const State& state)
    : question_(std::move(question)), state_(state) {
    for (FigureId id = 0; id < state.count() && question_.figure != nobody && !state.onMap; ++id)
        hidden_[id] = state.isEnemy(question_.figure, id) && lonestar::seemsHidden(setup, state, question_.figure, id);
    // Where the only alternative to ending the turn is one form, open on that form.
    const bool oneForm =
        question_.preset.verb == verbs::done && question_.options.size() == 2 && question_.options.front().most > 0;
    attack_ = likeliestAttack();
    chooseOption(oneForm && question_.kind != asks::action ? 0 : presetIndex());
    // A result from his own book is not for us to guess.
    if (attack_ != none && habitOf(question_.options[attack_]).kind != ActionHabit::Kind::Result) {
        chooseOption(attack_);
        if (faultIn(question_, answer_) || (option().distance && hidden_[answer_.target()]))
            chooseOption(presetIndex());
    }
    untouched_ = true;
}

AnswerDraft::AnswerDraft(Question question, const Setup& setup, const State& state, Answer given)
    : AnswerDraft(std::move(question), setup, state) {
    option_ = static_cast<int>(question_.find(given) - question_.options.data());
    // With no points left, all that he can have to add is a shot that his move drew.
    const auto drawn = std::ranges::find_if(question_.options, &Option::byTargets);
    if (given.assumed && question_.points == 0 && drawn != question_.options.end()) {
        chooseOption(static_cast<int>(drawn - question_.options.begin()));
        return;
    }
    answer_ = std::move(given);
    answer_.assumed = false;
    untouched_ = !hasFields(option());
}

bool AnswerDraft::mayStrike(const Option& blow) const {
    constexpr double armsLength = 2;
    const FigureState& self = state_[question_.figure];
    return state_.onMap || std::ranges::any_of(blow.targets, [&](FigureId id) {
               return state_.hostile(question_.figure, id) &&
                      state_.range(question_.figure, id) <= armsLength + (self.moved ? self.doubt : 0);
           });
}

int AnswerDraft::likeliestAttack() const {
    if (question_.kind != asks::action || state_.onMap) return none;
    int best = none;
    for (int index = 0; index < std::ssize(question_.options); ++index) {
        const Option& option = question_.options[index];
        const ActionHabit::Kind kind = habitOf(option).kind;
        // The rules put a blow first where it is the likelier.
        if (best == none &&
            (kind == ActionHabit::Kind::Result || (kind == ActionHabit::Kind::Blow && index == 0 && mayStrike(option))))
            return index;
        if (kind == ActionHabit::Kind::Shot &&
            (best == none || option.mostDistance > question_.options[best].mostDistance))
            best = index;
    }
    return best;
}

void AnswerDraft::aim() {
    const FigureId figure = question_.figure;
    const FigureList seen =
        those(option().targets, [&](FigureId id) { return state_.isEnemy(figure, id) && !hidden_[id]; });
    if (seen.empty()) return;
    chooseTarget(std::ranges::min(seen, {}, [&](FigureId id) {
        const bool again = id == state_[figure].target && standingRange(state_, figure, id) != nullptr;
        return std::pair(!again, state_.range(figure, id));
    }));
}

void AnswerDraft::gatherGroup() {
    constexpr double together = 4;
    const FigureId first = answer_.target();
    if (first == nobody) return;
    FigureList near = option().targets;
    std::ranges::sort(near, {}, [&](FigureId id) { return std::pair(state_.range(first, id), id); });
    const auto close = std::ranges::count_if(near, [&](FigureId id) { return state_.range(first, id) <= together; });
    near.resize(std::min<std::size_t>(near.size(), std::clamp<std::ptrdiff_t>(close, 2, option().mostTargets)));
    answer_.targets = near;
}

void AnswerDraft::roundEstimate() {
    const Units units = playersUnits();
    if (!units.centimetres || state_.onMap || !option().distance || answer_.targets.empty()) return;
    const Measure* standing = standingRange(state_, question_.figure, answer_.target());
    if (standing == nullptr) answer_.distance = std::round(answer_.distance / units.toInches(1)) * units.toInches(1);
}

bool AnswerDraft::hasStrips(const Option& option) const {
    if (state_.onMap || option.ends) return false;
    const bool chosenByPlayer = question_.kind == asks::action || question_.kind == asks::activate;
    return option.distance || (chosenByPlayer && !option.targets.empty() && option.mostTargets == 1);
}

int AnswerDraft::presetIndex() const {
    const Option* preset = question_.find(question_.preset);
    return preset ? static_cast<int>(preset - question_.options.data()) : 0;
}

std::vector<FigureId> AnswerDraft::targetsOf(const Option& option) const {
    std::vector<FigureId> targets(option.targets.begin(), option.targets.end());
    if (hasStrips(option)) std::ranges::sort(targets);
    return targets;
}

bool AnswerDraft::fits(const Question& question, const State& state) const {
    return question == question_ && state.setupVersion == state_.setupVersion &&
           rangesFrom(question.figure, state) == rangesFrom(question.figure, state_);
}

void AnswerDraft::chooseOption(int index) {
    // Between "cover" and "wall", say, the measurement still holds.
    const bool measured = distanceTyped_ && question_.kind != asks::action;
    const double typed = answer_.distance;
    option_ = index;
    untouched_ = distanceTyped_ = false;
    answer_ = defaultAnswer(question_, option(), state_);
    // What must be declared all at once cannot be added to later, so the form starts at the most.
    if (option().verb == verbs::shoot) answer_.amount = option().most;
    if (question_.kind == asks::action && !state_.onMap && habitOf(option()).kind == ActionHabit::Kind::Shot) aim();
    if (question_.kind == asks::action && option().mostTargets > 1 && !option().distance) gatherGroup();
    roundEstimate();
    if (option().ends) answer_.ending = Cover::Open;
    if (measured && option().distance) setDistance(typed);
}

void AnswerDraft::setDistance(double inches) {
    answer_.distance = inches;
    distanceTyped_ = true;
}

void AnswerDraft::chooseTarget(FigureId figure, bool several) {
    untouched_ = false;
    FigureList& targets = answer_.targets;
    const auto place = std::find(targets.begin(), targets.end(), figure);
    if (!several || option().mostTargets == 1) {
        if (targets.size() == 1 && place != targets.end()) return;
        targets = {figure};
        if (!distanceTyped_) answer_.distance = defaultAnswer(question_, option(), state_, targets).distance;
        if (!distanceTyped_) roundEstimate();
    } else if (place == targets.end()) {
        if (std::ssize(targets) == option().mostTargets) targets.pop_back();
        targets.push_back(figure);
    } else if (targets.size() > 1) {
        targets.erase(place);
    }
}

void AnswerDraft::step(int direction) {
    if (const int ending = answer_.ending ? static_cast<int>(*answer_.ending) + direction : none;
        ending >= 0 && ending <= static_cast<int>(Cover::Wall)) {
        return setEnding(static_cast<Cover>(ending));
    }
    const std::vector<FigureId> targets = targetsOf(option());
    const auto next =
        (answer_.targets.empty() ? -1 : std::ranges::find(targets, answer_.target()) - targets.begin()) + direction;
    if (next >= 0 && next < std::ssize(targets)) return chooseTarget(targets[next]);
    const int count = static_cast<int>(question_.options.size());
    int index = (option_ + direction + count) % count;
    while (question_.kind == asks::action && habitOf(question_.options[index]).kind == ActionHabit::Kind::Typed)
        index = (index + direction + count) % count;
    chooseOption(index);
    if (const std::vector<FigureId> entered = targetsOf(option()); !entered.empty())
        chooseTarget(direction > 0 ? entered.front() : entered.back());
}

}  // namespace lonestar

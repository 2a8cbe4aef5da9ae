#include "core/view/default_answer.h"

#include <algorithm>

#include "core/referee/estimates.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

FigureList likeliestTarget(const Question& question, const Option& option, const State& state) {
    if (question.figure == nobody) return option.targets.empty() ? FigureList() : FigureList{option.targets.front()};
    FigureList likely;
    std::ranges::copy_if(option.targets, std::back_inserter(likely), [&](FigureId target) {
        return option.verb == verbs::menace || state[target].control != Control::Npc ||
               state[target].side == state[question.figure].side || state.hostile(question.figure, target);
    });
    if (likely.empty()) return {};
    return {*std::ranges::min_element(likely, {}, [&](FigureId target) {
        return std::pair(!state.isEnemy(question.figure, target), state.range(question.figure, target));
    })};
}

Answer blankAnswer(const Question& question, const Option& option, const State& state) {
    Answer answer{.verb = option.verb, .weapon = option.weapon};
    if (option.most > 0) answer.amount = std::clamp(1, option.least, option.most);
    // A throw starts at full stretch, and not at the thrower's feet.
    const bool thrown = option.targets.empty() && option.leastDistance > 0 && option.pace == 0;
    const double offered = thrown ? option.mostDistance : (option.pace > 0 ? option.pace : question.preset.distance);
    if (option.distance) answer.distance = std::clamp(offered, option.leastDistance, option.mostDistance);
    if (option.point && question.figure != nobody) {
        const FigureState& self = state[question.figure];
        answer.point = clampedToTable(self.at + self.facing * (thrown ? offered : 0), {maxTableInches, maxTableInches});
    }
    return answer;
}

}  // namespace

Answer defaultAnswer(const Question& question, const Option& option, const State& state, const FigureList& targets) {
    Answer answer = &option == question.find(question.preset) ? question.preset : blankAnswer(question, option, state);
    const FigureId offered = answer.target();
    if (!targets.empty() || offered == nobody)
        answer.targets = targets.empty() ? likeliestTarget(question, option, state) : targets;
    if (answer.target() == offered || question.figure == nobody) return answer;
    if (option.point) answer.point = state[answer.target()].at;
    // With a pace, the distance is how far to move and not the range.
    if (option.distance && option.pace == 0) {
        answer.distance = state.onMap ? state.range(question.figure, answer.target())
                                      : offeredRange(state, question.figure, answer.target());
    }
    return answer;
}

}  // namespace lonestar

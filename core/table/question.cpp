#include "core/table/question.h"

#include <algorithm>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

Fault faultInTargets(const Option& option, const FigureList& targets) {
    if (option.targets.empty() && !targets.empty()) return Sentence{"takes-no-target", "That takes no target."};
    if (!option.targets.empty() && targets.empty()) return Sentence{"needs-target", "Name a target."};
    if (std::ssize(targets) > option.mostTargets) {
        return option.mostTargets > 1 ? Sentence{"too-many-targets", "Name at most %1 targets.", option.mostTargets}
                                      : Sentence{"one-target-only", "Name at most 1 target."};
    }
    for (const FigureId target : targets) {
        if (std::ranges::count(option.targets, target) == 0)
            return Sentence{"not-a-target", "That figure cannot be chosen here."};
        if (std::ranges::count(targets, target) > 1) return Sentence{"target-twice", "A figure is named twice."};
    }
    return {};
}

bool between(double value, double least, double most) { return value >= least && value <= most; }

}  // namespace

const Option* Question::find(const Answer& answer) const {
    const auto found = std::ranges::find_if(
        options, [&](const Option& option) { return option.verb == answer.verb && option.weapon == answer.weapon; });
    return found == options.end() ? nullptr : &*found;
}

Fault faultIn(const Question& question, const Answer& answer) {
    const Option* option = question.find(answer);
    if (option == nullptr) return Sentence{"not-possible-now", "\"%1\" is not possible now.", answer.verb};
    if (Fault fault = faultInTargets(*option, answer.targets)) return fault;
    const Point spot = answer.point.value_or(Point{});
    if (!std::isfinite(answer.distance + spot.x + spot.y))
        return Sentence{"answer-not-finite", "That is not a number."};
    if (option->distance && !between(answer.distance, option->leastDistance, option->mostDistance)) {
        return Sentence{"distance-out-of-range", "The distance must be from %1 to %2 inches.", option->leastDistance,
                        option->mostDistance};
    }
    if (option->most > 0 && !between(answer.amount, option->least, option->most))
        return Sentence{"amount-out-of-range", "The number must be from %1 to %2.", option->least, option->most};
    if (option->point && !(answer.point && isOnTable(spot, {maxTableInches, maxTableInches})))
        return Sentence{"needs-spot", "Give a spot on the table."};
    if (answer.more && !option->more) return Sentence{"nothing-more", "Nothing more can be declared with that."};
    if (answer.ending && !option->ends) return Sentence{"no-ending", "Only a move ends in cover or in the open."};
    return {};
}

}  // namespace lonestar

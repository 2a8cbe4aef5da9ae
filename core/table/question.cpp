#include "core/table/question.h"

#include <algorithm>
#include <sstream>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

std::string faultInTargets(const Option& option, const FigureList& targets) {
    if (option.targets.empty()) return targets.empty() ? "" : "That takes no target.";
    if (targets.empty()) return "Name a target.";
    if (std::ssize(targets) > option.mostTargets) {
        return "Name at most " + std::to_string(option.mostTargets) +
               (option.mostTargets > 1 ? " targets." : " target.");
    }
    for (const FigureId target : targets) {
        if (std::ranges::count(option.targets, target) == 0) return "That figure cannot be chosen here.";
        if (std::ranges::count(targets, target) > 1) return "A figure is named twice.";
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

std::string faultIn(const Question& question, const Answer& answer) {
    const Option* option = question.find(answer);
    if (option == nullptr) return '"' + answer.verb + "\" is not possible now.";
    if (std::string fault = faultInTargets(*option, answer.targets); !fault.empty()) return fault;
    const Point spot = answer.point.value_or(Point{});
    if (!std::isfinite(answer.distance + spot.x + spot.y)) return "That is not a number.";
    std::ostringstream fault;
    if (option->distance && !between(answer.distance, option->leastDistance, option->mostDistance)) {
        fault << "The distance must be from " << option->leastDistance << " to " << option->mostDistance << " inches.";
    } else if (option->most > 0 && !between(answer.amount, option->least, option->most)) {
        fault << "The number must be from " << option->least << " to " << option->most << ".";
    } else if (option->point && !(answer.point && between(answer.point->x, 0, maxTableInches) &&
                                  between(answer.point->y, 0, maxTableInches))) {
        fault << "Give a spot on the table.";
    } else if (answer.more && !option->more) {
        fault << "Nothing more can be declared with that.";
    }
    return fault.str();
}

}  // namespace lonestar

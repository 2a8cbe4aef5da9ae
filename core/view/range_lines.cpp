#include "core/view/range_lines.h"

#include <algorithm>

#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

/// That weapon's ranges, or else those of the loaded one that reaches furthest.
std::vector<double> gunRanges(const Setup& setup, const State& state, FigureId figure, int weapon) {
    if (weapon != none) return setup.weaponKind(figure, weapon).ranges;
    std::vector<double> longest;
    for (int slot = 0; slot < std::ssize(setup[figure].weapons) && !state[figure].unarmed; ++slot) {
        const WeaponKind& kind = setup.weaponKind(figure, slot);
        const bool loaded = kind.load == 0 || state[figure].ammo[slot].loaded > 0;
        if (loaded && !kind.ranges.empty() && (longest.empty() || kind.ranges.back() > longest.back()))
            longest = kind.ranges;
    }
    return longest;
}

}  // namespace

std::vector<double> rangeLines(const Setup& setup, const State& state, const Question& question, const Option& option,
                               FigureId target) {
    std::vector<double> lines;
    const FigureId shooter = option.byTargets ? target : question.figure;
    if (shooter == nobody || target == nobody) return lines;
    const RangeBands bands = setup.rules->rangeBands();
    if (state[shooter].control == Control::Acc && (question.kind == asks::range || option.byTargets))
        lines = bands.behaviour;
    for (const double range : gunRanges(setup, state, shooter, option.weapon)) {
        for (int times = 1; times <= bands.weaponMultiples; ++times) lines.push_back(range * times);
    }
    if (bands.pointBlank > 0 && option.weapon != none && setup.weaponKind(shooter, option.weapon).load > 0)
        lines.push_back(bands.pointBlank);
    if (state.visibility > 0) {
        std::erase_if(lines, [&](double line) { return line > state.visibility; });
        lines.push_back(state.visibility);
    }
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

}  // namespace lonestar

#include <algorithm>

#include "app/words/names.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/toggles.h"
#include "core/model/scenario.h"

namespace lonestar::lone_star {

QStringList Words::advice(const Setup& setup) {
    constexpr int usualMost = 12;
    constexpr int usualBystanders = 4;
    const auto count = [&](Control control) {
        return std::ranges::count(setup.start.figures, control, &FigureState::control);
    };
    const auto mine = count(Control::Human);
    const auto theirs = count(Control::Acc);
    QStringList advice;
    if (mine > 0 && theirs <= mine)
        advice << tr("Lone Star 7.2 suggests that the opponents outnumber you, by one or two.");
    if (mine > 0 && theirs > mine + 2) {
        advice << tr("The opponents outnumber you by %1. Lone Star 7.2 suggests at most two, unless they are of lower "
                     "classes.")
                      .arg(theirs - mine);
    }
    if (count(Control::Npc) > usualBystanders) advice << tr("Lone Star 7.2 finds four bystanders enough.");
    if (setup.start.count() > usualMost)
        advice << tr("Lone Star 7.1 finds ten to twelve figures in all the most comfortable.");
    return advice;
}

std::vector<SheetToggle> Words::toggles(const Setup& setup, const State& state, FigureId figure, Uses uses) {
    const FigureState& self = state[figure];
    std::vector<SheetToggle> toggles;
    if (!state.onMap) {
        if (uses.cover) toggles.push_back(coverToggle(Cover::Cover, state, figure));
        if (uses.lineOfFire) toggles.push_back(coverToggle(Cover::Wall, state, figure));
        toggles.push_back(flagToggle(tr("Woods"), state, figure, "woods"));
    }
    if (!state.onMap && uses.lineOfFire &&
        (self.aloft || std::ranges::any_of(setup.scenario->terrain, &TerrainPiece::roof)))
        toggles.push_back(flagToggle(tr("Roof"), state, figure, "aloft"));
    if (uses.lineOfFire) toggles.push_back(flagToggle(tr("Down"), state, figure, "down"));
    if (uses.horses) toggles.push_back(flagToggle(tr("Mounted"), state, figure, "mounted"));
    addStandingToggles(toggles, setup, state, figure);
    if (!state.onMap && self.control != Control::Human)
        toggles.push_back(flagToggle(tr("Hemmed in"), state, figure, "hemmed_in"));
    if (state.onMap || !uses.lineOfFire) return toggles;

    // Each click names the next bystander, and the last clears the line.
    FigureId next = nobody;
    for (FigureId other = state.count() - 1; other > self.inLine; --other) {
        if (other != figure && state.isBystander(figure, other)) next = other;
    }
    if (next != nobody || self.inLine != nobody) {
        const QString label =
            self.inLine == nobody ? tr("Line blocked") : tr("In line: %1").arg(labelOf(setup, self.inLine));
        toggles.push_back({label, self.inLine != nobody, {figure, "in_line", next}});
    }
    return toggles;
}

}  // namespace lonestar::lone_star

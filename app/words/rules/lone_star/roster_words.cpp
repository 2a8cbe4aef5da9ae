#include <algorithm>
#include <optional>

#include "app/words/names.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/toggles.h"
#include "core/model/scenario.h"

namespace lonestar::lone_star {
namespace {

/// Each click names the next bystander, and the last clears the line. Nothing if there is no bystander to name.
std::optional<SheetToggle> lineOfFireToggle(const Setup& setup, const State& state, FigureId figure) {
    const auto mayBlock = [&](FigureId other) {
        return other != nobody && other != figure && state.isBystander(figure, other);
    };
    // The referee, too, ignores one who has since fallen, left or joined the fight.
    const FigureId blocker = mayBlock(state[figure].inLine) ? state[figure].inLine : nobody;
    FigureId next = nobody;
    for (FigureId other = state.count() - 1; other > blocker; --other) {
        if (mayBlock(other)) next = other;
    }
    if (!state[figure].active() || (blocker == nobody && next == nobody)) return std::nullopt;

    const QString shooter = labelOf(setup, figure);
    const QStringList tip{
        blocker == nobody ? Words::tr("Set this when a bystander stands between %1 and the target.").arg(shooter)
                          : Words::tr("%1 stands between %2 and the target.").arg(labelOf(setup, blocker), shooter),
        Words::tr("An automatic figure that spares bystanders, such as a lawman, then holds its fire. If a shot is "
                  "fired, the bystander counts as attacked and may join the fight."),
        next == nobody ? Words::tr("Click to clear the line.")
                       : Words::tr("Click to put %1 in the line.").arg(labelOf(setup, next))};
    return SheetToggle{blocker == nobody ? Words::tr("Bystander in line of fire")
                                         : Words::tr("%1 in line of fire").arg(labelOf(setup, blocker)),
                       blocker != nobody,
                       {figure, "in_line", next},
                       tip.join('\n')};
}

}  // namespace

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
        toggles.push_back(woodsToggle(state, figure));
    }
    if (!state.onMap && uses.lineOfFire &&
        (self.aloft || std::ranges::any_of(setup.scenario->terrain, &TerrainPiece::roof)))
        toggles.push_back(flagToggle(tr("On the roof"), tr("The figure has climbed to a building’s flat roof."), state,
                                     figure, "aloft"));
    if (uses.lineOfFire)
        toggles.push_back(
            flagToggle(tr("Down"), tr("The figure lies flat, by choice or knocked down."), state, figure, "down"));
    if (uses.horses) toggles.push_back(mountedToggle(state, figure));
    addStandingToggles(toggles, setup, state, figure);
    if (!state.onMap && self.control != Control::Human) toggles.push_back(hemmedInToggle(state, figure));
    if (state.onMap || !uses.lineOfFire) return toggles;
    if (const auto line = lineOfFireToggle(setup, state, figure)) toggles.push_back(*line);
    return toggles;
}

}  // namespace lonestar::lone_star

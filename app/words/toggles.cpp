#include "app/words/toggles.h"

#include <QCoreApplication>

#include "app/words/narrator.h"
#include "core/table/table.h"

namespace lonestar {

SheetToggle flagToggle(const QString& label, const State& state, FigureId figure, bool FigureState::*flag) {
    return {label, state[figure].*flag, [=](State& next) { next[figure].*flag = !(next[figure].*flag); }};
}

SheetToggle coverToggle(Cover cover, const State& state, FigureId figure) {
    return {nameOf(cover), state[figure].cover == cover,
            [=](State& next) { next[figure].cover = next[figure].cover == cover ? Cover::Open : cover; }};
}

void addStandingToggles(std::vector<SheetToggle>& toggles, const Setup& setup, const State& state, FigureId figure) {
    const auto addIfEverSet = [&](const QString& label, bool FigureState::*flag) {
        if (state[figure].*flag || setup.start[figure].*flag) toggles.push_back(flagToggle(label, state, figure, flag));
    };
    addIfEverSet(QCoreApplication::translate("Toggles", "Asleep"), &FigureState::asleep);
    addIfEverSet(QCoreApplication::translate("Toggles", "Held"), &FigureState::held);
    addIfEverSet(QCoreApplication::translate("Toggles", "Unarmed"), &FigureState::unarmed);
    if (state[figure].engaged != nobody) {
        toggles.push_back(
            {QCoreApplication::translate("Toggles", "In melee"), true, [=](State& next) { disengage(next, figure); }});
    }
}

}  // namespace lonestar

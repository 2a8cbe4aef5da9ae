#include "app/words/toggles.h"

#include <QObject>

#include "app/words/narrator.h"
#include "core/model/figure_fields.h"

namespace lonestar {

SheetToggle flagToggle(const QString& label, const State& state, FigureId figure, const char* field) {
    const bool on = figureField(state[figure], field).value();
    return {label, on, {figure, field, !on}};
}

SheetToggle coverToggle(Cover cover, const State& state, FigureId figure) {
    const bool on = state[figure].cover == cover;
    return {nameOf(cover), on, {figure, "cover", keywordOf(on ? Cover::Open : cover)}};
}

void addStandingToggles(std::vector<SheetToggle>& toggles, const Setup& setup, const State& state, FigureId figure) {
    const auto addIfEverSet = [&](const QString& label, const char* field) {
        const SheetToggle toggle = flagToggle(label, state, figure, field);
        if (toggle.on || flagToggle(label, setup.start, figure, field).on) toggles.push_back(toggle);
    };
    addIfEverSet(QObject::tr("Asleep"), "asleep");
    addIfEverSet(QObject::tr("Held"), "held");
    addIfEverSet(QObject::tr("Unarmed"), "unarmed");
    if (state[figure].engaged != nobody) {
        toggles.push_back({QObject::tr("In melee"), true, {figure, "engaged", nobody}});
    }
}

}  // namespace lonestar

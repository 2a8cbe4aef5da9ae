#include "app/words/toggles.h"

#include <QObject>

#include "app/words/narrator.h"
#include "core/model/figure_fields.h"

namespace lonestar {

SheetToggle flagToggle(const QString& label, const QString& tip, const State& state, FigureId figure,
                       const char* field) {
    const bool on = figureField(state[figure], field).value();
    return {label, on, {figure, field, !on}, tip};
}

SheetToggle coverToggle(Cover cover, const State& state, FigureId figure) {
    const bool on = state[figure].cover == cover;
    return {nameOf(cover),
            on,
            {figure, "cover", keywordOf(on ? Cover::Open : cover)},
            cover == Cover::Wall
                ? QObject::tr("The figure is behind a wall, or something as solid, as its enemy sees it.")
                : QObject::tr("The figure is partly hidden from its enemy, as by a fence, a barrel or a wagon.")};
}

SheetToggle woodsToggle(const State& state, FigureId figure) {
    return flagToggle(QObject::tr("Woods"), QObject::tr("The figure stands among trees. This counts apart from cover."),
                      state, figure, "woods");
}

SheetToggle mountedToggle(const State& state, FigureId figure) {
    return flagToggle(QObject::tr("Mounted"), QObject::tr("The figure is in the saddle, and moves as a rider."), state,
                      figure, "mounted");
}

SheetToggle hemmedInToggle(const State& state, FigureId figure) {
    return flagToggle(QObject::tr("Way may be blocked"),
                      QObject::tr("A crowd, a corner or the table’s edge may cut this figure’s moves short. While this "
                                  "is on, you are asked how each of its moves ends."),
                      state, figure, "hemmed_in");
}

void addStandingToggles(std::vector<SheetToggle>& toggles, const Setup& setup, const State& state, FigureId figure) {
    const auto addIfEverSet = [&](const QString& label, const QString& tip, const char* field) {
        const SheetToggle toggle = flagToggle(label, tip, state, figure, field);
        if (toggle.on || flagToggle(label, tip, setup.start, figure, field).on) toggles.push_back(toggle);
    };
    addIfEverSet(QObject::tr("Asleep"), QObject::tr("The figure takes no turn until it wakes."), "asleep");
    addIfEverSet(QObject::tr("Held back"), QObject::tr("The figure is on the table, but takes no turn until released."),
                 "held");
    addIfEverSet(QObject::tr("Unarmed"), QObject::tr("The figure cannot use the weapons on its sheet."), "unarmed");
    if (const FigureId foe = state[figure].engaged; foe != nobody) {
        toggles.push_back({QObject::tr("In melee"),
                           true,
                           {figure, "engaged", nobody},
                           QObject::tr("%1 is fighting %2 hand to hand. Click to part them.")
                               .arg(labelOf(setup, figure), labelOf(setup, foe))});
    }
}

}  // namespace lonestar

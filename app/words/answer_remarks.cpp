#include "app/words/answer_remarks.h"

#include <QObject>

#include "app/words/names.h"
#include "app/words/odds_wording.h"
#include "app/words/units.h"
#include "core/referee/estimates.h"
#include "core/table/names.h"

namespace lonestar {

QString objectionTo(const Answer& draft, const Option& option, const Units& units) {
    if (!option.targets.empty() && draft.targets.empty()) return QObject::tr("Choose a target.");
    if (option.distance && draft.distance > option.mostDistance) {
        return (option.targets.empty() ? QObject::tr("Too far: at most %1.")
                                       : QObject::tr("Out of range: it reaches %1. Measure, and type the range."))
            .arg(units.distance(option.mostDistance));
    }
    if (option.distance && draft.distance < option.leastDistance) {
        return QObject::tr("Too near: at least %1.").arg(units.distance(option.leastDistance));
    }
    if (option.most > 0 && (draft.amount < option.least || draft.amount > option.most)) {
        return QObject::tr("The number must be from %1 to %2.").arg(option.least).arg(option.most);
    }
    return {};
}

QStringList remarksOn(const Answer& draft, const Option& option, const PlayerView& game, const Units& units) {
    constexpr double armsLength = 2;
    const Question& question = *game.question();
    const State& state = game.state();
    QStringList remarks;
    // With no range to fill in, nothing else would show that a blow is aimed across the table.
    const FigureId target = draft.target();
    if (question.kind == asks::action && !state.onMap && !option.distance && target != nobody &&
        state.hostile(question.figure, target) && state.range(question.figure, target) > armsLength) {
        remarks << QObject::tr("%1 is about %2 away.")
                       .arg(labelOf(game.setup(), target),
                            units.distance(offeredRange(state, question.figure, target)));
    }
    for (const FigureOdds& odds : oddsFor(game, draft)) remarks << odds.line;
    if (option.more && !draft.more && draft.amount < option.most) {
        remarks << QObject::tr("These are the turn’s only shots.");
    }
    return remarks;
}

}  // namespace lonestar

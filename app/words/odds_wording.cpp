#include "app/words/odds_wording.h"

#include <QCoreApplication>

#include "app/words/names.h"
#include "app/words/wording.h"
#include "core/rules/nerve/events.h"

namespace lonestar {

QString percentage(double chance) {
    constexpr double roundingError = 1e-12;
    const int percent = qRound(chance * 100);
    QString number = QString::number(percent);
    if (percent == 0 && chance > 0) number = "<1";
    if (percent == 100 && chance < 1 - roundingError) number = ">99";
    return QCoreApplication::translate("Odds", "%1\u00a0%").arg(number);
}

std::vector<FigureOdds> oddsFor(const PlayerView& game, const Answer& draft) {
    const Setup& setup = game.setup();
    std::vector<FigureOdds> all;
    for (const Chance& chance : game.odds(draft)) {
        const QString of = chance.of == nerve::surrenderChance ? QCoreApplication::translate("Odds", "surrenders")
                                                               : wordingOf(setup).chance(chance, setup);
        const QString text = of + (!of.isEmpty() && of.back().isDigit() ? ": " : " ") + percentage(chance.value);
        if (all.empty() || chance.figure != all.back().figure) all.push_back({chance.figure});
        FigureOdds& odds = all.back();
        odds.text += (odds.text.isEmpty() ? "" : " · ") + text;
        odds.line = odds.figure == nobody ? odds.text : labelOf(setup, odds.figure) + ": " + odds.text;
    }
    return all;
}

}  // namespace lonestar

#include "app/screens/balance/balance_words.h"

#include <QLocale>
#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/drawing/theme/theme.h"
#include "app/words/names.h"
#include "app/words/odds_wording.h"
#include "app/words/simulation_words.h"
#include "app/words/telling.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

Share shareOfWinners(const Forecast& forecast, const OutcomeCount& outcome) {
    const std::vector<Side>& sides = forecast.setup->sides;
    const State known = knownState(*forecast.setup, forecast.start);
    QStringList names;
    Share share{.estimate = forecast.result.estimate(outcome.games)};
    for (SideId side = 0; side < std::ssize(sides); ++side) {
        if (!outcome.winners[side]) continue;
        if (names.isEmpty()) share.side = side;
        // The briefing shows these too.
        names << (isSecretSide(*forecast.setup, known, side) ? BalanceWords::tr("Somebody else")
                                                             : QString::fromStdString(sides[side].name));
    }
    share.ownColour = sides[share.side].colour;
    share.label =
        outcome.grade == Grade::MarginalWin ? BalanceWords::tr("%1, marginal").arg(listOf(names)) : listOf(names);
    return share;
}

}  // namespace

QColor Share::colour() const {
    const theme::Colours& c = theme::colours();
    return kind == Kind::Side ? theme::sideColour(ownColour, side) : kind == Kind::Tie ? c.brass : c.wash;
}

QString BalanceWords::interval(const Estimate& estimate) {
    const int decimals = estimate.high - estimate.low < 0.04 ? 1 : 0;
    return QLocale().toString(estimate.low * 100, 'f', decimals) + "–" +
           QLocale().toString(estimate.high * 100, 'f', decimals);
}

QString BalanceWords::games(std::int64_t count) { return tr("%L1 games").arg(static_cast<qlonglong>(count)); }

QString BalanceWords::headline(const Forecast& forecast) {
    const SimulationResult& result = forecast.result;
    if (result.stalls()) return SimulationWords::stalled(result);
    const SideId player = playerSide(forecast.start);
    if (player == none) {
        const Share likeliest =
            std::ranges::max(outcomes(forecast), {}, [](const Share& share) { return share.estimate.share; });
        return tr("Likeliest: %1, %2").arg(likeliest.label, percentage(likeliest.estimate.share));
    }
    const Chances chances = Chances::of(result, player);
    const double score = chances.score();
    const QString verdict = score >= 0.85  ? tr("a walkover")
                            : score >= 0.6 ? tr("an easy game")
                            : score > 0.4  ? tr("a fair fight")
                            : score > 0.15 ? tr("a hard game")
                                           : tr("long odds");
    const auto share = [&](std::int64_t games) { return percentage(result.estimate(games).share); };
    // A verdict that rests on many games without a winner says so.
    constexpr int oneIn = 5;
    if (oneIn * (chances.ties + chances.unfinished) < chances.games) {
        return tr("You win %1: %2").arg(share(chances.wins), verdict);
    }
    return chances.ties >= chances.unfinished
               ? tr("You win %1 and tie %2: %3").arg(share(chances.wins), share(chances.ties), verdict)
               : tr("You win %1, and %2 are unfinished: %3")
                     .arg(share(chances.wins), share(chances.unfinished), verdict);
}

QString BalanceWords::chances(const Chances& chances) {
    const QString wins = percentage(Estimate::of(chances.wins, chances.games).share);
    const double ties = Estimate::of(chances.ties, chances.games).share;
    return ties < 0.02 ? tr("You win %1").arg(wins) : tr("You win %1 and tie %2").arg(wins, percentage(ties));
}

QString BalanceWords::name(Difficulty difficulty) {
    return difficulty == Difficulty::Easy ? tr("Easy") : difficulty == Difficulty::Fair ? tr("Fair") : tr("Hard");
}

QString BalanceWords::changes(const std::vector<Tweak>& tweaks) {
    QStringList sentences;
    std::vector<std::pair<const Tweak*, int>> newcomers;
    QStringList leftOut;
    for (const Tweak& tweak : tweaks) {
        const QString label = QString::fromStdString(tweak.label);
        const QString from = QString::fromStdString(tweak.from);
        const QString to = QString::fromStdString(tweak.to);
        if (tweak.kind == Tweak::Kind::OneMore) {
            // Later copies are modelled on earlier ones, which the roster does not have yet.
            if (newcomers.empty() || newcomers.back().first->to != tweak.to) newcomers.emplace_back(&tweak, 0);
            ++newcomers.back().second;
        } else if (tweak.kind == Tweak::Kind::OneFewer) {
            leftOut << label;
        } else {
            sentences << (from.isEmpty() ? tr("%1 gets a weapon: %2.").arg(label, to)
                                         : tr("%1: %2 in place of %3.").arg(label, to, from));
        }
    }
    QStringList added;
    for (const auto& [first, count] : newcomers) {
        const QString model = QString::fromStdString(first->label);
        added << (count == 1 ? tr("%1 (like %2)").arg(QString::fromStdString(first->to), model)
                             : tr("%1 more like %2").arg(QString::number(count), model));
    }
    if (!added.isEmpty()) sentences.prepend(tr("Add %1.").arg(listOf(added)));
    if (!leftOut.isEmpty()) sentences << tr("Leave out %1.").arg(listOf(leftOut));
    return sentences.join(' ');
}

std::vector<Share> BalanceWords::outcomes(const Forecast& forecast, MarginalWins marginal) {
    const SimulationResult& result = forecast.result;
    std::vector<OutcomeCount> wins;
    for (OutcomeCount outcome : result.outcomes) {
        if (marginal == MarginalWins::Together) outcome.grade = Grade::Win;
        const auto same = std::ranges::find_if(wins, [&](const OutcomeCount& other) {
            return other.winners == outcome.winners && other.grade == outcome.grade;
        });
        if (same == wins.end()) {
            wins.push_back(outcome);
        } else {
            same->games += outcome.games;
        }
    }
    const SideId player = std::max(playerSide(forecast.start), 0);
    std::vector<Share> shares;
    const auto addWins = [&](bool players) {
        for (const OutcomeCount& outcome : wins) {
            if (outcome.winners[player] == players) shares.push_back(shareOfWinners(forecast, outcome));
        }
    };
    addWins(true);
    if (result.ties > 0) shares.push_back({tr("Tie"), result.estimate(result.ties), Share::Kind::Tie});
    addWins(false);
    if (result.unfinished > 0) {
        shares.push_back({tr("Unfinished"), result.estimate(result.unfinished), Share::Kind::Unfinished});
    }
    return shares;
}

std::vector<Share> BalanceWords::survival(const Forecast& forecast) {
    const Setup& setup = *forecast.setup;
    std::vector<Share> shares;
    for (FigureId id = 0; id < forecast.start.count(); ++id) {
        const FigureState& figure = forecast.start[id];
        if (!figure.active() && figure.status != Status::Waiting) continue;
        shares.push_back({labelOf(setup, id), forecast.result.survival(id), Share::Kind::Side, figure.side,
                          setup.sides[figure.side].colour});
    }
    std::ranges::stable_sort(shares, {}, &Share::side);
    return shares;
}

QString BalanceWords::spoken(const std::vector<Share>& shares) {
    QStringList parts;
    for (const Share& share : shares) {
        parts << tr("%1: %2 (%3)").arg(share.label, percentage(share.estimate.share), interval(share.estimate));
    }
    return parts.join('\n');
}

}  // namespace lonestar

#include "app/drawing/report/report.h"

#include <QCoreApplication>
#include <algorithm>
#include <limits>
#include <map>

#include "app/drawing/report/round_column.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "app/words/nerve_words.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/nerve/plight.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

/// Reads the steps once, and then writes each part of the report.
class Reporter {
    Q_DECLARE_TR_FUNCTIONS(Reporter)

public:
    explicit Reporter(const PlayerView& game) : setup_(game.setup()), state_(game.state()) {
        for (const StepPtr& step : game.recentSteps(std::numeric_limits<int>::max() - 1)) {
            game_.add(step->events, step->after);
            for (const Passage& passage : narrate(setup_, *step, playersUnits())) {
                if (passage.story.size() <= (passage.plan ? 1 : 0)) continue;
                const QString actor = passage.figure == nobody ? QString() : name(passage.figure);
                columns_[std::max(passage.round, 1)].add(passage, actor);
            }
        }
        records_ = game_.figures;
        std::erase_if(records_,
                      [&](const FigureRecord& record) { return state_[record.figure].status == Status::Removed; });
        std::ranges::stable_sort(records_, {}, [&](const FigureRecord& record) { return state_[record.figure].side; });
    }

    void write(Report& report) const {
        report.records = records_;
        report.masthead = tr("The Lone Star Dispatch");
        report.edition = state_.outcome ? tr("Final edition") : tr("Extra! Round %1").arg(state_.round);
        report.headline = headline();
        report.standfirst = standfirst();
        report.mapCaption =
            state_.outcome ? tr("The ground as the smoke cleared.") : tr("The ground as we go to press.");
        if (!state_.onMap) report.mapCaption += ' ' + tr("Positions are our artist’s estimate.");
        for (const auto& [round, column] : columns_) {
            report.rounds.push_back({tr("Round %1").arg(round), roundHeadline(round), column.paragraphs()});
        }
        report.castTitle = tr("The cast and their fates");
        report.cast = {{tr("Name"), tr("Side"), tr("Fate"), tr("Shots"), tr("Hits"), tr("Wounds given"), tr("Felled")}};
        for (const FigureRecord& record : records_) {
            report.cast.push_back({name(record.figure), sideName(state_[record.figure].side), fateOf(record),
                                   QString::number(record.shots), QString::number(record.hits),
                                   QString::number(record.boxesDealt), QString::number(record.felled)});
        }
        report.honours = honours();
    }

private:
    QString name(FigureId figure) const { return labelOf(setup_, figure); }
    QString sideName(SideId side) const { return QString::fromStdString(setup_.sides[side].name); }

    QString headline() const {
        if (!state_.outcome) return game_.firstShotRound == 0 ? tr("Trouble brewing!") : tr("The fight rages on!");
        const QStringList winners = sideNames(setup_, state_.outcome->winners);
        if (state_.outcome->grade == Grade::Tie || winners.isEmpty()) return tr("Neither side carries the day!");
        return (state_.outcome->grade == Grade::Win ? tr("Victory for %1!") : tr("A narrow victory for %1!"))
            .arg(listOf(winners));
    }

    QString standfirst() const {
        int shots = 0;
        int fallen = 0;
        for (const FigureRecord& record : records_) {
            shots += record.shots;
            fallen += state_[record.figure].fallen() ? 1 : 0;
        }
        const QString fired = shots == 0   ? tr("Not a shot fired")
                              : shots == 1 ? tr("One shot fired")
                                           : tr("%1 shots fired").arg(shots);
        const QString toll = fallen == 0 ? tr("nobody fallen") : tr("%1 of %2 fallen").arg(fallen).arg(records_.size());
        const QString length = state_.round <= 1 ? tr("one round") : tr("%1 rounds").arg(state_.round);
        const QString reason = state_.outcome ? victoryReason(*state_.outcome, setup_, playersUnits()) : QString();
        const QString broken = reckoningText(nerve::reckoningOf(setup_, state_), setup_);
        return (reason + ' ' + tr("%1 and %2 in %3.").arg(fired, toll, length) + ' ' + broken).trimmed();
    }

    QString roundHeadline(int round) const {
        QStringList fallen;
        QStringList fled;
        QStringList taken;
        FigureId by = nobody;
        for (const FigureRecord& record : records_) {
            if (record.outInRound != round) continue;
            const bool fell = state_[record.figure].fallen();
            (fell ? fallen : (record.status == Status::Surrendered ? taken : fled)) << name(record.figure);
            if (fell && record.outBy != record.figure) by = record.outBy;
        }
        if (fallen.size() > 3) return tr("%1 fall in one round").arg(fallen.size());
        if (fallen.size() > 1) return tr("%1 fall").arg(listOf(fallen));
        if (fallen.size() == 1)
            return by == nobody ? tr("%1 falls").arg(fallen[0]) : tr("%1 falls to %2").arg(fallen[0], name(by));
        if (taken.size() > 1)
            return tr("%1 taken alive").arg(taken.size() > 3 ? QString::number(taken.size()) : listOf(taken));
        if (taken.size() == 1) return tr("%1 surrenders").arg(taken[0]);
        if (fled.size() > 1)
            return tr("%1 quit the field").arg(fled.size() > 3 ? QString::number(fled.size()) : listOf(fled));
        if (fled.size() == 1) return tr("%1 quits the field").arg(fled[0]);
        if (game_.firstBloodRound == round && game_.firstBloodBy != nobody)
            return tr("First blood to %1").arg(name(game_.firstBloodBy));
        return round == game_.firstShotRound ? tr("The first shots") : QString();
    }

    QString fateOf(const FigureRecord& record) const {
        const FigureState& figure = state_[record.figure];
        if (figure.hidden()) return state_.outcome ? tr("Never seen") : tr("Yet to be seen");
        if (figure.unseen) return tr("Whereabouts unknown");
        if (figure.status == Status::Waiting) return state_.outcome ? tr("Never arrived") : tr("Yet to arrive");
        if (figure.active()) {
            if (record.ran) return tr("On the run");
            if (figure.boxes() == 0) return tr("Unhurt");
            return figure.boxes() == 1 ? tr("1 wound") : tr("%1 wounds").arg(figure.boxes());
        }
        const QString round = QString::number(record.outInRound);
        if (figure.status == Status::Fled)
            return (record.ran ? tr("Ran away in round %1") : tr("Left the field in round %1")).arg(round);
        if (figure.status == Status::Surrendered) {
            return record.outBy == nobody ? tr("Surrendered in round %1").arg(round)
                                          : tr("Surrendered to %1 in round %2").arg(name(record.outBy), round);
        }
        const bool dead = figure.status == Status::Dead;
        if (record.outBy == nobody || record.outBy == record.figure) {
            return (dead ? tr("Killed in round %1") : tr("Laid low in round %1")).arg(round);
        }
        return (dead ? tr("Killed by %1 in round %2") : tr("Laid low by %1 in round %2"))
            .arg(name(record.outBy), round);
    }

    /// Each goes to those with the highest score above nothing, unless more than three share it.
    std::vector<Honour> honours() const {
        std::vector<Honour> awarded;
        const auto award = [&](const QString& title, const QString& feat, int (*score)(const FigureRecord&)) {
            int best = 0;
            QStringList names;
            for (const FigureRecord& record : records_) {
                if (score(record) > best) names.clear();
                best = std::max(best, score(record));
                if (best > 0 && score(record) == best) names << name(record.figure);
            }
            if (!names.isEmpty() && names.size() <= 3) awarded.push_back({title, listOf(names), feat.arg(best)});
        };
        award(tr("Most dangerous"), tr("%1 felled"), [](const FigureRecord& record) { return record.felled; });
        award(tr("Most persuasive"), tr("%1 taken alive"), [](const FigureRecord& record) { return record.prisoners; });
        award(tr("Surest shot"), tr("%1 % on the mark, of three shots or more"), [](const FigureRecord& record) {
            return record.shots < 3 ? 0 : qRound(100.0 * record.hits / record.shots);
        });
        award(tr("Freest with the powder"), tr("%1 gone wide"),
              [](const FigureRecord& record) { return record.shots - record.hits; });
        return awarded;
    }

    const Setup& setup_;
    const State& state_;
    GameRecord game_;
    std::vector<FigureRecord> records_;  ///< By side, without those removed.
    std::map<int, RoundColumn> columns_;
};

}  // namespace

Report makeReport(const PlayerView& game) {
    const Setup& setup = game.setup();
    Report report{.setup = game.sharedSetup(),
                  .state = game.state(),
                  .title = QString::fromStdString(setup.title),
                  .rules = QString::fromStdString(setup.ruleSet->name),
                  .background = paragraphsOf(playersUnits().inProse(setup.scenario->summary)),
                  .credit = wordingOf(setup).credit()};
    Reporter(game).write(report);
    return report;
}

}  // namespace lonestar

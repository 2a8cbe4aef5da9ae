#include "app/words/nerve_words.h"

#include <QCoreApplication>

#include "app/words/names.h"
#include "app/words/telling.h"
#include "core/model/keyword.h"
#include "core/model/rule_data.h"
#include "core/rules/nerve/plight.h"
#include "core/rules/nerve/tables.h"

namespace lonestar {
namespace {

constexpr const char* nerveTopic = "nerve";

class NerveWords {
    Q_DECLARE_TR_FUNCTIONS(NerveWords)

public:
    static void say(const nerve::Shaken& shaken, Telling& telling) {
        const QString side = QString::fromStdString(telling.setup.sides.at(shaken.side).name);
        const QString leader = telling.name(shaken.leader);
        const QString lost = QString::number(shaken.lost);
        const QString men = QString::number(shaken.men);
        if (shaken.lost == 0)
            return telling.outcome(tr("A test of nerve for %1: their leader, %2, is lost.").arg(side, leader));
        if (shaken.men == 0) return telling.outcome(tr("A test of nerve for %1, after their losses.").arg(side));
        telling.outcome(shaken.leader == nobody
                            ? tr("A test of nerve for %1: %2 of %3 are lost.").arg(side, lost, men)
                            : tr("A test of nerve for %1: %2 of %3 are lost, among them their leader, %4.")
                                  .arg(side, lost, men, leader));
    }

    static void say(const nerve::Tested& test, Telling& telling) {
        QStringList troubles;
        for (const nerve::Trouble trouble : test.troubles) troubles << nameOf(trouble);
        const QString die = QString::number(test.die);
        const QString roll =
            test.modifier == 0 ? die : tr("%1 %2 for further troubles").arg(die, signedNumber(test.modifier));
        const bool bySum = test.die + test.modifier >= test.needs;
        const QString verdict = !test.holds       ? tr("The nerve fails.")
                                : bySum           ? tr("Holds.")
                                : test.needs == 1 ? tr("That class always holds.")
                                                  : tr("A 6 always holds.");
        const Setup& setup = telling.setup;
        const std::string cell = "class." + setup.catalogue.classes[setup[test.figure].figureClass].id + ".nerve";
        telling.reason(tr("Nerve"),
                       tr("%1 (%2) rolls %3; %4 need %5. %6")
                               .arg(telling.name(test.figure), troubles.join(", "), roll,
                                    telling.className(test.figure), QString::number(test.needs), verdict) +
                           telling.source(cell),
                       nerveTopic, {{6, test.die}});
        telling.markReasonAsNamed();
    }

    static void say(const nerve::StoodFirm& firm, Telling& telling) {
        telling.outcome(
            (firm.figures.size() == 1 ? tr("%1 stands firm.") : tr("%1 stand firm.")).arg(telling.names(firm.figures)));
    }

    static void say(const nerve::Reacted& reacted, Telling& telling) {
        using enum nerve::Reaction;
        const QString name = telling.name(reacted.figure);
        const QString other = telling.name(reacted.other);
        const auto why = [&](const QString& text) {
            telling.reason(tr("Nerve"), text, nerveTopic);
            telling.markReasonAsNamed();
        };
        switch (reacted.reaction) {
        case Breaks: return telling.outcome(tr("%1 breaks, and will run for the nearest edge.").arg(name));
        case RunsOn: return why(tr("%1 has broken, and thinks only of getting away.").arg(name));
        case Covered: return why(tr("%1 is too near to %2 to run.").arg(name, other));
        case Caught: return why(tr("%1 cannot run from a melee with %2.").arg(name, other));
        case Trapped: return why(tr("%1 has no way off the table.").arg(name));
        case Calls: return telling.deed(reacted.figure, tr("calls on %1 to surrender").arg(other));
        case Refuses:
            return telling.outcome(tr("%1 refuses, and will not listen again until things get worse.").arg(name));
        }
    }

    static void say(const nerve::Reckoning& reckoning, Telling& telling) {
        telling.outcome(reckoningText(reckoning, telling.setup));
    }

private:
    static QString nameOf(nerve::Trouble trouble) {
        using enum nerve::Trouble;
        return wordFor(trouble, {{LeaderLost, tr("leader lost")},
                                 {HalfLost, tr("half the side lost")},
                                 {Alone, tr("alone")},
                                 {Wounded, tr("wounded")},
                                 {EmptyGun, tr("nothing loaded")},
                                 {Running, tr("on the run")}});
    }
};

}  // namespace

bool tellNerve(const Event& event, Telling& telling) {
    return tellAnyOf<nerve::Shaken, nerve::Tested, nerve::StoodFirm, nerve::Reacted, nerve::Reckoning>(
        event, [&](const auto& value) { NerveWords::say(value, telling); });
}

QString reckoningText(const nerve::Reckoning& reckoning, const Setup& setup) {
    QStringList sentences;
    const auto add = [&](const QString& sentence, const FigureList& figures) {
        if (!figures.empty()) sentences << sentence.arg(listOf(labelsOf(setup, {figures.data(), figures.size()})));
    };
    add(reckoning.asFallen ? NerveWords::tr("Taken alive, which counts the same as dead: %1.")
                           : NerveWords::tr("Taken prisoner: %1."),
        reckoning.prisoners);
    add(NerveWords::tr("Ran for it: %1."), reckoning.runaways);
    return sentences.join(' ');
}

Prompt captorPrompt(const Question& question, const Setup& setup, const Units& units) {
    const QString name = labelOf(setup, question.figure);
    return {NerveWords::tr("%1 breaks: is an enemy in sight within %2?").arg(name, units.distance(setup.nerve->reach)),
            NerveWords::tr("Continue"), NerveWords::tr("Name the nearest, who takes the surrender."),
            NerveWords::tr("%1 gives up to").arg(name)};
}

OptionText callText(const Setup& setup, const Units& units) {
    return {NerveWords::tr("Call for surrender within %1").arg(units.distance(setup.nerve->reach)),
            {},
            NerveWords::tr("An enemy in sight and that near takes a test of nerve.")};
}

void addNerveFacts(SheetFacts& facts, const Setup& setup, const State& state, FigureId figure) {
    const FigureState& self = state[figure];
    const bool prisoner = self.status == Status::Surrendered;
    if (!nerve::counts(setup, self) && !prisoner) return;
    const QString running = NerveWords::tr("Running");
    const QString handsUp = NerveWords::tr("Hands up");
    facts.counters << running << handsUp;
    if (self.active() && self.control == Control::Acc) {
        facts.toggles.push_back({running,
                                 self.nerve.broken,
                                 {figure, "running", !self.nerve.broken},
                                 NerveWords::tr("The figure’s nerve has broken, and it makes for the nearest edge.")});
    }
    if (self.active() || prisoner) {
        facts.toggles.push_back({handsUp,
                                 prisoner,
                                 {figure, "status", keywordOf(prisoner ? Status::Active : Status::Surrendered)},
                                 NerveWords::tr("The figure has surrendered, and is out of the fight.")});
    }
}

void addNerveRows(ReferenceTopic& topic, const Setup& setup) {
    if (topic.id != nerveTopic) return;
    topic.printed = setup.nerve != nullptr;
    for (const CatalogueItem& each : setup.catalogue.classes) {
        const double needs = std::get<double>(setup.data->find("class." + each.id + ".nerve")->value);
        topic.table.push_back(
            {QString::fromStdString(each.name), needs == 1 ? NerveWords::tr("always") : QString::number(needs) + '+'});
    }
}

}  // namespace lonestar

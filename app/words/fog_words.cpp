#include "app/words/fog_words.h"

#include <QCoreApplication>

#include "app/words/names.h"
#include "app/words/spots.h"
#include "core/model/scenario.h"
#include "core/rules/deployment_step.h"
#include "core/rules/start_zones.h"
#include "core/view/fog_events.h"

namespace lonestar {
namespace {

class FogWords {
    Q_DECLARE_TR_FUNCTIONS(FogWords)

public:
    static void say(const CameIntoSight& found, Telling& telling) {
        telling.announce((found.figures.size() == 1 ? tr("%1 comes into sight.") : tr("%1 come into sight."))
                             .arg(telling.names(found.figures)));
    }

    static void say(const WentOutOfSight& lost, Telling& telling) { telling.deed(lost.figure, tr("is lost to sight")); }

    static void say(const ShotsHeard& heard, Telling& telling) {
        if (heard.figure != nobody) return telling.deed(heard.figure, tr("fires at somebody out of sight"));
        telling.open(Passage::Kind::Upkeep);
        telling.announce(
            tr("Shooting is heard, %1.").arg(spotFromEdges(heard.at, telling.setup.tableSize, telling.units)));
    }

    static void say(const MindsUnseen& /*minds*/, Telling& telling) {
        telling.reason(tr("Why"), tr("It has to do with somebody whom you cannot see."), "fog");
    }

    static void say(const MarkersMoved& moved, Telling& telling) {
        QStringList numbers;
        for (const int number : moved.numbers) numbers << QString::number(number);
        telling.open(Passage::Kind::Upkeep);
        telling.announce((numbers.size() == 1 ? tr("Marker %1 moves.") : tr("Markers %1 move.")).arg(listOf(numbers)));
    }

    static void say(const MarkerLost& lost, Telling& telling) {
        telling.announce(tr("Marker %1 is turned over where you cannot see it.").arg(lost.number));
    }

    static void say(const CameOn& came, Telling& telling) {
        telling.meanwhile(tr("Now put the other figures on the table."));
        telling.reason(came.figure == nobody ? tr("A horse") : telling.name(came.figure),
                       spotFromEdges(came.at, telling.setup.tableSize, telling.units));
    }

    static QString zoneSentence(const StartZone& zone, const Setup& setup, const Units& units) {
        const QString where = zone.edge
                                  ? wordFor(*zone.edge, {{Edge::North, tr("the north edge")},
                                                         {Edge::East, tr("the east edge")},
                                                         {Edge::South, tr("the south edge")},
                                                         {Edge::West, tr("the west edge")}})
                                  : tr("the middle of %1").arg(QString::fromStdString(setup.places[zone.place].name));
        constexpr std::size_t mostNamed = 4;
        const QString side = QString::fromStdString(setup.sides[setup.start[zone.figures.front()].side].name);
        const QString who = zone.figures.size() <= mostNamed
                                ? listOf(labelsOf(setup, zone.figures))
                                : tr("Your %1 figures (%2)").arg(QString::number(zone.figures.size()), side);
        return tr("%1 may start anywhere within %2 of %3.").arg(who, units.distance(zone.reach), where);
    }

    static ReferenceTopic fogTopic() {
        return {.id = "fog",
                .title = tr("Fog on the map"),
                .source = tr("Ours"),
                .paragraphs = {
                    tr("The map shows a figure of another side only while one of your side can see it. A sleeper sees "
                       "nothing. The ground that none of them sees is shaded."),
                    tr("A dashed outline marks where an enemy was last seen, and a question mark where shooting was "
                       "heard. Each gives the round."),
                    tr("A turn that you do not see passes without a click, and the program rolls its dice. You are "
                       "always told who has fallen or left the table."),
                    tr("The other sides’ routes are never drawn. The whole story is told once the game is over. "
                       "Beside the miniatures you see every figure.")}};
    }

    static ReferenceTopic deploymentTopic(const Setup& setup, const Units& units) {
        const QString zones = zonesText(setup, units);
        return {.id = "deployment",
                .title = tr("Setting out your figures"),
                .source = tr("Ours"),
                .paragraphs = {tr("Before the first round you set out those of your figures that the scenario does not "
                                  "pin down. The other sides come on when you are done."),
                               zones.isEmpty() ? tr("This scenario leaves you no choice.") : zones}};
    }
};

}  // namespace

bool tellFog(const Event& event, Telling& telling) {
    return tellAnyOf<CameIntoSight, WentOutOfSight, ShotsHeard, MindsUnseen, MarkersMoved, MarkerLost, CameOn>(
        event, [&](const auto& value) { FogWords::say(value, telling); });
}

QString unseenText(const State& state, FigureId figure) {
    for (const Ghost& ghost : ghostsIn(state)) {
        if (ghost.figure == figure) return FogWords::tr("last seen in round %1").arg(ghost.round);
    }
    return FogWords::tr("unseen");
}

QString ghostLabel(const Ghost& ghost, const Setup& setup) {
    if (ghost.figure == nobody) return FogWords::tr("Heard, round %1").arg(ghost.round);
    return FogWords::tr("%1, round %2").arg(labelOf(setup, ghost.figure), QString::number(ghost.round));
}

QString ghostSentence(const Ghost& ghost, const Setup& setup, const Units& units) {
    const QString round = QString::number(ghost.round);
    const QString spot = spotFromEdges(ghost.at, setup.tableSize, units);
    if (ghost.figure == nobody) return FogWords::tr("Shooting was heard in round %1, %2.").arg(round, spot);
    return FogWords::tr("%1 was last seen in round %2, %3.").arg(labelOf(setup, ghost.figure), round, spot);
}

QString zonesText(const Setup& setup, const Units& units) {
    QStringList sentences;
    for (const StartZone& zone : startZones(setup)) sentences << FogWords::zoneSentence(zone, setup, units);
    return sentences.join(' ');
}

std::optional<Prompt> deploymentPrompt(const Question& question, const State& state) {
    if (question.kind == asks::comeOn) return Prompt{FogWords::tr("The others come on"), FogWords::tr("Begin")};
    if (question.kind != asks::deploy) return std::nullopt;
    return Prompt{
        FogWords::tr("Set out your figures"), FogWords::tr("Done"),
        state.onMap
            ? FogWords::tr("Drag them on the map. The others come on when you are done.")
            : FogWords::tr(
                  "You need not drag them on the sketch. When you are done, you are told where the others stand.")};
}

std::optional<OptionText> deploymentOption(const Question& question, const Option& option) {
    if (question.kind != asks::deploy) return std::nullopt;
    return OptionText{option.verb == verbs::put ? FogWords::tr("Put a figure at a spot") : FogWords::tr("Done")};
}

std::vector<ReferenceTopic> fogTopics(const Setup& setup, const Units& units) {
    std::vector<ReferenceTopic> topics;
    if (setup.scenario->surprises.deployment) topics.push_back(FogWords::deploymentTopic(setup, units));
    if (setup.scenario->surprises.fog) topics.push_back(FogWords::fogTopic());
    return topics;
}

}  // namespace lonestar

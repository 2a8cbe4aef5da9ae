#include <QObject>
#include <algorithm>

#include "app/words/event_words.h"
#include "app/words/fog_words.h"
#include "app/words/marker_words.h"
#include "app/words/narrator.h"
#include "app/words/special_phrases.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/model/scenario.h"
#include "core/rules/special/compiled.h"
#include "core/view/secrets.h"

// The part of special_wording.h that is read before the game.
namespace lonestar {
namespace {

/// How a figure starts, apart from where.
QStringList startingStates(const Setup& setup, const FigureState& figure) {
    QStringList states;
    if (figure.status == Status::Waiting)
        states << (figure.hidden() ? QObject::tr("hidden") : QObject::tr("off the table"));
    if (figure.mounted) states << QObject::tr("mounted");
    if (figure.asleep || figure.down) states << (figure.asleep ? QObject::tr("asleep") : QObject::tr("down"));
    if (figure.held) states << QObject::tr("held back");
    if (figure.unarmed) states << QObject::tr("unarmed");
    if (figure.cover != Cover::Open && !figure.hidden()) states << coverPhrase(figure.cover);
    if (figure.control == Control::Human) return states;
    if (figure.attitudeSet) states << nameOf(figure.attitude).toLower();
    if (figure.plan != none && !setup.scenario->surprises.fog) {
        states << QObject::tr("making for %1")
                      .arg(QString::fromStdString(setup.places[setup.plans[figure.plan].route.back()].name));
    }
    return states;
}

QString sideText(const Setup& setup, SideId side) {
    // Figures who start alike share a sentence.
    std::vector<std::pair<QStringList, QStringList>> groups;
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        const FigureState& figure = setup.start[id];
        if (figure.side != side || figure.status == Status::Removed) continue;
        const QStringList states = startingStates(setup, figure);
        if (states.isEmpty()) continue;
        auto group = std::ranges::find(groups, states, [](const auto& known) { return known.first; });
        if (group == groups.end()) group = groups.insert(group, {states, {}});
        group->second << labelOf(setup, id);
    }
    QStringList sentences;
    for (const auto& [states, figures] : groups)
        sentences << QObject::tr("%1: %2.").arg(listOf(figures), states.join(", "));
    return sentences.join(' ');
}

QString victoryProse(const VictoryEntry& victory, const Scenario& scenario, const Units& units) {
    return victory.text.empty() ? victorySentence(victory, scenario, units) : units.inProse(victory.text);
}

}  // namespace

std::vector<NamedText> specialRuleTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts;
    if (setup.start.visibility > 0) {
        texts.push_back(
            {QObject::tr("Poor light"),
             QObject::tr("Nobody can see or shoot beyond %1.").arg(units.distance(setup.start.visibility))});
    }
    if (setup.start.movement != 1) {
        texts.push_back(
            {QObject::tr("The going"),
             QObject::tr("Every move covers %1 % of its usual distance.").arg(qRound(setup.start.movement * 100))});
    }
    if (const QString zones = zonesText(setup, units); !zones.isEmpty())
        texts.push_back({QObject::tr("Setting out (ours)"), zones});
    for (const RuleEntry* rule : briefedRules(setup)) {
        texts.push_back({QString::fromStdString(rule->name),
                         rule->text.empty() ? ruleSentence(*rule, *setup.scenario, units) : units.inProse(rule->text)});
    }
    if (setup.scenario->surprises.events) texts.push_back(eventsBriefing());
    return texts;
}

std::vector<NamedText> deploymentTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts;
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        const QString text = sideText(setup, side);
        if (!text.isEmpty()) texts.push_back({QString::fromStdString(setup.sides[side].name), text});
    }
    if (!setup.start.markers.empty())
        texts.push_back({QObject::tr("Hidden markers (ours)"), markerSpots(setup.start.markers, units)});
    return texts;
}

NamedText victoryText(const VictoryEntry& victory, const Setup& setup, const Units& units) {
    return {victoryTitle(victory), victoryProse(victory, *setup.scenario, units)};
}

std::vector<NamedText> victoryTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts;
    SideSet mayWin;
    if (setup.script) {
        for (const special::Victory& victory : setup.script->victories) {
            const NamedText text = victoryText(*victory.entry, setup, units);
            const auto same = std::ranges::find(texts, text.name, &NamedText::name);
            if (same == texts.end()) {
                texts.push_back(text);
            } else {
                same->text += ' ' + QObject::tr("Or: %1").arg(text.text);
            }
            mayWin |= victory.winner.sides;
        }
    }
    const auto covered = [&](SideId side) { return setup.start.enemies[side].none() || mayWin[side]; };
    if (texts.empty() || !std::ranges::all_of(setup.start.figures, covered, &FigureState::side)) {
        texts.push_back({QObject::tr("Last side standing"), QObject::tr("A side wins when it has no enemy left.")});
    }
    return texts;
}

QString victoryReason(const Outcome& outcome, const Setup& setup, const Units& units) {
    const Scenario& scenario = *setup.scenario;
    if (outcome.victory < 0) return {};
    const auto index = static_cast<std::size_t>(outcome.victory);
    if (index < scenario.victories.size()) return victoryProse(scenario.victories[index], scenario, units);
    const std::size_t rule = index - scenario.victories.size();
    if (rule >= scenario.specialRules.size()) return {};
    return QObject::tr("The rule “%1” ends the game.").arg(QString::fromStdString(scenario.specialRules[rule].name));
}

}  // namespace lonestar

#include "core/rules/deployment_step.h"

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/rules/start_zones.h"
#include "core/table/event_codec.h"
#include "core/table/players_sight.h"
#include "core/table/table.h"

LONESTAR_EVENTS(lonestar, CameOn)

namespace lonestar {
namespace {

// Beside the miniatures, how far off the estimate of a figure is likely to be.
constexpr double doubtIfDragged = 0.5;
constexpr double doubtIfLeft = 3;

Question deploymentQuestion(const std::vector<StartZone>& zones, const State& state) {
    Option put{.verb = verbs::put, .point = true};
    for (const StartZone& zone : zones) {
        for (const FigureId id : zone.figures) {
            if (id < state.count() && state[id].active()) put.targets.push_back(id);
        }
    }
    Question question{.kind = asks::deploy, .options = {{verbs::done}}, .preset = {verbs::done}};
    if (!put.targets.empty()) question.options.insert(question.options.begin(), put);
    return question;
}

void putInZone(Table& table, FigureId id, Point wanted) {
    State& state = table.state;
    FigureState& figure = state[id];
    const Point from = figure.at;
    placeFigure(state, *table.setup.terrain, id, wanted);
    figure.facing = direction(figure.at, table.setup.tableSize * 0.5);
    figure.cover = Cover::Open;
    if (!state.onMap) figure.doubt = doubtIfDragged;

    const FigureEntry& entry = entryOf(table.setup, id);
    if (!entry.horse || entry.horseAt || figure.mounted || state.horses.empty()) return;
    Point& horse = *std::ranges::min_element(state.horses, {}, [&](Point each) { return distance(each, from); });
    horse = placeForHorse(*table.setup.terrain, figure.at);
}

/// The miniatures may stand anywhere in their zones, whatever the sketch shows.
void loosenEstimates(Table& table, const std::vector<StartZone>& zones) {
    const Point size = table.setup.tableSize;
    for (const StartZone& zone : zones) {
        for (const FigureId id : zone.figures) {
            FigureState& figure = table.state[id];
            figure.landmark = figure.at;
            figure.strayed = 0;
            if (figure.doubt == 0) figure.doubt = doubtIfLeft;
            if (!zone.edge) figure.strayed = distance(figure.at, table.setup.places[zone.place].at) + zone.reach;
            for (const Point corner : {Point{}, Point{size.x, 0}, Point{0, size.y}, size})
                figure.strayed =
                    std::max(figure.strayed, distance(figure.at, nearestInZone(table.setup, zone, corner)));
        }
    }
}

void bringOthersOn(Table& table, const FigureSet& hidden) {
    const State& state = table.state;
    const FigureList others = state.where([&](FigureId id) { return hidden[id] && state[id].active(); });
    if (others.empty()) return;
    for (const FigureId id : others) table.report(CameOn{id, state[id].at});
    for (const Point horse : state.horses) table.report(CameOn{nobody, horse});
    table.ask([] { return Question{.kind = asks::comeOn, .options = {{verbs::done}}, .preset = {verbs::done}}; });
}

}  // namespace

bool opensWithSettingOut(const Setup& setup) { return setup.scenario->surprises.fog || !startZones(setup).empty(); }

void playDeploymentStep(Table& table) {
    State& state = table.state;
    if (!table.playerPresent()) {
        state.settingOut = false;
        return;
    }
    const std::vector<StartZone> zones = startZones(table.setup);
    if (!zones.empty()) {
        const Answer answer = table.ask([&] { return deploymentQuestion(zones, state); });
        if (answer.verb == verbs::put) return putInZone(table, answer.target(), *answer.point);
    }
    const FigureSet hidden = outOfSight(table.setup, handedOver(table.setup, state));
    state.settingOut = false;
    if (state.onMap) return;
    loosenEstimates(table, zones);
    bringOthersOn(table, hidden);
}

Fault faultInDeployment(const Setup& setup, const Question& question, const Answer& answer) {
    constexpr double slack = 0.01;
    if (question.kind != asks::deploy || answer.verb != verbs::put) return {};
    const std::optional<StartZone> zone = startZoneOf(setup, answer.target());
    if (zone && distance(nearestInZone(setup, *zone, *answer.point), *answer.point) <= slack) return {};
    return Sentence{"outside-zone", "That spot is outside the zone in which %1 may start.",
                    setup[answer.target()].label};
}

}  // namespace lonestar

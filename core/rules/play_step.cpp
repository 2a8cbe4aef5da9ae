#include "core/rules/play_step.h"

#include "core/referee/estimates.h"
#include "core/rules/common/consequences.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/deployment_step.h"
#include "core/rules/markers/laying.h"
#include "core/rules/markers/moving.h"
#include "core/rules/markers/turning.h"
#include "core/rules/nerve/breaking.h"
#include "core/rules/nerve/plight.h"
#include "core/rules/special/script.h"
#include "core/table/events.h"
#include "core/table/table.h"
#include "core/table/traces.h"

namespace lonestar {
namespace {

/// Whether the game goes on.
bool scriptAt(Table& table, Moment moment) {
    if (table.setup.script) runScript(*table.setup.script, table, moment);
    return !table.state.outcome;
}

/// Whether the game goes on.
bool bothSidesStand(State& state) {
    if (const std::optional<Outcome> outcome = lastSideStanding(state)) state.outcome = *outcome;
    return !state.outcome;
}

/// Whether the game goes on.
bool judgeStep(Table& table) {
    State& state = table.state;
    return !state.outcome && scriptAt(table, Moment::AfterStep) &&
           (table.setup.ruleSet->judgesAtRoundEnd || bothSidesStand(state));
}

void reportEnd(Table& table) {
    table.report(GameEnded{*table.state.outcome});
    if (!table.listening()) return;
    const nerve::Reckoning reckoning = nerve::reckoningOf(table.setup, table.state);
    if (!reckoning.prisoners.empty() || !reckoning.runaways.empty()) table.report(reckoning);
}

void playUpkeep(Table& table) {
    State& state = table.state;
    // Without this a round in which everyone sleeps would run on unseen, perhaps for ever.
    if (!state.answered) table.pause(nobody);
    if (state.round > 0) markers::moveAll(table);
    if (!scriptAt(table, state.round == 0 ? Moment::Start : Moment::RoundEnd)) return;
    if (state.round == 0) markers::deal(table);
    if (state.round > 0 && table.setup.ruleSet->judgesAtRoundEnd && !bothSidesStand(state)) return;
    ++state.round;
    state.answered = false;
    state.blows.clear();
    for (FigureState& figure : state.figures) figure.acted = figure.moved = false;
    table.report(RoundBegan{state.round});
    if (!scriptAt(table, Moment::RoundStart)) return;
    if (table.setup.traces && state.onMap) noteAllSightings(table);
    table.setup.rules->beginRound(table);
}

/// A melee has two sides to it, whichever of them the player corrected.
void settleMelees(const State& before, State& after) {
    const FigureList joiners = after.where(
        [&](FigureId id) { return after[id].engaged != before[id].engaged && after[id].engaged != nobody; });
    for (FigureId id = 0; id < after.count(); ++id) {
        const FigureId left = before[id].engaged;
        if (left != nobody && after[id].engaged == nobody && after[left].engaged == before[left].engaged)
            disengage(after, id);
    }
    for (const FigureId id : joiners) {
        const FigureId opponent = after[id].engaged;
        // Anything else is refused as a broken invariant.
        if (opponent < 0 || opponent >= after.count() || !after[opponent].active() || !after[id].active()) continue;
        if (after[opponent].engaged == nobody) after[opponent].engaged = id;
    }
}

}  // namespace

void playStep(Table& table) {
    if (table.state.settingOut) return playDeploymentStep(table);
    const Rules& rules = *table.setup.rules;
    table.afterMove = table.state.markers.empty() ? nullptr : markers::turnOverThoseDue;
    if (table.state.round == 0 || rules.roundOver(table.state)) {
        playUpkeep(table);
    } else {
        rules.step(table);
    }
    closeStep(table);
}

void closeStep(Table& table) {
    State& state = table.state;
    if (state.settingOut && !state.outcome) return;
    if (!state.markers.empty()) markers::turnOverThoseDue(table);
    // Nobody tests his nerve in a game that is over, and a surrender may end one.
    if (judgeStep(table) && table.setup.nerve && state.round > 0 && nerve::testSides(table)) judgeStep(table);
    table.setup.rules->afterStep(table);
    if (state.outcome) reportEnd(table);
}

void settleCorrection(const Setup& setup, const State& before, State& after) {
    settleMelees(before, after);
    setup.rules->settle(before, after);
    for (FigureId id = 0; id < after.count(); ++id) {
        FigureState& figure = after[id];
        // A fact that is said shifts only the estimate.
        if ((figure.at != before[id].at && after.memory == before.memory) || after.onMap != before.onMap) {
            figure.landmark = figure.at;
            figure.strayed = figure.doubt = 0;
            forgetMeasures(after, id);
        }
        nerve::settleNerve(before[id], figure);
        if (figure.attitude != before[id].attitude) forgetGoal(after, id);
        if (figure.status == before[id].status) continue;
        after.outcome.reset();
        if (!figure.active()) leaveFight(after, id);
    }
    if (after.enemies != before.enemies) after.outcome.reset();
}

}  // namespace lonestar

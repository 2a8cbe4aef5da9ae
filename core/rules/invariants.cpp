#include <algorithm>

#include "core/model/playing_card.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"

namespace lonestar {
namespace {

bool inRange(double value, double least, double most) { return value >= least && value <= most; }
bool isSane(Point point) { return inRange(point.x, -1e6, 1e6) && inRange(point.y, -1e6, 1e6); }
bool isFigureOrNobody(const State& state, FigureId id) { return inRange(id, nobody, state.count() - 1); }

bool memoryFits(const State& state, const ScriptMemory& start) {
    const ScriptMemory& memory = state.memory;
    const auto carried = [&](const ItemMemory& item) { return isFigureOrNobody(state, item.carrier); };
    return memory.rules.size() == start.rules.size() && memory.items.size() == start.items.size() &&
           memory.facts.size() == start.facts.size() && std::ranges::all_of(memory.items, carried);
}

Fault violationInFigure(const Setup& setup, const State& state, FigureId id) {
    const FigureState& figure = state[id];
    const std::string& label = setup[id].label;
    if (!isSane(figure.at) || !isSane(figure.facing) || !inRange(figure.doubt, 0, 1e9))
        return Sentence{"figure-nowhere", "%1 is nowhere.", label};
    if (figure.side < 0 || figure.side >= std::ssize(state.enemies))
        return Sentence{"figure-sideless", "%1 has no side.", label};
    for (const FigureId other :
         {figure.engaged, figure.grudge, figure.target, figure.inLine, figure.temper.attackedBy}) {
        if (!isFigureOrNobody(state, other) || other == id)
            return Sentence{"figure-reference", "%1 refers to no other figure.", label};
    }
    if (figure.plan < none || figure.plan >= std::ssize(setup.plans) || figure.waypoint < 0)
        return Sentence{"figure-plan", "%1 has no such plan.", label};
    if (figure.rules.type() != setup.start[id].rules.type())
        return Sentence{"figure-rule-set", "%1 belongs to another rule set.", label};
    if (!inRange(figure.temper.heldDie, 0, 6)) return Sentence{"figure-die", "%1 holds an impossible die.", label};
    if (figure.nerve.broken && !setup.nerve)
        return Sentence{"figure-nerveless", "%1 cannot be set running, since this game is played without nerve.",
                        label};
    if (!inRange(figure.card, 0, maxFigures + PlayingCard::inPack))
        return Sentence{"figure-card", "%1 has no such card.", label};
    for (int area = 0; area < maxAreas; ++area) {
        if (!inRange(figure.wounds[area], 0, setup[id].boxes[area]))
            return Sentence{"figure-wounds", "%1 has more wounds than boxes.", label};
    }
    for (int slot = 0; slot < std::ssize(setup[id].weapons); ++slot) {
        const Ammo& ammo = figure.ammo[slot];
        if (!inRange(ammo.loaded, 0, setup.weaponKind(id, slot).load) || !inRange(ammo.spare, 0, 1000)) {
            return Sentence{"figure-ammunition", "%1 has impossible ammunition.", label};
        }
    }
    return {};
}

bool markersFit(const Setup& setup, const State& state) {
    int last = 0;
    for (const Marker& marker : state.markers) {
        if (!inRange(marker.number, last + 1, maxMarkers) || !isOnTable(marker.at, setup.tableSize) ||
            !inRange(marker.side, 0, std::ssize(setup.sides) - 1.0) || !inRange(marker.strayed, 0, 1e6) ||
            !inRange(marker.plan, none, std::ssize(setup.plans) - 1.0) || marker.waypoint < 0)
            return false;
        last = marker.number;
    }
    return last > 0 || std::ranges::none_of(state.figures, &FigureState::hidden);
}

}  // namespace

Fault violationIn(const Setup& setup, const State& state) {
    if (state.figures.size() != setup.figures.size() || state.enemies.size() != setup.sides.size() ||
        state.rules.type() != setup.start.rules.type() || !memoryFits(state, setup.start.memory)) {
        return Sentence{"state-misfit", "The state does not fit the scenario."};
    }
    std::vector<FigureId> listed = state.order;
    std::ranges::sort(listed);
    if (!std::ranges::equal(listed, state.ids()))
        return Sentence{"roster-misfit", "The roster does not list each figure once."};
    const auto isSound = [&](const Measure& measure) {
        return inRange(measure.one, 0, state.count() - 1) && inRange(measure.other, 0, state.count() - 1) &&
               inRange(measure.inches, 0, 1e4);
    };
    const auto isSoundTrace = [&](const Trace& trace) {
        return inRange(trace.side, 0, std::ssize(setup.sides) - 1) && inRange(trace.figure, 0, state.count() - 1) &&
               isSane(trace.at);
    };
    if (!inRange(state.round, 0, 1e8) || !std::ranges::all_of(state.traces, isSoundTrace) ||
        !isFigureOrNobody(state, state.lastShooter) || !std::ranges::all_of(state.measures, isSound) ||
        !inRange(state.usualCover, 0, 1e4) || !inRange(state.movement, 0.01, 100) ||
        !std::ranges::all_of(state.horses, isSane)) {
        return Sentence{"table-numbers", "The table's numbers are impossible."};
    }
    if (!markersFit(setup, state)) return Sentence{"impossible-markers", "The hidden markers are impossible."};
    for (FigureId id = 0; id < state.count(); ++id) {
        if (Fault violation = violationInFigure(setup, state, id)) return violation;
    }
    return setup.rules->violation(state);
}

}  // namespace lonestar

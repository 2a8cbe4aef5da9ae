#include <algorithm>
#include <numeric>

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

std::string violationInFigure(const Setup& setup, const State& state, FigureId id) {
    const FigureState& figure = state[id];
    if (!isSane(figure.at) || !isSane(figure.facing)) return "is nowhere";
    if (figure.side < 0 || figure.side >= std::ssize(state.enemies)) return "has no side";
    for (const FigureId other :
         {figure.engaged, figure.grudge, figure.target, figure.inLine, figure.temper.attackedBy}) {
        if (!isFigureOrNobody(state, other) || other == id) return "refers to no other figure";
    }
    if (figure.plan < none || figure.plan >= std::ssize(setup.plans) || figure.waypoint < 0) return "has no such plan";
    if (figure.rules.type() != setup.start[id].rules.type()) return "belongs to another rule set";
    if (!inRange(figure.temper.heldDie, 0, 6)) return "holds an impossible die";
    if (!inRange(figure.card, 0, maxFigures + PlayingCard::inPack)) return "has no such card";
    for (int area = 0; area < maxAreas; ++area) {
        if (!inRange(figure.wounds[area], 0, setup[id].boxes[area])) return "has more wounds than boxes";
    }
    for (int slot = 0; slot < std::ssize(setup[id].weapons); ++slot) {
        const Ammo& ammo = figure.ammo[slot];
        if (!inRange(ammo.loaded, 0, setup.weaponKind(id, slot).load) || !inRange(ammo.spare, 0, 1000)) {
            return "has impossible ammunition";
        }
    }
    return {};
}

}  // namespace

std::string violationIn(const Setup& setup, const State& state) {
    if (state.figures.size() != setup.figures.size() || state.enemies.size() != setup.sides.size() ||
        state.rules.type() != setup.start.rules.type() || !memoryFits(state, setup.start.memory)) {
        return "The state does not fit the scenario.";
    }
    std::vector<FigureId> listed = state.order;
    std::ranges::sort(listed);
    std::vector<FigureId> everyone(state.figures.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    if (listed != everyone) return "The roster does not list each figure once.";
    if (!inRange(state.round, 0, 1e8) || !isFigureOrNobody(state, state.lastShooter) ||
        !inRange(state.movement, 0.01, 100) || !std::ranges::all_of(state.horses, isSane)) {
        return "The table's numbers are impossible.";
    }
    for (FigureId id = 0; id < state.count(); ++id) {
        const std::string violation = violationInFigure(setup, state, id);
        if (!violation.empty()) return setup[id].label + " " + violation + ".";
    }
    return setup.rules->violation(state);
}

}  // namespace lonestar

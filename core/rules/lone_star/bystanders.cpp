#include "core/rules/lone_star/bystanders.h"

#include <utility>

#include "core/referee/estimates.h"
#include "core/rules/common/consequences.h"
#include "core/rules/lone_star/consult.h"
#include "core/rules/lone_star/events.h"
#include "core/table/traces.h"
#include "core/terrain/measures.h"

namespace lonestar::lone_star {
namespace {

constexpr Die changeDie{"attitude-change", 6};
constexpr Die newAttitudeDie{"new-attitude", 10};
constexpr Die statusDie{"status", 6};

bool isCalmBystander(const FigureState& figure) {
    return figure.control == Control::Npc && figure.active() && figure.attitude != Attitude::Panic;
}

void rollClassAttitude(Table& table, const Tables& tables, int figureClass, FigureId roller) {
    AttitudeRolled rolled{.figureClass = figureClass, .needs = tables.attitudeChange};
    rolled.check = table.roll(changeDie, roller);
    if (rolled.check >= tables.attitudeChange) {
        rolled.die = table.roll(newAttitudeDie, roller);
        rolled.attitude = tables.classes[figureClass].attitudes[rolled.die - 1];
        for (FigureId id = 0; id < table.state.count(); ++id) {
            FigureState& figure = table.state[id];
            // One who has yet to come on shares it too, but has seen nothing to panic at.
            const bool expected = figure.control == Control::Npc && figure.status == Status::Waiting &&
                                  rolled.attitude != Attitude::Panic;
            if (table.setup[id].figureClass == figureClass && (isCalmBystander(figure) || expected) &&
                !figure.attitudeSet) {
                figure.attitude = rolled.attitude;
                if (rolled.attitude == Attitude::Panic) forgetGoal(table.state, id);
            }
        }
    }
    table.report(rolled);
}

/// The fighting side that is hostile to the attacker; the one that he was aiming at comes first, and one that has yet
/// to arrive last.
SideId opponentsOf(const Table& table, FigureId attacker, FigureId aimedAt) {
    const State& state = table.state;
    const auto opposes = [&](FigureId id) { return state[id].control != Control::Npc && state.hostile(attacker, id); };
    if (aimedAt != nobody && opposes(aimedAt)) return state[aimedAt].side;
    for (const Status status : {Status::Active, Status::Waiting}) {
        for (const FigureId id : state.ids()) {
            if (state[id].status == status && opposes(id)) return state[id].side;
        }
    }
    return none;
}

/// He keeps his card, and `acted`, so he gets no second turn.
void rollStatus(Table& table, StatusRolled rolled, FigureId aimedAt) {
    FigureState& bystander = table.state[rolled.figure];
    rolled.die = table.roll(statusDie, rolled.figure);
    rolled.changed = rolled.die >= rolled.needs;
    if (rolled.changed) {
        const SideId side = opponentsOf(table, rolled.by, aimedAt);
        if (side != none) {
            bystander.side = side;
            // He may have been at odds with one of them before.
            followPeace(table.state, SideSet().set(side), SideSet().set(side));
        }
        bystander.control = table.setup.sides[bystander.side].control == Control::Human ? Control::Human : Control::Acc;
        // 3.2: he now acts as his new status requires.
        bystander.plan = none;
        bystander.waypoint = 0;
        bystander.temper.attackedBy = nobody;
        bystander.attitudeSet = false;
    }
    rolled.side = bystander.side;
    rolled.control = bystander.control;
    table.report(rolled);
}

void provoke(State& state, FigureId figure, FigureId by) {
    // A bystander's own grudge may pass to another man, so his victim keeps one too.
    const bool known = state[by].control == Control::Npc ? state.enemies[state[figure].side][state[by].side]
                                                         : state.hostile(figure, by);
    if (!known && state[figure].side != state[by].side) state[figure].grudge = by;
}

/// As Referee::bystanderInLine has it on the map.
bool standsBetween(const FigureState& figure, const FigureState& from, const FigureState& to) {
    const Point way = direction(from.at, to.at);
    const double along = dot(way, figure.at - from.at);
    return figure.aloft == from.aloft && figure.aloft == to.aloft && along > 0 && along < distance(from.at, to.at) &&
           std::abs(cross(way, figure.at - from.at)) <= measures::baseWidth / 2;
}

/// A sheet names only one bystander in a line of fire, so the rest are a question.
FigureList othersInLine(Table& table, FigureId shooter, FigureId target, FigureId first) {
    Referee& referee = table.referee();
    const FigureList near = table.state.where([&](FigureId id) {
        return id != first && id != target && id != shooter && table.state.isBystander(shooter, id) &&
               referee.leastRange(shooter, id) <= referee.mostRange(shooter, target) + measures::baseWidth;
    });
    return referee.which({.kind = asks::alsoInLine, .figure = shooter, .other = target}, near,
                         [&](const State& state, Referee&, FigureId id) {
                             return standsBetween(state[id], state[shooter], state[target]);
                         });
}

}  // namespace

void beginRound(Table& table, const Tables& tables) {
    State& state = table.state;
    unsigned classesRolled = 0;
    for (FigureState& figure : state.figures) {
        figure.temper.heldDie = 0;
        // A bystander's starting attitude is for round 1, whether or not he gets a turn in it.
        if (state.round == 1 && isCalmBystander(figure)) figure.attitudeSet = false;
        const std::optional<Attitude> earlier = std::exchange(figure.temper.beforeStartled, std::nullopt);
        if (earlier && figure.attitude == Attitude::Defensive && !figure.attitudeSet) figure.attitude = *earlier;
    }
    for (FigureId id = 0; id < state.count(); ++id) {
        if (!isCalmBystander(state[id]) || state[id].temper.attackedBy == nobody) continue;
        rollStatus(table, {.figure = id, .by = state[id].temper.attackedBy, .needs = tables.attacked}, nobody);
    }
    for (FigureId id = 0; state.round > 1 && id < state.count(); ++id) {
        const int figureClass = table.setup[id].figureClass;
        if (!isCalmBystander(state[id]) || !state[id].alert() || (classesRolled >> figureClass & 1U) != 0) continue;
        classesRolled |= 1U << figureClass;
        rollClassAttitude(table, tables, figureClass, id);
    }
}

void menace(Table& table, const Tables& tables, FigureId bystander, FigureId by) {
    provoke(table.state, bystander, by);
    const StatusRolled rolled{.figure = bystander, .by = by, .menaced = true, .needs = tables.menaced};
    if (table.setup.statusChanges && tables.classOf(table.setup, bystander).answersMenace &&
        isCalmBystander(table.state[bystander])) {
        rollStatus(table, rolled, nobody);
    } else {
        table.report(rolled);
    }
}

void noteAttack(Table& table, const Tables& tables, FigureId attacker, FigureId target, FigureId aimedAt) {
    FigureState& attacked = table.state[target];
    attacked.asleep = false;
    if (table.setup.traces) noteFiredOn(table, attacker, target);
    provoke(table.state, target, attacker);
    if (!table.setup.statusChanges || !isCalmBystander(attacked) || attacked.animal) return;
    if (table.state[attacker].control == Control::Npc) return;
    // Someone already under attack rolls once a round, not once a shot.
    if (std::exchange(attacked.temper.attackedBy, attacker) != nobody) return;
    rollStatus(table, {.figure = target, .by = attacker, .needs = tables.attacked}, aimedAt);
}

void noteShot(Table& table, const Tables& tables, FigureId shooter, FigureId target) {
    noteAttack(table, tables, shooter, target);
    const FigureId inLine = table.referee().bystanderInLine(shooter, target);
    if (inLine == nobody) return;
    const FigureList others = othersInLine(table, shooter, target, inLine);
    noteAttack(table, tables, shooter, inLine, target);
    for (const FigureId other : others) noteAttack(table, tables, shooter, other, target);
}

FigureList bystandersAmong(const State& state, FigureId figure, const FigureList& others) {
    return those(others, [&](FigureId other) {
        return state[other].control == Control::Npc && !state[other].animal &&
               !state.enemies[state[figure].side][state[other].side];
    });
}

bool isIdleBystander(const State& state, FigureId figure) {
    return figure != nobody && isCalmBystander(state[figure]) && state[figure].engaged == nobody &&
           !hasEnemy(state, figure);
}

}  // namespace lonestar::lone_star

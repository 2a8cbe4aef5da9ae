#include "core/rules/special/conditions.h"

#include <algorithm>

#include "core/rules/lone_star/consult.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

constexpr double outOfReach = 1e9;

/// Calls `visit` for each figure that the condition measures to, until it returns true.
template <class Visit>
bool anyOther(const Condition& condition, const State& state, FigureId figure, const Cast& them, Visit visit) {
    const Group& of = condition.of;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (other == figure || !state[other].active()) continue;
        if ((of.names(state, other) || (of.enemies && state.hostile(figure, other))) && visit(other)) return true;
    }
    // "Them" may be the fallen, such as a man who has dropped the loot.
    return of.them && std::ranges::any_of(them, [&](FigureId other) { return other != figure && visit(other); });
}

bool isAt(const Place& place, Point point, Point tableSize) {
    if (!place.edge) return State::rounded(distance(point, place.at)) <= place.radius;
    const std::array gaps{point.y, tableSize.x - point.x, tableSize.y - point.y, point.x};
    return State::rounded(gaps.at(static_cast<std::size_t>(*place.edge))) <= place.radius;
}

bool passesGeometry(const Condition& condition, Table& table, FigureId id, const Cast& them) {
    const State& state = table.state;
    const double inches = condition.entry->inches.value_or(0);
    if (!state.onMap) {
        if (condition.fact.has(state, id)) return true;
        // Positions are estimates here, good only between two figures whose range the player has given.
        return condition.kind == ConditionKind::Within && anyOther(condition, state, id, them, [&](FigureId other) {
                   return (state[id].target == other || state[other].target == id) && state.range(id, other) <= inches;
               });
    }
    if (condition.kind == ConditionKind::At) {
        return isAt(table.setup.places[condition.place], state[id].at, table.setup.tableSize);
    }
    if (condition.kind == ConditionKind::Sees) {
        return !state[id].asleep &&
               anyOther(condition, state, id, them, [&](FigureId other) { return table.referee().sees(id, other); });
    }
    const double reach = (inches + 0.005) * (inches + 0.005);
    return anyOther(condition, state, id, them,
                    [&](FigureId other) { return squaredDistance(state[id].at, state[other].at) < reach; });
}

/// On the map cover depends on where the fire comes from, so it is taken from the nearest enemy.
bool isCovered(Table& table, FigureId id) {
    const State& state = table.state;
    if (!state.onMap) return state[id].cover != Cover::Open || state[id].woods || state[id].aloft;
    const FigureId enemy = lone_star::nearestEnemyAnywhere(state, id);
    return table.referee().inWoods(id) || (enemy != nobody && table.referee().cover(enemy, id) != Cover::Open);
}

bool passes(const Condition& condition, Table& table, FigureId id, const Cast& them) {
    using enum ConditionKind;
    const State& state = table.state;
    const FigureState& figure = state[id];
    const bool fallen = figure.fallen();
    switch (condition.kind) {
    case Standing: return figure.active();
    case Wounded: return fallen || figure.boxes() > 0;
    case Dead: return fallen;
    case Fled: return figure.status == Status::Fled;
    case Out: return fallen || figure.status == Status::Fled;
    case Waiting: return figure.status == Status::Waiting;
    case Moved: return figure.moved;
    case Mounted: return figure.active() && figure.mounted;
    case Down: return figure.active() && figure.down;
    case Covered: return figure.active() && isCovered(table, id);
    case Asleep: return figure.active() && figure.asleep;
    case Held: return figure.active() && figure.held;
    case Concealed: return figure.concealed;
    case Shot: return state.lastShooter == id;
    case Carrying: return state.marks[condition.mark] == id + 1;
    case Declared: return condition.fact.has(state, id);
    default: return passesGeometry(condition, table, id, them);
    }
}

template <class Visit>
void forEachMember(const Group& group, const State& state, const Cast& them, Visit visit) {
    const int count = state.count();
    for (FigureId id = 0; id < count; ++id) {
        const bool member = group.names(state, id) || (group.them && std::ranges::find(them, id) != them.end());
        if (member && state[id].status != Status::Removed) visit(id);
    }
}

template <class Visit>
void forEachCandidate(const Condition& condition, const State& state, const Cast& them, Visit visit) {
    const bool onTableOnly = isGeometric(condition.kind);
    forEachMember(condition.who, state, them, [&](FigureId id) {
        if (onTableOnly && !state[id].active()) return;
        if (!condition.skipped.exists() || !condition.skipped.has(state, id)) visit(id);
    });
}

/// Fills `found`, and gives the number tested.
int collect(const Condition& condition, Table& table, const Cast& them, Cast& found) {
    const bool wanted = !condition.entry->not_;
    int tested = 0;
    forEachCandidate(condition, table.state, them, [&](FigureId id) {
        ++tested;
        if (passes(condition, table, id, them) == wanted) found.push_back(id);
    });
    if (condition.kind == ConditionKind::Nearest && found.size() > 1) {
        const auto gap = [&](FigureId id) { return gapOf(condition, table.state, id, them); };
        found = {*std::ranges::min_element(found, {}, gap)};
    }
    return tested;
}

bool holdsForNobody(const Condition& condition, const State& state) {
    switch (condition.kind) {
    case ConditionKind::Round: return condition.span.contains(state.round);
    case ConditionKind::Shot: return state.lastShooter != nobody;
    case ConditionKind::Happened: return state.marks[condition.mark] != 0;
    default: return condition.fact.has(state, 0);
    }
}

bool rollPasses(const Condition& condition, const Rule& rule, Table& table, Cast& them) {
    const auto passed = [&](FigureId figure) {
        const int index = static_cast<int>(&condition - rule.conditions.data());
        return condition.span.contains(
            rollDice(condition.dice, rule, table, {.condition = index, .figure = figure}, condition.span));
    };
    if (!condition.counts) return passed(nobody);
    Cast found;
    for (const FigureId id : candidatesOf(condition, table.state, them)) {
        if (passed(id)) found.push_back(id);
    }
    them = found;
    return !found.empty();
}

}  // namespace

Cast membersOf(const Group& group, const State& state, const Cast& them) {
    Cast members;
    forEachMember(group, state, them, [&](FigureId id) { members.push_back(id); });
    return members;
}

SideSet sidesOf(const Group& group, const State& state, const Cast& them) {
    SideSet sides = group.sides;
    forEachMember(group, state, them, [&](FigureId id) { sides.set(state[id].side); });
    return sides;
}

Cast candidatesOf(const Condition& condition, const State& state, const Cast& them) {
    Cast candidates;
    forEachCandidate(condition, state, them, [&](FigureId id) { candidates.push_back(id); });
    return candidates;
}

Cast passing(const Condition& condition, Table& table, const Cast& them) {
    Cast found;
    collect(condition, table, them, found);
    return found;
}

double gapOf(const Condition& condition, const State& state, FigureId figure, const Cast& them) {
    double gap = outOfReach;
    anyOther(condition, state, figure, them, [&](FigureId other) {
        gap = std::min(gap, state.range(figure, other));
        return false;
    });
    return gap;
}

bool holds(const Condition& condition, Table& table, Cast& them) {
    if (!condition.counts) return holdsForNobody(condition, table.state) != condition.entry->not_;
    Cast found;
    const int tested = collect(condition, table, them, found);
    const int count = static_cast<int>(found.size());
    // A side with nobody left is "all out", but is not "all at the bank".
    const bool everyOne = count == tested && (tested > 0 || condition.kind == ConditionKind::Out);
    if (condition.entry->all ? !everyOne : !condition.span.contains(count)) return false;
    them = found;
    return true;
}

bool conditionsHold(const Rule& rule, Table& table, Cast& them) {
    return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
        return condition.kind == ConditionKind::Roll ? rollPasses(condition, rule, table, them)
                                                     : holds(condition, table, them);
    });
}

int rollDice(const Dice& dice, const Rule& rule, Table& table, RuleRolled report, Span needed) {
    report.total = dice.plus;
    for (int die = 0; die < dice.count; ++die) {
        const int face = table.roll({rule.purpose, dice.sides}, report.figure);
        report.total += face;
        if (table.listening()) report.dice.push_back(face);
    }
    report.rule = rule.index;
    report.sides = dice.sides;
    report.passed = needed.contains(report.total);
    if (dice.count > 0) table.report(report);
    return report.total;
}

}  // namespace lonestar::special

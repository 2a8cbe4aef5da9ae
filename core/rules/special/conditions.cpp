#include "core/rules/special/conditions.h"

#include <algorithm>

#include "core/rules/common/nearest.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

/// On the map cover depends on where the fire comes from, so it is taken from the nearest enemy.
bool isCovered(Table& table, FigureId id) {
    const State& state = table.state;
    if (!state.onMap) return state[id].cover != Cover::Open || state[id].woods || state[id].aloft;
    return table.referee().sheltered(id, nearestEnemyAnywhere(state, id));
}

/// A rout is no getaway for a side. But a man who is named, or who has the loot, has got away however he went.
bool hasGotAway(const Condition& condition, const State& state, FigureId id) {
    if (state[id].status != Status::Fled) return false;
    return !state[id].runaway() || condition.who.figures[id] ||
           std::ranges::count(state.memory.items, id, &ItemMemory::carrier) > 0;
}

bool passes(const Condition& condition, Table& table, FigureId id, const Subjects& them) {
    using enum ConditionKind;
    const State& state = table.state;
    const FigureState& figure = state[id];
    switch (condition.kind) {
    case Standing: return figure.active() || figure.hidden();
    case Wounded: return figure.fallen() || figure.boxes() > 0;
    case Dead: return figure.subdued();
    case Fled: return hasGotAway(condition, state, id);
    case Out: return figure.subdued() || figure.status == Status::Fled;
    case Waiting: return figure.status == Status::Waiting && !figure.hidden();
    case Moved: return figure.moved;
    case Mounted: return (figure.active() || figure.hidden()) && figure.mounted;
    case Down: return figure.active() && figure.down;
    case Covered: return figure.active() && isCovered(table, id);
    case Asleep: return figure.active() && figure.asleep;
    case Held: return figure.active() && figure.held;
    case Concealed: return figure.concealed;
    case Shot: return state.lastShooter == id;
    case Carrying: return state.memory.items[condition.item].carrier == id;
    case Declared: return condition.said(state, id);
    default: return knownToMeet(condition, table, id, them);
    }
}

bool isMember(const Group& group, const State& state, FigureId id, const Subjects& them) {
    const bool named = group.names(state, id) || (group.them && std::ranges::find(them, id) != them.end());
    return named && state[id].status != Status::Removed;
}

bool isCandidate(const Condition& condition, const State& state, FigureId id, const Subjects& them) {
    return isMember(condition.who, state, id, them) && (state[id].active() || !isGeometric(condition.kind)) &&
           (condition.onceFor == none || !state.memory.rules[condition.onceFor].done[id]);
}

/// Fills `found`, or with `all` gives up at the first who fails. `named`, if given, are those that the player says meet
/// the condition.
bool collect(const Condition& condition, Table& table, const Subjects& them, Subjects& found, const FigureList* named,
             bool all) {
    using enum ConditionKind;
    const State& state = table.state;
    const bool wanted = !condition.entry->not_;
    // Casualties are counted after every step, and most figures are none.
    const bool casualties = wanted && !all && named == nullptr &&
                            (condition.kind == Dead || condition.kind == Fled || condition.kind == Out);
    for (const FigureId id : state.ids()) {
        // A man under a marker is nowhere, so his side is not all at any place.
        if (all && wanted && state[id].hidden() && isGeometric(condition.kind) &&
            isMember(condition.who, state, id, them))
            return false;
        if ((casualties && state[id].active()) || !isCandidate(condition, state, id, them)) continue;
        const bool meets = named != nullptr ? std::ranges::count(*named, id) > 0 : passes(condition, table, id, them);
        if (meets == wanted) {
            found.push_back(id);
        } else if (all) {
            return false;
        }
    }
    if (condition.kind != Nearest || found.size() < 2) return true;
    found = {*std::ranges::min_element(found, {}, [&](FigureId id) { return gapOf(condition, state, id, them); })};
    return !all;
}

bool holdsForNobody(const Condition& condition, const State& state) {
    switch (condition.kind) {
    case ConditionKind::Round: return condition.span.contains(state.round);
    case ConditionKind::Shot: return state.lastShooter != nobody;
    case ConditionKind::Happened: return state.memory.rules[condition.rule].happened;
    default: return condition.said(state, 0);
    }
}

/// False for a condition that fails whatever the player says about those before it.
bool mayHold(const Condition& condition, Table& table) {
    const bool open = condition.kind == ConditionKind::Roll || condition.fact != none || condition.who.them;
    Subjects them;
    return open || holds(condition, table, them);
}

bool rollPasses(const Condition& condition, const Rule& rule, Table& table, Subjects& them) {
    const auto passed = [&](FigureId figure) {
        const int index = static_cast<int>(&condition - rule.conditions.data());
        const bool secret = rule.entry->secret || table.setup.script->keepsBack(table.state, figure);
        return condition.span.contains(
            rollDice(condition.dice, rule, table, secret, {.condition = index, .figure = figure}, condition.span));
    };
    if (!condition.counts) return passed(nobody);
    them = subjectsWhere(candidatesOf(condition, table.state, them), passed);
    return !them.empty();
}

}  // namespace

Subjects membersOf(const Group& group, const State& state, const Subjects& them) {
    return subjectsWhere(state.ids(), [&](FigureId id) { return isMember(group, state, id, them); });
}

SideSet sidesOf(const Group& group, const State& state, const Subjects& them) {
    SideSet sides = group.sides;
    for (const FigureId id : membersOf(group, state, them)) sides.set(state[id].side);
    return sides;
}

Subjects candidatesOf(const Condition& condition, const State& state, const Subjects& them) {
    return subjectsWhere(state.ids(), [&](FigureId id) { return isCandidate(condition, state, id, them); });
}

Subjects passing(const Condition& condition, Table& table, const Subjects& them) {
    Subjects found;
    collect(condition, table, them, found, nullptr, false);
    return found;
}

bool holds(const Condition& condition, Table& table, Subjects& them, const FigureList* named) {
    if (!condition.counts) return holdsForNobody(condition, table.state) != condition.entry->not_;
    Subjects found;
    const bool all = condition.entry->all;
    if (!collect(condition, table, them, found, named, all)) return false;
    const int count = static_cast<int>(found.size());
    // A side with nobody left is "all out", but is not "all at the bank".
    if (all ? count == 0 && condition.kind != ConditionKind::Out : !condition.span.contains(count)) return false;
    them = found;
    return true;
}

bool conditionsHold(const std::vector<Condition>& conditions, const Rule* rule, Table& table, Subjects& them,
                    Asking asking) {
    const bool mayAsk = asking != Asking::Never && table.playerPresent();
    for (auto condition = conditions.begin(); condition != conditions.end(); ++condition) {
        std::optional<FigureList> named;
        if (mayAsk && condition->counts && condition->fact != none) {
            const auto stillOpen = [&](const Condition& later) { return mayHold(later, table); };
            if (std::all_of(condition + 1, conditions.end(), stillOpen))
                named = askWhoMeets(*condition, table, candidatesOf(*condition, table.state, them), them, asking);
        }
        const bool passed = condition->kind == ConditionKind::Roll
                                ? rollPasses(*condition, *rule, table, them)
                                : holds(*condition, table, them, named ? &*named : nullptr);
        if (!passed) return false;
    }
    return true;
}

int rollDice(const Dice& dice, const Rule& rule, Table& table, bool secret, RuleRolled report, Span needed) {
    report.total = dice.plus;
    for (int die = 0; die < dice.count; ++die) {
        const Die one{rule.purpose, dice.sides};
        const int face = secret ? table.draw(one, report.figure) : table.roll(one, report.figure);
        report.total += face;
        if (table.listening()) report.dice.push_back(face);
    }
    report.rule = rule.index;
    report.sides = dice.sides;
    report.passed = needed.contains(report.total);
    if (dice.count > 0 && !secret) table.report(report);
    return report.total;
}

}  // namespace lonestar::special

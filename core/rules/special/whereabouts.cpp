#include "core/rules/special/whereabouts.h"

#include <algorithm>

#include "core/referee/estimates.h"
#include "core/rules/special/special_events.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

constexpr double outOfReach = 1e9;

/// Calls `visit` for each figure that the condition measures to, until it returns true.
template <class Visit>
bool anyOther(const Condition& condition, const State& state, FigureId figure, const Subjects& them, Visit visit) {
    const Group& of = condition.of;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (other == figure || !state[other].active()) continue;
        if ((of.names(state, other) || (of.enemies && state.hostile(figure, other))) && visit(other)) return true;
    }
    // "Them" may be the fallen, such as a man who has dropped the loot.
    return of.them && std::ranges::any_of(them, [&](FigureId other) { return other != figure && visit(other); });
}

double gapTo(const Place& place, Point from, Point tableSize) {
    return State::rounded(distance(clampedToTable(from, tableSize), place.nearestTo(from, tableSize)));
}

/// By these positions, whether they are the map's or estimates.
bool meetsBy(const State& state, Referee& referee, const Setup& setup, const Condition& condition, FigureId id,
             const Subjects& them) {
    if (condition.kind == ConditionKind::At) {
        const Place& place = setup.places[condition.place];
        return gapTo(place, state[id].at, setup.tableSize) <= place.radius;
    }
    if (condition.kind == ConditionKind::Sees) {
        return !state[id].asleep && anyOther(condition, state, id, them, [&](FigureId other) {
            return referee.sees(id, other) && (state.onMap || !seemsHidden(setup, state, id, other));
        });
    }
    const double reach = condition.entry->inches.value_or(0) + 0.005;
    return anyOther(condition, state, id, them,
                    [&](FigureId other) { return squaredDistance(state[id].at, state[other].at) < reach * reach; });
}

/// Between two figures whose range the player has given, the estimate is good enough to raise the matter.
bool seemsWithin(const Condition& condition, const State& state, FigureId id, const Subjects& them) {
    return condition.kind == ConditionKind::Within && anyOther(condition, state, id, them, [&](FigureId other) {
               return (state[id].target == other || state[other].target == id) &&
                      state.range(id, other) <= condition.entry->inches.value_or(0);
           });
}

/// False if the figure is sure not to meet it.
bool mayMeet(const Condition& condition, Table& table, FigureId figure, const Subjects& them) {
    const State& state = table.state;
    Referee& referee = table.referee();
    if (condition.said(state, figure)) return true;
    if (condition.kind == ConditionKind::At) {
        const Place& place = table.setup.places[condition.place];
        const Point landmark = state[figure].landmark.value_or(table.setup.start[figure].at);
        const Point size = table.setup.tableSize;
        return std::min(gapTo(place, state[figure].at, size), gapTo(place, landmark, size) - state[figure].strayed) <=
               place.radius + 0.01;
    }
    const bool sight = condition.kind == ConditionKind::Sees;
    const double reach = sight ? state.withinSight(outOfReach) : condition.entry->inches.value_or(0);
    return !(sight && state[figure].asleep) && anyOther(condition, state, figure, them, [&](FigureId other) {
        return referee.leastRange(figure, other) <= reach;
    });
}

/// Whether a move in this step, or a fall in this round, may have changed how the figure stands with the condition.
bool stirred(const Condition& condition, const Table& table, FigureId figure, const Subjects& them) {
    const State& state = table.state;
    return table.justMoved(figure) || anyOther(condition, state, figure, them, [&](FigureId other) {
               return table.justMoved(other) || (state[other].fallen() && state.lastWoundRound == state.round);
           });
}

/// The estimate was wrong, so it raises no question again until the player gives a new range.
void distrustRanges(State& state, FigureId id) {
    state[id].target = nobody;
    for (FigureState& other : state.figures) other.target = other.target == id ? nobody : other.target;
}

FigureList askWhoDeclares(const Condition& condition, Table& table, const FigureList& figures) {
    const Answer answer = table.ask([&] {
        Question question{
            .kind = std::string(factQuestion),
            .subject = condition.subject,
            .options = {{.verb = verbs::these, .targets = figures, .mostTargets = static_cast<int>(figures.size())},
                        {verbs::nobody}}};
        question.preset.targets = those(figures, [&](FigureId id) { return condition.said(table.state, id); });
        question.preset.verb = question.preset.targets.empty() ? verbs::nobody : verbs::these;
        return question;
    });
    return answer.targets;
}

/// He is not at the place after all, so the estimate has him just outside it, the way that he came.
void noteAbsence(const Condition& condition, Table& table, FigureId figure) {
    if (condition.kind != ConditionKind::At || table.state.onMap) return;
    const Place& place = table.setup.places[condition.place];
    Point& at = table.state[figure].at;
    if (place.edge || distance(at, place.at) > place.radius) return;
    at = place.at + direction(place.at, table.setup.start[figure].at) * (place.radius + 1);
}

FigureList askByGeometry(const Condition& condition, Table& table, const FigureList& figures, const Subjects& them) {
    const auto likely = [&](const State& state, Referee& referee, FigureId id) {
        if (state.onMap) return meetsBy(state, referee, table.setup, condition, id, them);
        // Estimates know nothing of what blocks a view.
        return condition.said(state, id) ||
               (condition.kind != ConditionKind::Sees && meetsBy(state, referee, table.setup, condition, id, them));
    };
    const bool onlyNearest = condition.kind == ConditionKind::Nearest;
    const auto test = [&](const State& state, Referee& referee, FigureId id) {
        const auto nearer = [&](FigureId other) {
            return likely(state, referee, other) &&
                   gapOf(condition, state, other, them) < gapOf(condition, state, id, them);
        };
        return likely(state, referee, id) && !(onlyNearest && std::ranges::any_of(figures, nearer));
    };
    const Query query{.kind = factQuestion,
                      .subject = condition.subject,
                      .other = condition.of.them && them.size() == 1 ? them.front() : nobody,
                      .most = onlyNearest ? 1 : maxFigures,
                      .waits = true};
    FigureList named = table.referee().which(query, figures, test);
    for (const FigureId id : figures) {
        std::ranges::count(named, id) > 0 ? noteWhereabouts(condition, table.setup, table.state, id)
                                          : noteAbsence(condition, table, id);
    }
    return named;
}

}  // namespace

bool knownToMeet(const Condition& condition, Table& table, FigureId figure, const Subjects& them) {
    const State& state = table.state;
    if (state.onMap || condition.unasked())
        return meetsBy(state, table.referee(), table.setup, condition, figure, them);
    if (condition.said(state, figure)) return true;
    if (condition.kind == ConditionKind::At) {
        // He has said that a move ended there.
        const Place& place = table.setup.places[condition.place];
        return state[figure].landmark == place.at && !place.edge && state[figure].strayed <= place.radius;
    }
    return condition.kind == ConditionKind::Within && anyOther(condition, state, figure, them, [&](FigureId other) {
               return table.referee().mostRange(figure, other) <= condition.entry->inches.value_or(0);
           });
}

std::optional<FigureList> askWhoMeets(const Condition& condition, Table& table, const Subjects& candidates,
                                      const Subjects& them, Asking asking) {
    const State& state = table.state;
    FigureList figures;
    const auto keep = [&](auto test) { std::ranges::copy_if(candidates, std::back_inserter(figures), test); };
    if (condition.kind == ConditionKind::Declared) {
        if (asking == Asking::Everything) keep([&](FigureId id) { return state[id].active(); });
        return figures.empty() ? std::nullopt : std::optional(askWhoDeclares(condition, table, figures));
    }
    if (state.onMap) return std::nullopt;
    if (asking == Asking::Always || asking == Asking::Everything) {
        keep([&](FigureId id) { return mayMeet(condition, table, id, them); });
        const bool tooFew =
            !condition.entry->not_ && !condition.entry->all && std::ssize(figures) < condition.span.least;
        if (tooFew || figures.empty()) return FigureList();
        // Since he is asked anyway, he may also name one whose move he never entered.
        keep([&](FigureId id) { return !mayMeet(condition, table, id, them); });
        return askByGeometry(condition, table, figures, them);
    }
    FigureList known;
    keep([&](FigureId id) {
        const bool sure = knownToMeet(condition, table, id, them);
        if (sure) known.push_back(id);
        const bool due = seemsWithin(condition, state, id, them) ||
                         (asking == Asking::LastChance && stirred(condition, table, id, them));
        return !sure && due && mayMeet(condition, table, id, them);
    });
    // Only one is the nearest, so the player's word for him leaves nothing to ask about the others.
    if (figures.empty() || (condition.kind == ConditionKind::Nearest && !known.empty())) return std::nullopt;
    const FigureList named = asking == Asking::Estimate ? figures : askByGeometry(condition, table, figures, them);
    for (const FigureId id : figures) {
        if (std::ranges::count(named, id) == 0 && seemsWithin(condition, state, id, them))
            distrustRanges(table.state, id);
    }
    known.insert(known.end(), named.begin(), named.end());
    return known;
}

void noteWhereabouts(const Condition& condition, const Setup& setup, State& state, FigureId figure) {
    if (condition.kind != ConditionKind::At || state.onMap) return;
    const Place& place = setup.places[condition.place];
    FigureState& there = state[figure];
    if (gapTo(place, there.at, setup.tableSize) > place.radius) there.at = place.nearestTo(there.at, setup.tableSize);
    if (!place.edge) there.doubt = std::min(there.doubt, place.radius);
}

double gapOf(const Condition& condition, const State& state, FigureId figure, const Subjects& them) {
    double gap = outOfReach;
    anyOther(condition, state, figure, them, [&](FigureId other) {
        gap = std::min(gap, state.range(figure, other));
        return false;
    });
    return gap;
}

}  // namespace lonestar::special

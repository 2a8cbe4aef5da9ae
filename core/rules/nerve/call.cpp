#include "core/rules/nerve/call.h"

#include <string>

#include "core/rules/common/choices.h"
#include "core/rules/nerve/breaking.h"
#include "core/rules/nerve/plight.h"
#include "core/rules/nerve/tables.h"

namespace lonestar::nerve {
namespace {

Tested testOnCall(const Table& table, FigureId target) {
    return testFor(table.setup, table.state, target, lossesOf(table.setup, table.state, table.state[target].side));
}

/// It grows with each new trouble and each further wound.
int plightOf(const Table& table, FigureId target) {
    return static_cast<int>(testOnCall(table, target).troubles.size()) + table.state[target].boxes();
}

}  // namespace

void addCall(std::vector<Option>& options, Table& table, FigureId figure, int points) {
    const State& state = table.state;
    const NerveTables* tables = table.setup.nerve.get();
    if (tables == nullptr || points < tables->callCost || state[figure].unarmed || state[figure].animal) return;
    const FigureList cornered = those(possibleTargets(table, figure), [&](FigureId other) {
        return state.isFreeEnemy(figure, other) && state[other].alert() && hasNerve(table.setup, state[other]) &&
               table.referee().leastRange(figure, other) <= tables->reach &&
               plightOf(table, other) > state[other].nerve.defiedAt;
    });
    if (!cornered.empty()) options.push_back({.verb = verbs::call, .cost = tables->callCost, .targets = cornered});
}

int callOn(Table& table, FigureId figure, FigureId target) {
    FigureState& man = table.state[target];
    // A shot that was declared before the call may have felled him.
    if (!man.active()) return 0;
    table.report(Reacted{figure, Reaction::Calls, target});
    const int plight = plightOf(table, target);
    if (rollTest(table, testOnCall(table, target), plight)) {
        man.nerve.defiedAt = plight;
        table.report(Reacted{target, Reaction::Refuses, figure});
    } else if (man.active()) {
        table.putOut(target, Status::Surrendered, figure);
    }
    return table.setup.nerve->callCost;
}

std::vector<Chance> oddsOfCall(const Table& table, FigureId target) {
    const Tested test = testOnCall(table, target);
    int failures = 0;
    for (int die = 1; die <= 6; ++die) failures += holdsOn(test, die) ? 0 : 1;
    return {{std::string(surrenderChance), target, failures / 6.0}};
}

}  // namespace lonestar::nerve

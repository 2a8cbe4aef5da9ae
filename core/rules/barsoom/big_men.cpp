#include "core/rules/barsoom/big_men.h"

#include <algorithm>
#include <utility>

namespace lonestar::barsoom {
namespace {

/// Our choice of successor: the soundest, and then the first on the roster. A bystander leads nobody.
FigureId heirOf(const Tables& tables, const State& state, SideId side) {
    const auto left = [&](FigureId id) { return tables[id].wounds - state[id].wounds[0]; };
    const FigureList heirs = state.where([&](FigureId id) {
        const FigureState& figure = state[id];
        return figure.side == side && figure.control != Control::Npc && figure.active() && !figure.runaway() &&
               !fields(figure).bigMan && left(id) > 0;
    });
    return heirs.empty() ? nobody : std::ranges::max(heirs, {}, left);
}

/// Who makes a roll, and against whom.
struct Attempt {
    Die die;
    FigureId roller = nobody;
    FigureId opponent = nobody;
};

bool withinFame(Table& table, FigureId leader, const Attempt& attempt) {
    const double reach = tablesOf(table.setup).fameRange;
    const FigureId roller = attempt.roller;
    if (leader == roller) return true;
    if (table.referee().leastRange(leader, roller) > reach) return false;
    if (leader == attempt.opponent) return table.state.range(leader, roller) <= reach;
    // The player's offer names the distance, so he is the judge of it without a second question.
    return table.playerRuns(leader) ||
           table.referee().whether({.kind = asks::fameReach, .figure = leader, .other = roller},
                                   [=](const State& state, Referee&) { return state.range(leader, roller) <= reach; });
}

bool spendsFame(Table& table, FigureId leader, const Attempt& attempt, int points) {
    const Die& die = attempt.die;
    if (!table.playerRuns(leader)) {
        // An automatic leader keeps his Fame for the rolls that decide a wound.
        return die.purpose != shootDie.purpose && die.purpose != fightDie.purpose && withinFame(table, leader, attempt);
    }
    if (fields(table.state[leader]).fameHeld || !withinFame(table, leader, attempt)) return false;
    const Answer answer = table.ask([&] {
        return Question{.kind = asks::fame,
                        .figure = leader,
                        .subject = std::string(die.purpose),
                        .other = attempt.roller,
                        .options = {{.verb = verbs::spend, .least = points}, {.verb = verbs::keep}},
                        .preset = {verbs::keep},
                        .assumption = Answer{verbs::keep}};
    });
    return answer.verb == verbs::spend && fields(table.state[leader]).fame >= points;
}

void offerFame(Table& table, FigureId leader, const Attempt& attempt, Check& check) {
    const FigureId roller = attempt.roller;
    FigureState& bigMan = table.state[leader];
    if (!bigMan.alert() || !fields(bigMan).bigMan) return;
    const bool displeased =
        check.passed() ? table.state.hostile(leader, roller) : bigMan.side == table.state[roller].side;
    const int change = check.needed + (check.passed() ? 1 : 0) - check.die - check.fame;
    const int points = std::abs(change);
    if (!displeased || points > fields(bigMan).fame || !spendsFame(table, leader, attempt, points)) return;
    fields(bigMan).fame -= points;
    check.fame += change;
    table.report(FameSpent{leader, roller, points, fields(bigMan).fame});
}

}  // namespace

FigureList appointLeaders(const Tables& tables, State& state, SideId side, FigureId favourite) {
    int born = 0;
    int leading = 0;
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& figure = state[id];
        if (figure.side != side) continue;
        const bool arrived = figure.status != Status::Waiting && figure.status != Status::Removed;
        born += tables[id].bornLeader && arrived ? 1 : 0;
        fields(figure).bigMan = figure.active() && (tables[id].bornLeader || fields(figure).bigMan);
        leading += fields(figure).bigMan ? 1 : 0;
    }
    const int wanted = std::max(born, 1);
    for (const bool spareFavourite : {true, false}) {
        for (FigureId id = state.count() - 1; id >= 0 && leading > wanted; --id) {
            if (state[id].side != side || tables[id].bornLeader || (spareFavourite && id == favourite)) continue;
            leading -= std::exchange(fields(state[id]).bigMan, false) ? 1 : 0;
        }
    }
    FigureList elevated;
    for (; leading < wanted; ++leading) {
        const FigureId heir = heirOf(tables, state, side);
        if (heir == nobody) break;
        fields(state[heir]).bigMan = true;
        elevated.push_back(heir);
    }
    return elevated;
}

void appointLeaders(Table& table, SideId side) {
    for (const FigureId heir : appointLeaders(tablesOf(table.setup), table.state, side)) table.report(Elevated{heir});
}

void sharePoints(Table& table, FigureId leader, FigureId follower, int points) {
    FigureFields& given = fields(table.state[follower]);
    fields(table.state[leader]).points -= points;
    given.points = std::min(given.points + points, mostPoints);
    given.gift = std::min(given.gift + points, mostPoints);
    table.report(ChoreDone{.figure = leader, .chore = Chore::Share, .points = points, .other = follower});
}

Check rollCheck(Table& table, const Die& die, FigureId roller, int needed, FigureId opponent) {
    // A figure saves and defends in other figures' activations, and each of those needs fresh dice.
    Check check{table.roll({die.purpose, die.sides, fields(table.state).cursor + 1}, roller), needed};
    // Whoever dislikes the die speaks first, and the other side may then answer.
    for (int pass = 0; pass < 2; ++pass) {
        const bool passed = check.passed();
        for (const FigureId leader : tablesOf(table.setup).famous) {
            if (check.passed() == passed) offerFame(table, leader, {die, roller, opponent}, check);
        }
        if (check.passed() == passed) break;
    }
    return check;
}

}  // namespace lonestar::barsoom

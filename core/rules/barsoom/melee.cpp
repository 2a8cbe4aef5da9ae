#include "core/rules/barsoom/melee.h"

#include <algorithm>
#include <utility>

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/big_men.h"

namespace lonestar::barsoom {
namespace {

int usableSlots(const Tables& tables, const State& state, FigureId figure) {
    return state[figure].unarmed ? 0 : tables[figure].slots();
}

bool canFight(Table& table, FigureId figure, FigureId target) {
    return table.state[figure].active() && table.state.isEnemy(figure, target) && inContact(table, figure, target);
}

Reply askForReply(Table& table, const Strike& strike, int damage) {
    const Answer answer = table.ask([&] {
        const int points = pointsOf(table.state, strike.target);
        const int cost = defenceCost(tablesOf(table.setup), table.state, strike.target);
        Question question{
            .kind = asks::defend, .figure = strike.target, .other = strike.figure, .points = points, .repeats = true};
        if (points >= cost) question.options.push_back({.verb = verbs::defend, .cost = cost});
        if (points >= 1) question.options.push_back({.verb = verbs::withdraw, .cost = 1});
        question.options.push_back({.verb = verbs::take, .least = damage});
        question.preset = {question.options.front().verb};
        return question;
    });
    if (answer.verb == verbs::take) return Reply::Taken;
    return answer.verb == verbs::defend ? Reply::Defended : Reply::Withdrew;
}

void reply(Table& table, Strike& strike, int damage) {
    const Tables& tables = tablesOf(table.setup);
    State& state = table.state;
    const FigureId defender = strike.target;
    const int cost = defenceCost(tables, state, defender);
    strike.reply = Reply::Helpless;
    if (pointsOf(state, defender) == 0 || state[defender].asleep) return;
    if (table.playerRuns(defender)) {
        strike.reply = askForReply(table, strike, damage);
    } else {
        const bool steps =
            prefersToWithdraw(pointsOf(state, defender), cost, woundsLeft(tables, state, defender), damage);
        strike.reply = steps ? Reply::Withdrew : Reply::Defended;
    }
    if (strike.reply == Reply::Withdrew) {
        // Beside the miniatures a range of 0 means that the bases touch.
        table.referee().measured(defender, strike.figure,
                                 std::max(state.range(defender, strike.figure), tables.contact));
        const double inches = tables[defender].movement;
        table.move(defender, {.heading = Heading::Away, .inches = inches, .other = strike.figure});
        spend(state, defender, 1);
        // With his back to a wall he has lost that point, and must defend after all.
        if (inContact(table, defender, strike.figure))
            strike.reply = pointsOf(state, defender) >= cost ? Reply::Defended : Reply::Helpless;
    }
    if (strike.reply != Reply::Defended) return;
    spend(state, defender, cost);
    strike.defence = rollCheck(table, dodgeDie, defender, tables[defender].dodge, strike.figure);
}

Strike strikeOnce(Table& table, FigureId figure, int slot, FigureId target) {
    const Tables& tables = tablesOf(table.setup);
    const Arm& arm = tables.arm(figure, slot);
    spend(table.state, figure, arm.attackCost);
    Strike strike{.figure = figure, .target = target, .cost = arm.attackCost};
    strike.attack = rollCheck(table, fightDie, figure, fightSkill(tables, table.state, figure), target);
    if (strike.attack.passed() && table.state[target].active()) reply(table, strike, arm.blowDamage);
    table.report(strike);
    if (strike.lands()) hurt(table, {target, figure, HarmSource::Melee, arm.blowDamage});
    return strike;
}

std::optional<int> counterWeapon(Table& table, FigureId figure, FigureId target, const char* occasion) {
    const Tables& tables = tablesOf(table.setup);
    const State& state = table.state;
    if (!canFight(table, figure, target)) return std::nullopt;
    if (!table.playerRuns(figure)) return bestBlade(tables, state, figure, pointsOf(state, figure) - tables.reserve);
    if (!bestBlade(tables, state, figure, pointsOf(state, figure))) return std::nullopt;
    const Answer answer = table.ask([&] {
        Question question{.kind = asks::counter,
                          .figure = figure,
                          .subject = occasion,
                          .other = target,
                          .points = pointsOf(state, figure),
                          .preset = {verbs::hold},
                          .repeats = true};
        addAttackOptions(tables, state, figure, {}, question.options);
        question.options.push_back({verbs::hold});
        if (const auto slot = bestBlade(tables, state, figure, question.points - tables.reserve))
            question.preset = {verbs::attack, *slot};
        return question;
    });
    if (answer.verb == verbs::hold || !canFight(table, figure, target)) return std::nullopt;
    return answer.weapon;
}

/// The roles stay reversed until the activated figure defends in its turn. `told` is the weapon last reported.
void counterAttack(Table& table, const Strike& defended, std::optional<int>& told) {
    const FigureId figure = defended.target;
    const FigureId target = defended.figure;
    const char* occasion = defended.lands() ? "hurt" : "parried";
    while (const std::optional<int> slot = counterWeapon(table, figure, target, std::exchange(occasion, "again"))) {
        if (std::exchange(told, slot) != slot) table.report(Assaulted{figure, target, *slot, Assault::CounterAttack});
        if (strikeOnce(table, figure, *slot, target).reply == Reply::Defended) return;
    }
}

}  // namespace

std::optional<int> bestBlade(const Tables& tables, const State& state, FigureId figure, int points) {
    std::optional<int> best;
    for (int slot = hands; slot < usableSlots(tables, state, figure); ++slot) {
        const Arm& arm = tables.arm(figure, slot);
        if (arm.attackCost > points) continue;
        const Arm& rival = tables.arm(figure, best.value_or(slot));
        // On a tie the heavier blow is the better: the defender may have no points for a second.
        if (std::pair(arm.blowDamage * rival.attackCost, arm.blowDamage) >=
            std::pair(rival.blowDamage * arm.attackCost, rival.blowDamage)) {
            best = slot;
        }
    }
    return best;
}

void addAttackOptions(const Tables& tables, const State& state, FigureId figure, const FigureList& targets,
                      std::vector<Option>& options) {
    const auto add = [&](int slot) {
        const int cost = tables.arm(figure, slot).attackCost;
        const int blows = pointsOf(state, figure) / cost;
        if (blows == 0) return;
        options.push_back({.verb = verbs::attack, .weapon = slot, .cost = cost, .targets = targets});
        if (targets.empty()) return;
        options.back().least = 1;
        options.back().most = blows;
    };
    for (const bool guns : {false, true}) {
        for (int slot = 0; slot < usableSlots(tables, state, figure); ++slot) {
            if (tables.arm(figure, slot).gun() == guns) add(slot);
        }
    }
    add(hands);
}

int defenceCost(const Tables& tables, const State& state, FigureId figure) {
    int cost = tables.bareHands.defendCost;
    for (int slot = 0; slot < usableSlots(tables, state, figure); ++slot) {
        const int other = tables.arm(figure, slot).defendCost;
        if (other > 0) cost = std::min(cost, other);
    }
    return cost;
}

bool prefersToWithdraw(int points, int defenceCost, int woundsLeft, int damage) {
    return points < defenceCost || (points == defenceCost && damage >= woundsLeft);
}

void attack(Table& table, FigureId figure, int slot, FigureId target, int blows, int keep) {
    const State& state = table.state;
    const int cost = tablesOf(table.setup).arm(figure, slot).attackCost;
    table.referee().measured(figure, target, tablesOf(table.setup).contact);
    const int woundsBefore = state[target].wounds[0];
    table.report(Assaulted{figure, target, slot, Assault::Attack});
    std::optional<int> counterTold;
    int struck = 0;
    while (struck < blows && pointsOf(state, figure) - keep >= cost && canFight(table, figure, target)) {
        ++struck;
        const Strike strike = strikeOnce(table, figure, slot, target);
        if (strike.reply == Reply::Defended) counterAttack(table, strike, counterTold);
    }
    if (state[target].wounds[0] == woundsBefore) table.report(Unharmed{target, struck, false});
}

}  // namespace lonestar::barsoom

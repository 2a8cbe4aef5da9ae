#include <algorithm>
#include "core/model/keyword.h"
#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/melee.h"
#include "core/rules/barsoom/turns.h"
#include "core/rules/common/choices.h"
#include "core/rules/common/nearest.h"
#include "core/rules/nerve/call.h"

namespace lonestar::barsoom {
namespace {

/// Builds the "action" question.
class ActionMenu {
public:
    ActionMenu(Table& table, FigureId figure)
        : table_(table),
          state_(table.state),
          tables_(tablesOf(table.setup)),
          figure_(figure),
          points_(pointsOf(state_, figure)) {}

    Question build() {
        if (points_ > 0) {
            const FigureList inReach = enemies([&](FigureId other) { return mayTouch(other); });
            // Beside the miniatures an enemy may be in contact without our knowing, but that is the less likely choice.
            const bool inMelee = !inReach.empty() && touches(inReach.front());
            if (inMelee) addAttackOptions(tables_, state_, figure_, inReach, options_);
            addShots();
            addMoves();
            if (!inMelee && !inReach.empty()) addAttackOptions(tables_, state_, figure_, inReach, options_);
            nerve::addCall(options_, table_, figure_, points_);
            addChores();
        }
        if (canPush(tables_, state_, figure_)) options_.push_back({verbs::push});
        if (canLeaveTable(table_, figure_)) options_.push_back({verbs::leave});
        options_.push_back({verbs::done});
        return {.kind = asks::action,
                .figure = figure_,
                .points = points_,
                .options = options_,
                .preset = {verbs::done},
                .assumption = points_ == 0 ? std::optional(Answer{verbs::done}) : std::nullopt};
    }

private:
    template <class Test>
    FigureList enemies(Test test) const {
        FigureList found = state_.where([&](FigureId other) { return state_.isEnemy(figure_, other) && test(other); });
        std::ranges::stable_sort(found, {}, [&](FigureId other) { return state_.range(figure_, other); });
        return found;
    }
    /// Beside the miniatures this goes by the estimate.
    bool touches(FigureId other) const {
        return state_.range(figure_, other) <= tables_.contact + contactSlack && mayTouch(other);
    }
    bool mayTouch(FigureId other) const {
        Referee& referee = table_.referee();
        return state_[other].aloft == state_[figure_].aloft &&
               referee.leastRange(figure_, other) <= tables_.contact + contactSlack && referee.sees(figure_, other);
    }
    bool isComrade(FigureId other) const {
        return other != figure_ && state_[other].alert() && state_[other].side == state_[figure_].side;
    }

    void addShots() {
        for (int slot = 0; slot < tables_[figure_].slots(); ++slot) {
            const Arm& gun = tables_.arm(figure_, slot);
            const int shots = shotsFor(tables_, state_, figure_, slot, points_);
            if (shots == 0) continue;
            readyGuns_.push_back(slot);
            const FigureList targets = enemies([&](FigureId other) {
                return !state_.onMap ||
                       (state_.range(figure_, other) <= gun.range && table_.referee().sees(figure_, other));
            });
            if (targets.empty()) continue;
            options_.push_back({.verb = verbs::shoot,
                                .weapon = slot,
                                .cost = gun.shootCost,
                                .targets = targets,
                                .distance = !state_.onMap,
                                .mostDistance = state_.withinSight(gun.range),
                                .least = 1,
                                .most = shots});
        }
    }

    void addMoves() {
        const double pace = tables_[figure_].movement;
        addMoveOptions(options_, table_, figure_, pace, points_);
        const FigureList targets = enemies([&](FigureId other) {
            return !state_.onMap || (!touches(other) && state_.range(figure_, other) - tables_.contact <=
                                                            points_ * pace * state_.movement);
        });
        if (!targets.empty()) options_.push_back({.verb = verbs::close, .targets = targets, .distance = !state_.onMap});
    }

    void addChore(const std::string& verb, int cost, int slot = none) {
        if (cost <= points_) options_.push_back({.verb = verb, .weapon = slot, .cost = cost});
    }

    void addChores() {
        const FigureFields& own = fields(state_[figure_]);
        for (int slot = 0; slot < tables_[figure_].slots(); ++slot) {
            if (canReload(tables_, state_, figure_, slot)) addChore(verbs::reload, tables_.reloadCost, slot);
        }
        const FigureList followers = state_.where([&](FigureId other) { return isComrade(other); });
        if (own.bigMan && !followers.empty())
            options_.push_back({.verb = verbs::share, .cost = 1, .targets = followers, .least = 1, .most = points_});
        // The map charges for what lies in the way as part of a move.
        if (!state_.onMap) {
            addChore(verbs::jump, tables_.jumpCost);
            addChore(verbs::door, tables_.doorCost);
        }
        if (own.carried < mostCarried) addChore(verbs::pickUp, tables_.handleCost);
        if (own.carried > 0) {
            addChore(verbs::putDown, tables_.handleCost);
            addPass();
        }
        // The cheapest comes first, and so is the one fired if he names none.
        const auto cost = [&](int slot) { return tables_.arm(figure_, slot).shootCost; };
        std::ranges::stable_sort(readyGuns_, {}, cost);
        for (const int slot : readyGuns_) addChore(verbs::discharge, cost(slot), slot);
    }

    void addPass() {
        const FigureList takers = state_.where([&](FigureId other) {
            return isComrade(other) && pointsOf(state_, other) >= tables_.handleCost &&
                   fields(state_[other]).carried < mostCarried && (!state_.onMap || touches(other));
        });
        if (takers.empty() || points_ < tables_.handleCost) return;
        options_.push_back({.verb = verbs::pass, .cost = tables_.handleCost, .targets = takers});
    }

    Table& table_;
    const State& state_;
    const Tables& tables_;
    FigureId figure_;
    int points_;
    std::vector<int> readyGuns_;
    std::vector<Option> options_;
};

void doChore(Table& table, FigureId figure, Chore chore, FigureId other) {
    const Tables& tables = tablesOf(table.setup);
    State& state = table.state;
    int cost = tables.handleCost;
    if (chore == Chore::Jump) cost = tables.jumpCost;
    if (chore == Chore::Door) cost = tables.doorCost;
    spend(state, figure, cost);
    if (chore == Chore::PickUp) ++fields(state[figure]).carried;
    if (chore == Chore::PutDown || chore == Chore::Pass) --fields(state[figure]).carried;
    if (chore == Chore::Pass) {
        spend(state, other, cost);
        ++fields(state[other]).carried;
    }
    table.report(ChoreDone{.figure = figure, .chore = chore, .points = cost, .other = other});
}

void carryOut(Table& table, FigureId figure, const Answer& answer) {
    const std::string& verb = answer.verb;
    const int points = pointsOf(table.state, figure);
    if (verb == verbs::shoot || verb == verbs::close)
        table.referee().measured(figure, answer.target(), answer.distance);

    if (verb == verbs::shoot) {
        shoot(table, figure, answer.weapon, answer.target(), answer.amount);
    } else if (verb == verbs::attack) {
        attack(table, figure, answer.weapon, answer.target(), answer.amount);
    } else if (verb == verbs::close) {
        closeIn(table, figure, answer.target(), points);
    } else if (const auto move = chosenMove(table, figure, answer, tablesOf(table.setup)[figure].movement, points)) {
        pay(table, figure, table.move(figure, *move), points);
    } else if (verb == nerve::verbs::call) {
        spend(table.state, figure, nerve::callOn(table, figure, answer.target()));
    } else if (verb == verbs::leave) {
        table.putOut(figure, Status::Fled);
    } else if (verb == verbs::reload) {
        reload(table, figure, answer.weapon);
    } else if (verb == verbs::discharge) {
        discharge(table, figure, answer.weapon);
    } else if (verb == verbs::share) {
        sharePoints(table, figure, answer.target(), answer.amount);
    } else if (verb == verbs::push) {
        push(table, figure);
    } else {
        doChore(table, figure, static_cast<Chore>(requireKeyword("action", verb, keywordsOf<Chore>())),
                answer.target());
    }
}

/// A stunned enemy may yet get up.
bool hasFoes(const State& state, FigureId figure) {
    return hasEnemy(state, figure) || std::ranges::any_of(state.ids(), [&](FigureId other) {
               return state[other].status == Status::Incapacitated && state.hostile(figure, other);
           });
}

}  // namespace

bool playPlayersTurn(Table& table, FigureId figure) {
    const State& state = table.state;
    // A scenario's conditions may yet give him a use for his points when the last enemy has fallen.
    const bool hadEnemies = !table.setup.script && hasFoes(state, figure);
    for (bool acted = false;; acted = true) {
        const Answer answer = table.ask([&] { return ActionMenu(table, figure).build(); });
        if (!acted) reportPoints(table, figure);
        if (answer.verb == verbs::done) return acted;
        carryOut(table, figure, answer);
        const bool spent = pointsOf(state, figure) == 0 && !canPush(tablesOf(table.setup), state, figure);
        if (spent || !state[figure].active() || (hadEnemies && !hasFoes(state, figure))) return true;
    }
}

}  // namespace lonestar::barsoom

#include "core/rules/bullets_and_boots/opportunity.h"

#include <algorithm>

#include "core/rules/initiative.h"

namespace lonestar::bullets_and_boots {
namespace {

/// Opportunity fire costs no action points, so any weapon is affordable.
constexpr int anyCost = 100;

bool isWatching(Table& table, const Tables& tables, FigureId watcher, FigureId mover) {
    const State& state = table.state;
    if (state[watcher].acted || !state[watcher].alert() || state[watcher].engaged != nobody) return false;
    if (!state.isEnemy(watcher, mover) || state[mover].engaged != nobody) return false;
    // Beside the miniatures the range is the player's to give.
    return bestWeapon(tables, state, watcher, state.onMap ? state.range(watcher, mover) : 0, anyCost) != none &&
           table.referee().sees(watcher, mover);
}

FigureList interruptersOf(Table& table, const Tables& tables, FigureId mover) {
    FigureList watchers = watchersOf(table, tables, mover, Control::Human);
    if (!table.state.onMap) {
        for (const FigureId acc : watchersOf(table, tables, mover, Control::Acc)) watchers.push_back(acc);
    }
    return watchers;
}

double longestReach(const Tables& tables, const State& state, const FigureList& shooters) {
    double reach = 0;
    for (const FigureId shooter : shooters) reach = std::max(reach, armsOf(tables, state, shooter).reach);
    return reach;
}

}  // namespace

FigureList watchersOf(Table& table, const Tables& tables, FigureId mover, Control control) {
    FigureList watchers;
    for (FigureId id = 0; id < table.state.count(); ++id) {
        if (table.state[id].control == control && isWatching(table, tables, id, mover)) watchers.push_back(id);
    }
    return watchers;
}

void takeOpportunity(Table& table, const Books& books, FigureId shooter, lone_star::Enemy mover) {
    const Tables& tables = books.boots;
    const auto hold = [&](Hindrance why, int modifier = 0) {
        table.report(Hindered{shooter, why, mover.figure, mover.range, modifier});
    };
    if (bestWeapon(tables, table.state, shooter, mover.range, anyCost) == none) return hold(Hindrance::OutOfRange);
    bool longGunOnly = false;
    const bool automatic = table.state[shooter].control != Control::Human;
    if (automatic) {
        const auto intent =
            lone_star::decideOpportunity(table, books.star, shooter, mover, armsOf(tables, table.state, shooter));
        if (!intent) return hold(Hindrance::HoldsFire);
        longGunOnly = intent->longGunOnly;
    }
    const int slot = bestWeapon(tables, table.state, shooter, mover.range, anyCost, longGunOnly);
    if (slot == none || !table.state[shooter].active()) return hold(Hindrance::OutOfRange);
    const Aim aim = weaponAim(table, tables, shooter, slot, mover);
    const Haste haste{.opportunity = true};
    const Aim whole = shotAim(tables, shooter, slot, aim, haste);
    if (automatic && !canWound(tables, table.setup[mover.figure], whole))
        return hold(Hindrance::CannotWound, whole.total);

    table.state[shooter].attitudeSet = false;
    spendTurn(table.state, shooter);
    Turn turn(table, books, shooter);
    turn.declareShot(slot, {&mover.figure, 1}, {&aim, 1}, haste);
    turn.reportDeclared(slot, {&mover.figure, 1}, 1, mover.range, true);
    turn.fire();
}

void fireAtCrossing(Table& table, const Books& books, FigureId mover) {
    for (const FigureId watcher : table.referee().crossedSights(mover)) {
        if (!isWatching(table, books.boots, watcher, mover)) continue;
        takeOpportunity(table, books, watcher, {mover, table.state.range(watcher, mover)});
    }
}

void offerInterrupt(Table& table, const Books& books, FigureId mover, bool beforeMove) {
    while (table.playerPresent()) {
        const FigureList watchers = interruptersOf(table, books.boots, mover);
        if (watchers.empty()) return;
        table.allowInterrupt();
        const auto ready = [&](FigureId id) { return table.state[id].ready; };
        if (!table.interrupting() && (beforeMove || std::ranges::none_of(watchers, ready))) return;

        const Answer answer = table.ask([&] {
            Question question{.kind = "interrupt",
                              .figure = mover,
                              .subject = beforeMove ? "before" : "after",
                              .options = {{"hold"}},
                              .preset = {"hold"}};
            FigureList shooters = interruptersOf(table, books.boots, mover);
            std::ranges::stable_partition(shooters, ready);
            if (!shooters.empty()) {
                question.options.insert(question.options.begin(),
                                        {.verb = "fire",
                                         .targets = shooters,
                                         .distance = !table.state.onMap,
                                         .mostDistance = longestReach(books.boots, table.state, shooters)});
            }
            return question;
        });
        if (answer.targets.empty()) return;
        const FigureId shooter = answer.target();
        table.referee().measured(shooter, mover, answer.distance);
        takeOpportunity(table, books, shooter, {mover, table.state.range(shooter, mover)});
    }
}

}  // namespace lonestar::bullets_and_boots

#include "core/rules/bullets_and_boots/opportunity.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/spread.h"
#include "core/rules/common/initiative.h"
#include "core/terrain/measures.h"

namespace lonestar::bullets_and_boots {
namespace {

bool isWatching(Table& table, const Tables& tables, FigureId watcher, FigureId mover) {
    const State& state = table.state;
    if (state[watcher].acted || !state[watcher].alert() || state[watcher].engaged != nobody) return false;
    if (!state.isFreeEnemy(watcher, mover) || state[watcher].runaway()) return false;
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
    return state.withinSight(reach);
}

void fireIfAble(Turn& turn, const FigureList& watchers) {
    for (const FigureId watcher : watchers) {
        if (!isWatching(turn.table, turn.tables, watcher, turn.figure)) continue;
        if (const auto range = turn.table.referee().look(watcher, turn.figure))
            takeOpportunity(turn.table, turn.books, watcher, {turn.figure, *range});
    }
}

bool reachesEnemy(const State& state, FigureId mover, const Move& move) {
    return move.heading == Heading::Toward && move.stopAt <= contact &&
           state.range(mover, move.other) - move.inches * state.movement <= contact;
}

Moved foreseen(Table& table, FigureId mover, const Move& move) {
    const State state = table.state;
    Moved moved{.figure = mover,
                .heading = move.heading,
                .other = move.other,
                .place = move.place,
                .inches = move.inches * state.movement,
                .mounted = state[mover].mounted,
                .down = state[mover].down};
    if (move.heading == Heading::Toward)
        moved.inches = std::min(moved.inches, state.range(mover, move.other) - move.stopAt);
    if (move.heading == Heading::ToCover) moved.inches = std::min(moved.inches, distance(state[mover].at, move.point));
    if (state.onMap) {
        // The way may bend, so the move is tried out and taken back.
        moved.inches = table.referee().move(mover, move).inches;
        table.state = state;
    }
    return moved;
}

}  // namespace

FigureList watchersOf(Table& table, const Tables& tables, FigureId mover, Control control) {
    return table.state.where(
        [&](FigureId id) { return table.state[id].control == control && isWatching(table, tables, id, mover); });
}

void takeOpportunity(Table& table, const Books& books, FigureId shooter, Enemy mover) {
    const Tables& tables = books.boots;
    const auto hold = [&](Hindrance why, int modifier = 0) {
        table.report(Hindered{shooter, why, mover.figure, mover.range, modifier});
    };
    if (bestWeapon(tables, table.state, shooter, mover.range, anyCost) == none) return hold(Hindrance::OutOfRange);
    std::optional<lone_star::Intent> intent;
    if (table.state[shooter].control != Control::Human) {
        intent = lone_star::decideOpportunity(table, books.star, shooter, mover, armsOf(tables, table.state, shooter));
        if (!intent) return hold(Hindrance::HoldsFire);
    }
    const int slot = bestWeapon(tables, table.state, shooter, mover.range, anyCost, intent && intent->longGunOnly);
    if (slot == none || !table.state[shooter].active()) return hold(Hindrance::OutOfRange);
    Turn turn(table, books, shooter);
    const Haste haste{.opportunity = true};
    Spread spread = aimSpread(turn, slot, mover, {});
    const auto whole = [&] { return shotAim(tables, shooter, slot, spread.front().aim, haste); };
    const auto wasted = [&] { return intent && !canWound(tables, table.setup[mover.figure], whole()); };
    if (turn.weapon(slot).targets > 1 && !wasted()) {
        const FigureList others = caughtInSpread(turn, slot, mover.figure, intent && intent->sparesBystanders);
        // The player may have set a toggle at that question.
        if (intent && lone_star::holdsForBystander(table, shooter, *intent)) return hold(Hindrance::HoldsFire);
        spread = aimSpread(turn, slot, mover, others);
    }
    if (wasted()) return hold(Hindrance::CannotWound, whole().total);

    table.state[shooter].attitudeSet = false;
    spendTurn(table.state, shooter);
    turn.declareShot(spread, haste);
    turn.reportDeclared(spread, 1, mover.range, true);
    turn.fire();
}

void fireAtCrossing(Turn& turn) { fireIfAble(turn, turn.table.referee().crossedSights(turn.figure)); }

void fireAtLastSight(Turn& turn, const Move& move) {
    fireIfAble(turn, turn.table.referee().lastSights(turn.figure, move));
}

void fireAtCharge(Turn& turn, FigureId defender, bool fromBehind) {
    Table& table = turn.table;
    const FigureId mover = turn.figure;
    const auto reaches = [&](FigureId id, double range) {
        return bestWeapon(turn.tables, table.state, id, range, anyCost) != none;
    };
    const FigureList accs = watchersOf(table, turn.tables, mover, Control::Acc);
    const FigureList others =
        those(accs, [&](FigureId id) { return id != defender && reaches(id, table.referee().leastRange(id, mover)); });
    const FigureList watchers =
        table.referee().which({.kind = "watching", .figure = mover, .other = defender}, others,
                              [&](const State& state, Referee& referee, FigureId id) {
                                  return reaches(id, state.range(id, mover)) && referee.sees(id, mover);
                              });
    // The sheet shows his cover from the defender, and the player may change it for the others' shots.
    const Cover shown = turn.self.cover;
    fireIfAble(turn, watchers);
    turn.self.cover = shown;
    if (std::ranges::count(accs, defender) > 0 && !fromBehind && isWatching(table, turn.tables, defender, mover))
        takeOpportunity(table, turn.books, defender, {mover, contact});
}

void takeStairs(Turn& turn, bool up) {
    Table& table = turn.table;
    const FigureId mover = turn.figure;
    // Beside the miniatures the player says whose sights he crosses.
    const auto watchers = [&] {
        return table.state.onMap ? watchersOf(table, turn.tables, mover, Control::Acc) : FigureList();
    };
    const FigureList before = watchers();
    std::array<Cover, maxFigures> covers{};
    for (const FigureId id : before) covers.at(id) = table.referee().cover(id, mover);
    const bool wasAloft = std::exchange(turn.self.aloft, up);
    const FigureList losing = table.referee().which(
        {.kind = asks::vanishing, .figure = mover}, before, [&](const State&, Referee& referee, FigureId id) {
            return !referee.sees(id, mover) || referee.cover(id, mover) > covers.at(id);
        });
    turn.self.aloft = wasAloft;
    fireIfAble(turn, losing);
    if (!turn.going()) return;

    turn.self.aloft = up;
    turn.self.moved = turn.unsteady = true;
    table.report(Acted{mover, up ? Act::Climb : Act::Descend, std::exchange(turn.points, 0)});
    const auto isNew = [&](const State&, Referee&, FigureId id) { return std::ranges::count(before, id) == 0; };
    fireIfAble(turn, table.referee().which({.kind = asks::crossing, .figure = mover}, watchers(), isNew));
}

std::optional<Enemy> askForInterrupt(Turn& turn, Timing timing, const Move* move) {
    Table& table = turn.table;
    const FigureId mover = turn.figure;
    if (!table.playerPresent()) return std::nullopt;
    const FigureList watchers = interruptersOf(table, turn.tables, mover);
    if (watchers.empty()) return std::nullopt;
    table.allowInterrupt();
    const auto ready = [&](FigureId id) { return table.state[id].ready; };
    // After a charge it would be too late to choose the range.
    const bool charges = move != nullptr && reachesEnemy(table.state, mover, *move);
    if (charges) turn.charged = move->other;
    const bool due = charges || timing == Timing::AfterMove;
    if (!table.interrupting() && (!due || std::ranges::none_of(watchers, ready))) return std::nullopt;

    if (move != nullptr) table.report(AboutToMove{foreseen(table, mover, *move)});
    const Answer answer = table.ask([&] {
        Question question{.kind = asks::interrupt,
                          .figure = mover,
                          .subject = timing == Timing::BeforeMove ? "before" : "after",
                          .options = {{verbs::hold}},
                          .preset = {verbs::hold}};
        FigureList shooters = interruptersOf(table, turn.tables, mover);
        std::ranges::stable_partition(shooters, ready);
        if (!shooters.empty()) {
            question.options.insert(question.options.begin(),
                                    {.verb = verbs::fire,
                                     .targets = shooters,
                                     .distance = !table.state.onMap || move != nullptr,
                                     .mostDistance = longestReach(turn.tables, table.state, shooters),
                                     .byTargets = true});
        }
        return question;
    });
    if (answer.targets.empty()) return std::nullopt;
    const double now = table.state.range(answer.target(), mover);
    const bool arrived =
        timing == Timing::AfterMove && answer.target() == turn.charged && now <= contact + measures::tie;
    return Enemy{answer.target(), arrived || (table.state.onMap && answer.distance == 0) ? now : answer.distance};
}

void interrupt(Turn& turn, Enemy shooter) {
    Table& table = turn.table;
    const FigureId mover = turn.figure;
    if (!table.state.isEnemy(shooter.figure, mover) || table.state[shooter.figure].acted) return;
    table.referee().measured(shooter.figure, mover, shooter.range);
    const double range = table.state.range(shooter.figure, mover);
    if (!table.referee().sees(shooter.figure, mover))
        return table.report(Hindered{shooter.figure, Hindrance::OutOfSight, mover, range});
    takeOpportunity(table, turn.books, shooter.figure, {mover, range});
}

void offerInterrupt(Turn& turn, Timing timing) {
    while (const auto shooter = askForInterrupt(turn, timing)) interrupt(turn, *shooter);
}

bool offerInterruptBeforeAct(Turn& turn) {
    if (turn.points == turn.rolled) offerInterrupt(turn, Timing::BeforeAct);
    return turn.going();
}

}  // namespace lonestar::bullets_and_boots

#include "core/rules/lone_star/intent.h"

#include <utility>

#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/roaming.h"

namespace lonestar::lone_star {
namespace {

constexpr double armsLength = 1;
constexpr int chargingNote = 6;
constexpr int hidingNote = 5;
constexpr int quietRounds = 2;
/// Ours: how far a shot round the corner alarms a bystander, and how far off note 9 looks for cover.
constexpr double earshot = 12;

Intent intentFrom(const Order& order, Enemy enemy) {
    using enum Fire;
    const Fire fire = order.fire;
    const Reload reload = order.reload;
    return {.move = order.move,
            .pace = order.pace,
            .soundPace = order.pace,
            .enemy = enemy,
            .attack = fire != No,
            .longGunOnly = fire == LongGun,
            .sparesBystanders = fire == IfClear || fire == MinusOneIfClear,
            .shotModifier = fire == MinusOne || fire == MinusDie || fire == MinusOneIfClear ? -1 : 0,
            .shotFewer = fire == MinusDie,
            .reload = reload != Reload::No && reload != Reload::Panic,
            .reloadInCoverOnly = reload == Reload::InCover || reload == Reload::SlowInCover,
            .slowReload = reload == Reload::Slow || reload == Reload::SlowInCover,
            .gallop = order.move == Motion::Flee || (order.move == Motion::Advance && fire == No)};
}

void checkLongGun(Table& table, FigureId figure, Intent& intent, const Arms& arms) {
    if (!intent.longGunOnly || arms.longGunReach > 0) return;
    intent.attack = false;
    table.report(Twisted{figure, Twist::NoLongGun});
}

/// 3.4.2 and 4.4.2
void seekCover(Table& table, const Tables& tables, FigureId figure, Intent& intent, const Arms& arms) {
    const FigureId threat = intent.enemy.figure;
    if (table.referee().cover(threat, figure) != Cover::Open || table.referee().inWoods(figure)) {
        intent.move = Motion::Stand;
        intent.shelter = Shelter{table.state[figure].at};
        table.report(Twisted{figure, Twist::InCover});
        return;
    }
    const bool mayAttack = intent.attack;
    const bool doesBoth =
        table.state[figure].control != Control::Npc && tables.classOf(table.setup, figure).firesOnTheMove;
    if (mayAttack && !doesBoth) {
        const double reach = intent.longGunOnly ? arms.longGunReach : std::max(arms.reach, armsLength);
        if (intent.enemy.range <= reach && shootsRatherThanCover(table, tables.acc, figure)) {
            intent.move = Motion::Stand;
            return;
        }
        intent.attack = false;
    }
    intent.shelter = table.referee().nearestCover(figure, threat);
    if (intent.shelter) return;
    intent.attack = mayAttack;
    intent.move = mayAttack ? Motion::Stand : Motion::GoDown;
    table.report(Twisted{figure, mayAttack ? Twist::NoCoverShoots : Twist::NoCoverGoesDown});
}

/// Note 9. Beside the miniatures the order says so in words, and asks nothing.
void fleeToCoverIfPossible(Table& table, FigureId figure, Intent& intent) {
    if (!table.state.onMap) return;
    const auto shelter = table.referee().nearestCover(figure, intent.enemy.figure);
    if (shelter && shelter->inches <= earshot &&
        distance(shelter->at, table.state[intent.enemy.figure].at) > intent.enemy.range + 1) {
        intent.shelter = shelter;
    }
}

Intent outOfSight(Table& table, FigureId figure, Twist why) {
    table.report(Twisted{figure, why});
    FigureState& self = table.state[figure];
    if (const Plan* plan = planOf(table, figure)) {
        table.report(Twisted{figure, Twist::FollowsPlan, self.plan});
        return {.move = Motion::Plan, .pace = plan->pace, .soundPace = plan->pace, .reload = true};
    }
    if (self.plan == none) return {.move = Motion::Wander};
    table.report(Twisted{figure, Twist::HoldsPlace, self.plan});
    return {.reload = true};
}

/// 4.2
void applyPlan(Table& table, FigureId figure, Intent& intent) {
    const Plan* plan = planOf(table, figure);
    const bool applies = plan != nullptr && (plan->always || (plan->escape && intent.move == Motion::Advance));
    if (!applies) return;
    intent.move = Motion::Plan;
    intent.pace = intent.soundPace = plan->pace;
    intent.gallop = intent.gallop && plan->pace == Pace::Full;
    table.report(Twisted{figure, plan->always ? Twist::FollowsPlan : Twist::Escapes, table.state[figure].plan});
}

int adjustedNote(Table& table, const Tables& tables, FigureId figure, const Consultation& consulted, const Arms& arms) {
    const Motion move = tables.acc.notes[consulted.note].move;
    const bool stalled = tables.breakStalemate && table.state.round - table.state.lastWoundRound > quietRounds;
    if (stalled && (move == Motion::Stand || move == Motion::Cover)) {
        table.report(Twisted{figure, Twist::Stalemate});
        return chargingNote;
    }
    if (arms.missile || move != Motion::Stand) return consulted.note;
    const bool charges = arms.edged || consulted.attitude == Attitude::Aggressive;
    table.report(Twisted{figure, charges ? Twist::NoMissileCharges : Twist::NoMissileHides});
    return charges ? chargingNote : hidingNote;
}

Intent accIntent(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    if (enemy.figure == nobody) return outOfSight(table, figure, Twist::SeesNobody);
    const ClassRules& rules = tables.classOf(table.setup, figure);
    const Consultation consulted = consult(table, tables.acc, figure, rules.accRow, enemy.range);
    Intent intent = intentFrom(tables.acc.notes[adjustedNote(table, tables, figure, consulted, arms)], enemy);
    intent.sparesBystanders = intent.sparesBystanders || rules.sparesBystanders;
    return intent;
}

Enemy nearestShooter(Table& table, FigureId figure) {
    const State& state = table.state;
    Enemy nearest;
    for (FigureId other = 0; state.lastShooter != nobody && other < state.count(); ++other) {
        if (other == figure || state[other].counters[HasFired] == 0 || !state[other].active()) continue;
        const double range = state.range(figure, other);
        if (nearest.figure != nobody && range >= nearest.range) continue;
        if (range <= earshot || table.referee().sees(figure, other)) nearest = {other, range};
    }
    return nearest;
}

Intent startPanic(Table& table, FigureId figure, Twist why) {
    if (why != Twist::StillFleeing) table.state[figure].goal.reset();
    table.state[figure].attitude = Attitude::Panic;
    table.report(Twisted{figure, why});
    return {.move = Motion::Panic, .gallop = true};
}

Intent npcIntent(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    FigureState& self = table.state[figure];
    self.attitudeSet = false;
    if (self.attitude == Attitude::Panic) return startPanic(table, figure, Twist::StillFleeing);
    const bool wounded = self.boxes() > 0;
    const auto& cells = tables.classOf(table.setup, figure).npc[static_cast<int>(self.attitude)];
    const Order& order = cells[wounded ? 1 : 0];
    const Enemy threat = enemy.figure != nobody ? enemy : nearestShooter(table, figure);
    if (threat.figure == nobody && order.move != Motion::Panic) return outOfSight(table, figure, Twist::Undisturbed);

    table.report(BystanderOrdered{figure, self.attitude, wounded, order});
    if (order.move == Motion::Panic) return startPanic(table, figure, Twist::Panics);
    if (order.reload == Reload::Panic && arms.emptyGun) return startPanic(table, figure, Twist::EmptyGunPanic);
    Intent intent = intentFrom(order, threat);
    intent.gallop = false;
    intent.wounded = wounded;
    intent.soundPace = cells[0].move == order.move ? cells[0].pace : Pace::Full;
    if (enemy.figure == nobody) {
        table.report(Twisted{.figure = figure, .twist = Twist::NoEnemy, .other = threat.figure});
        intent.attack = false;
        if (intent.move == Motion::Advance) intent.move = Motion::Stand;
    }
    return intent;
}

}  // namespace

bool countersFit(const State& state, FigureId figure) {
    const auto within = [&](Counter counter, int most) {
        return state[figure].counters[counter] >= 0 && state[figure].counters[counter] <= most;
    };
    return within(HeldDie, 6) && within(AttackedBy, state.count()) && within(Startled, attitudeCount) &&
           state[figure].counters[AttackedBy] != figure + 1;
}

Enemy openAutomaticTurn(Table& table, FigureId figure) {
    const FigureState& self = table.state[figure];
    if (self.control != Control::Npc || self.attitude != Attitude::Panic) return lookForEnemy(table, figure);
    // Beside the miniatures the way to the edge is this turn's question.
    if (table.state.onMap) table.pause(figure);
    return {};
}

Intent decide(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    Intent intent = table.state[figure].control == Control::Npc ? npcIntent(table, tables, figure, enemy, arms)
                                                                : accIntent(table, tables, figure, enemy, arms);
    if (intent.enemy.figure == nobody) return intent;
    checkLongGun(table, figure, intent, arms);
    applyPlan(table, figure, intent);
    if (intent.move == Motion::Cover) seekCover(table, tables, figure, intent, arms);
    if (intent.move == Motion::Flee) fleeToCoverIfPossible(table, figure, intent);
    return intent;
}

bool wantsHorse(const Table& table, FigureId figure, const Intent& intent, double wayToEdge, double walk) {
    if (intent.move == Motion::Panic) return wayToEdge > walk;
    if (intent.move == Motion::Plan) return planOf(table, figure) != nullptr && planOf(table, figure)->mount;
    if (intent.move != Motion::Advance) return false;
    const FigureState& quarry = table.state[intent.enemy.figure];
    return quarry.mounted && dot(quarry.facing, quarry.at - table.state[figure].at) > 0 && intent.enemy.range > walk;
}

Travel moveAsIntended(Table& table, FigureId figure, const Intent& intent, double inches) {
    FigureState& self = table.state[figure];
    if (intent.move == Motion::Plan) return followPlan(table, figure, inches);
    if (intent.move == Motion::Panic) return runForEdge(table, figure, inches);
    Move move{.heading = Heading::Away, .inches = inches, .other = intent.enemy.figure};
    if (intent.shelter) {
        move.heading = Heading::ToCover;
        move.point = intent.shelter->at;
        move.cover = intent.shelter->cover;
    } else if (intent.move == Motion::Advance) {
        move.heading = Heading::Toward;
        move.stopAt = armsLength;
    }
    const Travel travel = table.move(figure, move);
    if (intent.move == Motion::Back) self.facing = direction(self.at, table.state[move.other].at);
    return travel;
}

std::vector<Chance> likelyOrders(const OddsQuery& query, const Tables& tables) {
    const FigureId figure = query.question.figure;
    const State& state = query.table.state;
    if (query.question.kind != "range" || query.draft.targets.empty() || state[figure].control != Control::Acc)
        return {};
    return noteChances(tables.acc, state, figure, tables.classOf(query.table.setup, figure).accRow,
                       query.draft.distance);
}

bool holdsForBystander(Table& table, FigureId figure, const Intent& intent) {
    if (!intent.sparesBystanders) return false;
    const FigureId bystander = table.referee().bystanderInLine(figure, intent.enemy.figure);
    if (bystander != nobody) table.report(Twisted{.figure = figure, .twist = Twist::LineBlocked, .other = bystander});
    return bystander != nobody;
}

std::optional<Intent> decideOpportunity(Table& table, const Tables& tables, FigureId figure, Enemy enemy,
                                        const Arms& arms) {
    const ClassRules& rules = tables.classOf(table.setup, figure);
    const Consultation consulted = consult(table, tables.acc, figure, rules.accRow, enemy.range);
    // He keeps the die unless he fires, and firing uses up his turn.
    holdConsultation(table.state[figure], consulted);
    Intent intent = intentFrom(tables.acc.notes[consulted.note], enemy);
    intent.sparesBystanders = intent.sparesBystanders || rules.sparesBystanders;
    checkLongGun(table, figure, intent, arms);
    if (!intent.attack || holdsForBystander(table, figure, intent)) return std::nullopt;
    return intent;
}

void lookAfterWandering(Table& table, FigureId figure) {
    FigureState& self = table.state[figure];
    if (!table.state.onMap || self.control != Control::Npc || self.attitude == Attitude::Defensive) return;
    if (table.referee().nearestEnemy(figure).nearest.empty()) return;
    self.counters[Startled] = static_cast<int>(std::exchange(self.attitude, Attitude::Defensive)) + 1;
    table.report(Twisted{figure, Twist::Startled});
}

}  // namespace lonestar::lone_star

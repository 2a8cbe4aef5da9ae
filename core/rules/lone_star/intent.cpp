#include "core/rules/lone_star/intent.h"

#include <utility>

#include "core/rules/lone_star/alarm.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/wits.h"
#include "core/terrain/terrain.h"

namespace lonestar::lone_star {
namespace {

constexpr double armsLength = 1;
constexpr int chargingNote = 6;
constexpr int hidingNote = 5;
constexpr int quietRounds = 2;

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
    const bool mayAttack = intent.attack;
    const auto stayInCover = [&] {
        intent.move = Motion::Stand;
        intent.attack = mayAttack;
        intent.shelter = Shelter{table.state[figure].at};
        table.report(Twisted{figure, Twist::InCover});
    };
    if (table.referee().sheltered(figure, threat)) return stayInCover();
    if (mayAttack && !intent.anyOrder) {
        const double reach = intent.longGunOnly ? arms.longGunReach : std::max(arms.reach, armsLength);
        if (intent.enemy.range <= reach && shootsRatherThanCover(table, tables.acc, figure)) {
            intent.move = Motion::Stand;
            return;
        }
        intent.attack = false;
    }
    intent.shelter = table.referee().nearestCover(figure, threat);
    // Out of the threat's sight he has no way to go. The player may also have set a toggle at that question.
    const bool there = intent.shelter && intent.shelter->inches == 0;
    if (there || (table.playerPresent() && table.referee().sheltered(figure, threat))) return stayInCover();
    if (intent.shelter) return;
    intent.attack = mayAttack;
    intent.move = mayAttack ? Motion::Stand : Motion::GoDown;
    table.report(Twisted{figure, mayAttack ? Twist::NoCoverShoots : Twist::NoCoverGoesDown});
}

/// Note 9.
void fleeToCoverIfPossible(Table& table, FigureId figure, Intent& intent) {
    const auto shelter = table.referee().nearestCover(figure, intent.enemy.figure);
    // Cover that far off is further from the enemy than he is now, whichever way it lies.
    const double tooNear = 2 * std::max(intent.enemy.range, armsLength) + armsLength;
    if (shelter && shelter->inches <= earshot && shelter->inches > tooNear) intent.shelter = shelter;
}

Intent outOfSight(Table& table, FigureId figure, Twist why) {
    table.report(Twisted{figure, why});
    FigureState& self = table.state[figure];
    if (const Plan* plan = planOf(table, figure)) {
        table.report(Twisted{figure, Twist::FollowsPlan, self.plan});
        return {.move = Motion::Plan, .pace = plan->pace, .soundPace = plan->pace, .reload = true};
    }
    if (self.plan == none) return {.move = Motion::Wander};
    if (self.control == Control::Acc && table.setup.plans[self.plan].search)
        return intentOf(table, figure, tactics::searchTable(table, figure), {.wits = Wits::Book});
    table.report(Twisted{figure, Twist::HoldsPlace, self.plan});
    return {.reload = true};
}

/// 4.2
void applyPlan(Table& table, FigureId figure, Intent& intent) {
    const Plan* plan = planOf(table, figure);
    if (plan == nullptr || (!plan->always && (!plan->escape || intent.move != Motion::Advance))) return;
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
    intent.anyOrder = rules.firesOnTheMove;
    return intent;
}

Intent startPanic(Table& table, const Tables& tables, FigureId figure, Twist why) {
    FigureState& self = table.state[figure];
    if (why != Twist::StillFleeing) self.goal.reset();
    self.attitude = Attitude::Panic;
    table.report(Twisted{figure, why});
    return heedingWounds(table, tables, figure, {.move = Motion::Panic, .gallop = true});
}

/// Then it matters from whom he has cover.
bool wouldReloadInCover(const Table& table, FigureId figure, const Order& order) {
    if (order.reload != Reload::InCover && order.reload != Reload::SlowInCover) return false;
    for (int slot = 0; slot < std::ssize(table.setup[figure].weapons); ++slot) {
        const Ammo& ammo = table.state[figure].ammo[slot];
        if (ammo.spare > 0 && ammo.loaded < table.setup.weaponKind(figure, slot).load) return true;
    }
    return false;
}

Intent npcIntent(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    FigureState& self = table.state[figure];
    if (self.attitude == Attitude::Panic) {
        self.attitudeSet = false;
        return startPanic(table, tables, figure, Twist::StillFleeing);
    }
    const bool wounded = self.boxes() > 0;
    const auto& cells = tables.classOf(table.setup, figure).npc[static_cast<int>(self.attitude)];
    const Order& order = cells[wounded ? 1 : 0];
    const bool whoMatters =
        order.move == Motion::Back || order.move == Motion::Cover || wouldReloadInCover(table, figure, order);
    const Enemy threat =
        enemy.figure != nobody || order.move == Motion::Panic ? enemy : alarmingShooter(table, figure, whoMatters);
    // Only now, so that a button pressed at that question still comes before his turn.
    self.attitudeSet = false;
    if (threat.figure == nobody && order.move != Motion::Panic) return outOfSight(table, figure, Twist::Undisturbed);

    table.report(BystanderOrdered{figure, self.attitude, wounded, order});
    if (order.move == Motion::Panic) return startPanic(table, tables, figure, Twist::Panics);
    if (order.reload == Reload::Panic && arms.emptyGun) return startPanic(table, tables, figure, Twist::EmptyGunPanic);
    Intent intent = intentFrom(order, threat);
    intent.gallop = false;
    intent.wounded = wounded;
    intent.soundPace = cells[0].move == order.move ? cells[0].pace : Pace::Full;
    if (enemy.figure == nobody) {
        const bool fired = table.state[threat.figure].fired;
        table.report(Twisted{
            .figure = figure, .twist = fired ? Twist::NoEnemy : Twist::NoEnemyButNoise, .other = threat.figure});
        intent.attack = false;
        if (intent.move == Motion::Advance) intent.move = Motion::Stand;
    }
    return intent;
}

bool hasUseForHorse(const Table& table, FigureId figure, const Intent& intent, double wayToEdge, double walk) {
    switch (intent.move) {
    case Motion::Panic: return wayToEdge > walk;
    case Motion::Flee: return !intent.shelter || intent.shelter->inches > walk;
    case Motion::Plan: return planOf(table, figure) != nullptr && planOf(table, figure)->mount;
    case Motion::Advance: return table.state[intent.enemy.figure].mounted && intent.enemy.range > walk;
    case Motion::Spot: return intent.errand.mounts && distance(table.state[figure].at, intent.errand.at) > walk;
    default: return false;
    }
}

}  // namespace

Enemy openAutomaticTurn(Table& table, FigureId figure) {
    const FigureState& self = table.state[figure];
    const bool looks = self.control != Control::Npc ||
                       (self.attitude != Attitude::Panic &&
                        (table.state.onMap || hasEnemy(table.state, figure) || !alarmInDoubt(table, figure)));
    if (looks) return lookForEnemy(table, figure);
    // Beside the miniatures this turn's question is the way to the edge, or the nearest shooter.
    if (table.state.onMap) table.pause(figure);
    return {};
}

Intent readOrder(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    Intent intent = table.state[figure].control == Control::Npc ? npcIntent(table, tables, figure, enemy, arms)
                                                                : accIntent(table, tables, figure, enemy, arms);
    if (intent.enemy.figure == nobody) return intent;
    intent.sparesBystanders = intent.sparesBystanders || tables.careful[figure];
    checkLongGun(table, figure, intent, arms);
    applyPlan(table, figure, intent);
    return intent;
}

void findShelter(Table& table, const Tables& tables, FigureId figure, Intent& intent, const Arms& arms) {
    if (intent.enemy.figure == nobody) return;
    if (intent.move == Motion::Cover) seekCover(table, tables, figure, intent, arms);
    if (intent.move == Motion::Flee) fleeToCoverIfPossible(table, figure, intent);
}

Intent decide(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms) {
    Intent intent = readOrder(table, tables, figure, enemy, arms);
    findShelter(table, tables, figure, intent, arms);
    return intent;
}

bool mountsUp(Table& table, FigureId figure, const Intent& intent, double wayToEdge, double walk, double reach) {
    if (!canMount(table.state, figure) || !hasUseForHorse(table, figure, intent, wayToEdge, walk)) return false;
    const auto mayBeNear = [&](Point horse) {
        const auto near = [&](FigureId id) { return table.referee().leastDistance(id, horse) <= reach; };
        if (near(figure) || table.state.onMap) return near(figure);
        // Which horse a man took is only an estimate, so none is sure once any may have been taken or left.
        return table.state.horses != table.setup.start.horses ||
               std::ranges::any_of(table.state.ids(), [&](FigureId id) { return table.state[id].mounted && near(id); });
    };
    if (std::ranges::none_of(table.state.horses, mayBeNear)) return false;
    const FigureId quarry = intent.move == Motion::Advance ? intent.enemy.figure : nobody;
    const bool mounts = table.referee().whether(
        {.kind = asks::horse, .figure = figure, .other = quarry}, [&](const State& state, Referee&) {
            const bool ridesOff =
                quarry == nobody || dot(state[quarry].facing, state[quarry].at - state[figure].at) > 0;
            return ridesOff && canMount(state, figure, reach);
        });
    // The player may have corrected the table at that question.
    return mounts && canMount(table.state, figure);
}

bool dismountsAfter(const Table& table, FigureId figure, const Intent& intent, const Travel& travel) {
    const int plan = table.state[figure].plan;
    const bool planned = intent.move == Motion::Plan && plan != none && table.setup.plans[plan].dismount;
    return travel.barred || (travel.arrived && (planned || intent.move == Motion::Cover || intent.errand.dismounts));
}

bool owesDismount(const Table& table, FigureId figure, const Intent& intent) {
    const FigureState& self = table.state[figure];
    const bool planned = self.plan != none && table.setup.plans[self.plan].dismount && planOf(table, figure) == nullptr;
    return self.mounted && (intent.shelter || planned);
}

const Order* bystanderCell(const Table& table, const Tables& tables, FigureId figure, bool wounded) {
    const FigureState& self = table.state[figure];
    if (self.control != Control::Npc || self.attitude == Attitude::Panic) return nullptr;
    return &tables.classOf(table.setup, figure).npc[static_cast<int>(self.attitude)][wounded ? 1 : 0];
}

Intent withWoundPenalties(const Table& table, const Tables& tables, FigureId figure, Intent intent) {
    const Order* cell = bystanderCell(table, tables, figure, true);
    if (cell == nullptr || intent.wounded || table.state[figure].boxes() == 0) return intent;
    const Intent hurt = intentFrom(*cell, intent.enemy);
    intent.wounded = true;
    intent.shotModifier = hurt.shotModifier;
    intent.shotFewer = hurt.shotFewer;
    intent.slowReload = hurt.slowReload;
    if (hurt.move == intent.move) intent.pace = hurt.pace;
    return intent;
}

Intent heedingWounds(Table& table, const Tables& tables, FigureId figure, Intent intent) {
    if (intent.move != Motion::Panic) return withWoundPenalties(table, tables, figure, intent);
    const bool wounded = table.state[figure].boxes() > 0;
    if (intent.wounded == wounded) return intent;
    intent.wounded = wounded;
    intent.pace = wounded ? tables.woundedFlight : Pace::Full;
    if (wounded) table.report(Twisted{figure, Twist::FleesWounded, static_cast<int>(intent.pace)});
    return intent;
}

bool firesBeforeLeaving(const Table& table, FigureId figure, const Intent& intent) {
    if (!intent.anyOrder || !intent.attack) return false;
    const Plan* plan = intent.move == Motion::Plan ? planOf(table, figure) : nullptr;
    return intent.move == Motion::Cover || (plan != nullptr && plan->escape);
}

bool mayReloadHere(Table& table, FigureId figure, const Intent& intent) {
    if (!intent.reload) return false;
    if (!intent.reloadInCoverOnly) return true;
    // Beside the miniatures a look lets the player set the cover where a move has ended.
    const FigureState& self = table.state[figure];
    if (!table.state.onMap && self.moved && self.cover == Cover::Open && intent.enemy.figure != nobody &&
        table.state[intent.enemy.figure].active() && !table.setup.terrain->bare()) {
        table.referee().look(figure, intent.enemy.figure);
    }
    if (table.referee().sheltered(figure, intent.enemy.figure)) return true;
    // The cover that he looked for may be a spot out of sight. Beside the miniatures the answer has set his toggle.
    const bool looked = intent.shelter || intent.move == Motion::Spot || (intent.move == Motion::Flee && !self.moved);
    if (!table.state.onMap || !looked) return false;
    const std::optional<Shelter> shelter = table.referee().nearestCoverWithin(figure, intent.enemy.figure, 0);
    return shelter && shelter->inches == 0;
}

Move intendedMove(const Table& table, FigureId figure, const Intent& intent, double inches) {
    if (intent.move == Motion::Plan) return nextLeg(table, figure, inches);
    if (intent.move == Motion::Panic) return {.heading = Heading::ToEdge, .inches = inches};
    if (intent.move == Motion::Spot) return tactics::moveOn(intent.errand, inches, intent.enemy.figure);
    inches = std::min(inches, intent.errand.inches);
    const FigureId enemy = intent.enemy.figure;
    if (const std::optional<Shelter>& shelter = intent.shelter)
        return {.heading = Heading::ToCover,
                .inches = inches,
                .other = enemy,
                .point = shelter->at,
                .cover = shelter->cover};
    if (intent.move == Motion::Advance)
        return {.heading = Heading::Toward, .inches = inches, .other = enemy, .stopAt = armsLength};
    return {.heading = Heading::Away, .inches = inches, .other = enemy};
}

Travel moveAsIntended(Table& table, FigureId figure, const Intent& intent, double inches) {
    if (intent.move == Motion::Plan) return followPlan(table, figure, inches);

    const Travel travel = table.move(figure, intendedMove(table, figure, intent, inches));
    FigureState& self = table.state[figure];
    if ((intent.move == Motion::Panic || intent.errand.leaves) && travel.arrived) table.putOut(figure, Status::Fled);
    if (intent.move == Motion::Back) self.facing = direction(self.at, table.state[intent.enemy.figure].at);
    return travel;
}

std::vector<Chance> likelyOrders(const OddsQuery& query, const Tables& tables) {
    const FigureId figure = query.question.figure;
    const State& state = query.table.state;
    if (query.question.kind != asks::range || query.draft.targets.empty() || state[figure].control != Control::Acc ||
        tactics::usesTactics(query.table, figure))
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
    if (tactics::usesTactics(table, figure)) return judgeOpportunity(table, tables, figure, enemy);
    const ClassRules& rules = tables.classOf(table.setup, figure);
    const Consultation consulted = consult(table, tables.acc, figure, rules.accRow, enemy.range);
    // He keeps the die unless he fires, and firing uses up his turn.
    table.state[figure].temper.heldDie = consulted.die;
    table.state[figure].attitudeSet = consulted.die == 0;
    Intent intent = intentFrom(tables.acc.notes[adjustedNote(table, tables, figure, consulted, arms)], enemy);
    intent.sparesBystanders = intent.sparesBystanders || rules.sparesBystanders || tables.careful[figure];
    checkLongGun(table, figure, intent, arms);
    if (!intent.attack || holdsForBystander(table, figure, intent)) return std::nullopt;
    return intent;
}

void lookAfterWandering(Table& table, FigureId figure) {
    FigureState& self = table.state[figure];
    if (self.control != Control::Npc || self.attitude == Attitude::Defensive) return;
    if (table.referee().nearestEnemy(figure).nearest.empty()) return;
    self.temper.beforeStartled = std::exchange(self.attitude, Attitude::Defensive);
    table.report(Twisted{figure, Twist::Startled});
}

}  // namespace lonestar::lone_star

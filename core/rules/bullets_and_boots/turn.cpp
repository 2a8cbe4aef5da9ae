#include "core/rules/bullets_and_boots/turn.h"

#include <algorithm>
#include <utility>

#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/table/events.h"

namespace lonestar::bullets_and_boots {
namespace {

constexpr Die actionsDie{"actions", 20};

}  // namespace

int basicActions(const Tables& tables, int modifiedRoll) {
    return std::clamp(modifiedRoll / tables.actions.divisor, tables.actions.least, tables.actions.most);
}

double paceOf(const Tables& tables, const FigureState& figure, bool heedLegs) {
    if (figure.mounted) return tables.move.horse;
    const double pace = figure.down ? tables.move.down : tables.move.foot;
    return heedLegs && isLame(tables, figure) ? pace / 2 : pace;
}

void Turn::rollActions() {
    hasRolled = true;
    fields(self).noteStance(self.down);
    const int die = table.roll(actionsDie, figure);
    const int modifier = tables[figure].action + self.modifiers.action;
    const int basic = basicActions(tables, die + modifier);
    points = rolled = std::max(0, basic - actionsLost(tables, self));
    table.report(ActionsRolled{figure, die, modifier, tables.actions.divisor, basic, points});
}

void Turn::gallop() {
    galloping = true;
    points = rolled = 1;
    table.report(Acted{.figure = figure, .act = Act::Gallop, .pace = tables.move.gallop});
}

double Turn::pace() const { return galloping ? tables.move.gallop : paceOf(tables, self); }

double Turn::payForMove(const Travel& travel, double inchesAPoint, double inHand) {
    if (travel.inches <= 0 && travel.spent <= 0) return inHand;
    const double due = travel.spent / inchesAPoint - inHand;
    const int cost = std::clamp(pointsForMoves(due), inHand > 0 ? 0 : 1, std::max(points, 1));
    points = std::max(0, points - cost);
    unsteady = true;
    if (!galloping) table.report(Acted{.figure = figure, .act = Act::Move, .points = cost, .pace = inchesAPoint});
    if (self.active()) fireAtCrossing(*this);
    return std::max(0.0, cost - due);
}

void Turn::payForClimb() {
    self.moved = unsteady = true;
    table.report(Acted{figure, Act::Climb, std::exchange(points, 0)});
    if (self.active()) fireAtCrossing(*this);
}

void Turn::rest() {
    points -= tables.cost.rest;
    unsteady = false;
    table.report(Acted{figure, Act::Rest, tables.cost.rest});
}

int Turn::owed(int slot, bool slow) const {
    const int reload = slow ? tables.cost.slowReload : tables.cost.reload;
    const int paid = fields(self).paidTowards(taskFor(slot), slot);
    return std::max(1, (slot == none ? tables.cost.stance : reload) - paid);
}

bool Turn::payTowards(int slot, bool slow, Act act) {
    const int due = owed(slot, slow);
    const int paid = std::min(due, points);
    points -= paid;
    FigureFields& own = fields(self);
    if (paid < due) {
        own.setTask(taskFor(slot), slot, own.paidTowards(taskFor(slot), slot) + paid);
    } else if (own.taskSlot == slot) {
        own.setTask(Task::None);
    }
    table.report(Acted{figure, act, paid, due - paid, slot});
    return paid == due;
}

void Turn::changeStance() {
    if (payTowards(none, false, self.down ? Act::StandUp : Act::GoDown)) self.down = !self.down;
}

void Turn::reload(int slot, bool slow) {
    if (payTowards(slot, slow, Act::Reload)) refill(self.ammo[slot], weapon(slot).load);
}

void Turn::prepare(int slot) {
    fields(self).setTask(Task::Prepare, slot, pointsPrepared(self, weapon(slot), slot) + points);
    table.report(Acted{figure, Act::Prepare, std::exchange(points, 0), costOf(slot), slot});
}

void Turn::payToUse(int slot) {
    points = std::max(0, points - costOf(slot));
    if (fields(self).task == Task::Prepare && fields(self).taskSlot == slot) fields(self).setTask(Task::None);
    spendRound(self.ammo[slot]);
}

void Turn::mount() {
    takeSaddle(table.state, figure);
    unsteady = true;
    points -= tables.cost.mount;
    table.report(Acted{figure, Act::Mount, tables.cost.mount});
}

void Turn::dismount() {
    leaveSaddle(table.state, figure);
    unsteady = true;
    points -= tables.cost.dismount;
    table.report(Acted{figure, Act::Dismount, tables.cost.dismount});
}

int Turn::shotsPossible(int slot) const {
    const WeaponRules& gun = weapon(slot);
    if (!gun.missile() || !holds(self, gun, slot)) return 0;
    const int lastPoint = gun.firearm() && keptForMove == 0 && points % gun.cost > 0 ? 1 : 0;
    return std::min(self.ammo[slot].loaded, (points + pointsPrepared(self, gun, slot)) / gun.cost + lastPoint);
}

void Turn::declareShot(const Spread& spread, Haste haste) {
    // In place: copying an Aim just after changing a byte of it stalls the processor.
    for (const Shot& shot : spread) addHaste(tables, figure, shot.slot, declared.emplace_back(shot).aim, haste);
    const int slot = spread.front().slot;
    payToUse(slot);
    unsteady = false;
    showWeapon(table, figure, slot);
}

void Turn::reportDeclared(const Spread& spread, int shots, double range, bool opportunity) {
    if (!table.listening()) return;
    const int slot = spread.front().slot;
    ShotsDeclared event{figure, {}, slot, weapon(slot).type, shots, range, opportunity};
    for (const Shot& shot : spread) event.targets.push_back(shot.target);
    for (const Shot& shot : std::span(declared.data(), declared.size()).last(shots * spread.size()))
        event.rolls.push_back({shot.target, shot.aim.total, shot.aim.legsHidden, shot.aim.heavier});
    table.report(event);
}

void Turn::rollShot(const Shot& shot, HarmSource source) {
    const FigureState& target = table.state[shot.target];
    // The ammunition is gone even if the target died first.
    const int die = target.active() ? table.roll(hitDie, figure) : 0;
    if (!target.active() || die == 0) return;
    const Hit hit = hitFor(tables, table.setup[shot.target], target.mounted, shot.aim, die);
    const HitRow& row = tables.hits[die - 1];
    HitRolled roll{figure, shot.target, source, shot.slot, die, row.area, row.boxes};
    roll.heavier = shot.aim.heavier;
    if (table.listening()) roll.modifiers = shot.aim.listed();
    table.report(ShotFired{figure, shot.target, hit.boxes > 0, hit.boxes});
    applyHit(table, tables, roll, hit);
}

void Turn::fire() {
    if (!declared.empty() && !self.active()) table.report(Acted{figure, Act::FiredAlready});
    FigureId warned = nobody;
    for (const Shot& shot : declared) {
        noteFired(table, figure);
        if (std::exchange(warned, shot.target) != shot.target && table.state[shot.target].active())
            lone_star::noteShot(table, star, figure, shot.target);
        rollShot(shot, HarmSource::Shot);
    }
    declared.clear();
}

void Turn::throwKnife(int slot, Enemy target) {
    payToUse(slot);
    const Shot knife{target.figure, slot, knifeAim(table, tables, figure, slot, target.figure)};
    declared.push_back(knife);
    reportDeclared({knife}, 1, target.range);
    // A knife is rolled at once, whatever shots are waiting.
    declared.pop_back();
    lone_star::noteAttack(table, star, figure, target.figure);
    rollShot(knife, HarmSource::Knife);
}

}  // namespace lonestar::bullets_and_boots

#include "core/rules/lone_shako/actor.h"

#include <algorithm>

namespace lonestar::lone_shako {

void Actor::standUp() {
    if (!self.down || actions == 0) return;
    --actions;
    self.down = false;
    stoodUp = true;
    table.report(Did{figure, Deed::Stand});
}

FigureId Actor::enemyNow() {
    if (!inSight_) {
        const Sighting sighting = table.referee().nearestEnemy(figure);
        inSight_ = sighting.nearest.empty() ? nobody : pickTarget(table, figure, sighting.nearest);
        if (sighting.nearest.size() > 1) table.referee().measured(figure, *inSight_, sighting.range);
        if (!enemy_ || *inSight_ != nobody) enemy_ = inSight_;
    }
    return *inSight_;
}

std::optional<double> Actor::shotAt(FigureId target) {
    Referee& referee = table.referee();
    if (!worthAShot(tables, state, figure, referee.leastRange(figure, target))) return std::nullopt;
    const std::optional<double> range = referee.look(figure, target);
    return range && worthAShot(tables, state, figure, *range) ? range : std::nullopt;
}

Travel Actor::move(Move move) {
    if (actions == 0) return {};
    move.inches = tables.pace(self);
    const Travel travel = table.move(figure, move);
    if (travel.inches <= 0) return travel;
    --actions;
    if (move.heading != Heading::Toward || inSight_ != move.other) lookAgain();
    return travel;
}

void Actor::shoot(FigureId target, double range, bool aimed) {
    const int cost = aimed ? tables.cost.aim : 1;
    if (attacked || actions < cost || loadedGun(tables, state, figure, range) == nullptr) return;
    actions -= cost;
    attacked = true;
    resolve(table, tables, {{figure}, target, false, aimed, range});
}

void Actor::shootIfWorthIt(FigureId target) {
    if (const std::optional<double> range = shotAt(target)) shoot(target, *range, actions >= tables.cost.aim);
}

void Actor::strike(FigureId target) {
    if (attacked || actions < 1) return;
    const bool power = actions >= tables.cost.power;
    actions -= power ? tables.cost.power : 1;
    attacked = true;
    resolve(table, tables, {{figure}, target, true, power});
}

void Actor::reload() {
    const Gun* gun = emptyGun();
    if (gun == nullptr || actions == 0) return;
    int& paid = fields(self).reloadPaid;
    const int spent = std::clamp(gun->reload - paid, 1, actions);
    actions -= spent;
    paid += spent;
    const bool done = paid >= gun->reload;
    if (done) {
        paid = 0;
        refill(self.ammo[gun->slot], table.setup.weaponKind(figure, gun->slot).load);
    }
    table.report(Did{figure, done ? Deed::Reload : Deed::StartReload});
}

}  // namespace lonestar::lone_shako

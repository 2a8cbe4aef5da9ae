#include "core/rules/lone_shako/behaviour.h"

#include <algorithm>

namespace lonestar::lone_shako {
namespace {

constexpr Die combatDie{"combat", 6};

int friendsAtHand(const Tables& tables, const State& state, FigureId figure) {
    const FigureState& self = state[figure];
    const double reach = tables.distance.shortWay + 0.005;
    const auto count = std::ranges::count_if(state.figures, [&](const FigureState& other) {
        if (other.side != self.side || !other.active() || other.engaged != nobody || &other == &self) return false;
        return state.onMap ? squaredDistance(other.at, self.at) <= reach * reach
                           : self.counters[Group] != 0 && other.counters[Group] == self.counters[Group];
    });
    return static_cast<int>(count);
}

}  // namespace

Behaviour behaviourOf(const Tables& tables, const State& state, FigureId figure) {
    const Model& model = tables[figure];
    const FigureState& self = state[figure];
    if (model.strong || model.fear || model.poorShot || (self.mounted ? model.lance : model.pike))
        return Behaviour::Melee;
    const bool ammunition =
        std::ranges::any_of(model.guns, [&](const Gun& gun) { return self.ammo[gun.slot] != Ammo{}; });
    return model.skirmisher && !self.mounted && ammunition ? Behaviour::Light : Behaviour::Line;
}

Nerve nerveOf(const Tables& tables, const State& state, FigureId figure) {
    const Model& model = tables[figure];
    const bool shock = (model.strong && model.fear) || ((model.strong || model.fear) && (model.lance || model.pike));
    return {.combat = model.combat,
            .mounted = static_cast<int>(state[figure].mounted),
            .friends = static_cast<int>(friendsAtHand(tables, state, figure) >= 2),
            .commanding = model.standard ? -2 : -static_cast<int>(model.commanding),
            .shock = static_cast<int>(shock),
            .marksman = static_cast<int>(model.marksman)};
}

bool standAndFight(Actor& actor) {
    actor.standUp();
    if (actor.going() && actor.self.engaged != nobody) {
        actor.strike(meleeTarget(actor.tables, actor.state, actor.figure), actor.actions >= actor.tables.cost.power);
    }
    return actor.going() && actor.self.engaged == nobody && !actor.self.down;
}

void followTable(Actor& actor, SharedDice& shared, const Nerve& nerve) {
    Table& table = actor.table;
    if (!shared.combat) {
        Dice dice;
        for (int& die : dice) die = table.roll(combatDie, actor.figure);
        shared.combat = dice;
    }
    const Behaviour behaviour = behaviourOf(actor.tables, actor.state, actor.figure);
    const auto successes = static_cast<int>(
        std::ranges::count_if(*shared.combat, [&](int die) { return passesCombat(die, nerve.total()); }));
    table.report(RowChosen{actor.figure, behaviour, *shared.combat, nerve, successes});

    walkRow(actor, shared, behaviour, successes);
}

}  // namespace lonestar::lone_shako

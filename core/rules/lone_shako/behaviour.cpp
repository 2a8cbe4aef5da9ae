#include "core/rules/lone_shako/behaviour.h"

#include <algorithm>

namespace lonestar::lone_shako {
namespace {

constexpr Die combatDie{"combat", 6};

constexpr int friendsNeeded = 2;

/// Unengaged friends, of whom `near` holds.
template <class Near>
bool hasFriends(const State& state, FigureId figure, const Near& near) {
    int friends = 0;
    for (FigureId other = 0; other < state.count() && friends < friendsNeeded; ++other) {
        const FigureState& model = state[other];
        if (other != figure && model.side == state[figure].side && model.active() && model.engaged == nobody &&
            near(other))
            ++friends;
    }
    return friends == friendsNeeded;
}

bool hasFriendsAtHand(const Tables& tables, const State& state, FigureId figure) {
    return hasFriends(state, figure,
                      [&](FigureId other) { return state.range(figure, other) <= tables.distance.shortWay; });
}

int successesOf(const Dice& dice, int value) {
    return static_cast<int>(std::ranges::count_if(dice, [&](int die) { return passesCombat(die, value); }));
}

/// Beside the miniatures the player is asked only about those whose row it would change.
Party supportedAmong(Table& table, const Tables& tables, const Party& party, const Dice& dice) {
    Party supported;
    FigureList doubtful;
    for (const FigureId member : party) {
        const Nerve nerve = nerveOf(tables, table.state, member);
        const int alone = nerve.total() - nerve.friends;
        const auto mayBeNear = [&](FigureId other) {
            return table.referee().leastRange(member, other) <= tables.distance.shortWay;
        };
        if (successesOf(dice, alone) != successesOf(dice, alone + 1)) {
            if (hasFriends(table.state, member, mayBeNear)) doubtful.push_back(member);
        } else if (nerve.friends != 0) {
            supported.push_back(member);
        }
    }
    const FigureList confirmed = table.referee().which(
        {.kind = asks::friends, .figure = party.front()}, doubtful,
        [&tables](const State& state, Referee&, FigureId member) { return hasFriendsAtHand(tables, state, member); });
    supported.insert(supported.end(), confirmed.begin(), confirmed.end());
    return supported;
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
            .friends = static_cast<int>(hasFriendsAtHand(tables, state, figure)),
            .commanding = model.standard ? -2 : -static_cast<int>(model.commanding),
            .shock = static_cast<int>(shock),
            .marksman = static_cast<int>(model.marksman)};
}

bool standAndFight(Actor& actor) {
    actor.standUp();
    if (actor.going() && actor.self.engaged != nobody)
        actor.strike(meleeTarget(actor.tables, actor.state, actor.figure));
    return actor.going() && actor.self.engaged == nobody && !actor.self.down;
}

void followTable(Actor& actor, SharedDice& shared) {
    Table& table = actor.table;
    if (!shared.combat) {
        Dice dice;
        for (int& die : dice) die = table.roll(combatDie, actor.figure);
        shared.combat = dice;
        shared.supported = supportedAmong(table, actor.tables, shared.party, dice);
    }
    const Behaviour behaviour = behaviourOf(actor.tables, actor.state, actor.figure);
    Nerve nerve = nerveOf(actor.tables, actor.state, actor.figure);
    nerve.friends = static_cast<int>(std::ranges::count(shared.supported, actor.figure));
    const int successes = successesOf(*shared.combat, nerve.total());
    table.report(RowChosen{actor.figure, behaviour, *shared.combat, nerve, successes});

    walkRow(actor, behaviour, successes);
}

}  // namespace lonestar::lone_shako

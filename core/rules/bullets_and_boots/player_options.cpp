#include "core/rules/bullets_and_boots/turns.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/grenade.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/common/choices.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/nerve/call.h"

namespace lonestar::bullets_and_boots {
namespace {

class Menu {
public:
    explicit Menu(const Turn& turn)
        : turn_(turn),
          state_(turn.table.state),
          tables_(turn.tables),
          others_(possibleTargets(turn.table, turn.figure)) {}

    std::vector<Option> options;

    void addMissiles(bool mayShoot) {
        for (int slot = 0; slot < turn_.slots(); ++slot) {
            const WeaponRules& weapon = turn_.weapon(slot);
            if (!holds(turn_.self, weapon, slot)) continue;
            if (const int shots = mayShoot ? turn_.shotsPossible(slot) : 0; shots > 0) {
                addRanged({.verb = verbs::shoot,
                           .weapon = slot,
                           .cost = turn_.costOf(slot),
                           .mostTargets = weapon.targets,
                           .mostDistance = weapon.reach(),
                           .least = 1,
                           .most = shots,
                           .more = true});
            } else if (turn_.points < turn_.costOf(slot)) {
                if (weapon.type == WeaponType::Bow || weapon.type == WeaponType::Grenade)
                    options.push_back({.verb = verbs::prepare, .weapon = slot, .cost = turn_.points});
            } else if (weapon.type == WeaponType::Knife && !offers(verbs::throw_)) {
                addRanged({.verb = verbs::throw_,
                           .weapon = slot,
                           .cost = weapon.cost,
                           .leastDistance = tables_.reach.knifeLeast,
                           .mostDistance = tables_.reach.knifeMost});
            } else if (weapon.type == WeaponType::Grenade) {
                addThrows({.weapon = slot, .cost = turn_.costOf(slot), .mostDistance = throwingRange(turn_, slot)});
            }
        }
        if (!turn_.declared.empty()) options.push_back({verbs::fire});
    }

    void addMelee() {
        Option melee{.verb = verbs::fight, .cost = tables_.cost.melee};
        for (const FigureId other : others_) {
            const bool touching =
                state_.range(turn_.figure, other) <= contact && state_[other].aloft == turn_.self.aloft;
            if (canBeAttacked(state_, other) && (!state_.onMap || touching)) melee.targets.push_back(other);
        }
        if (melee.targets.empty() || !addIfAffordable(melee) || state_.onMap) return;
        melee.verb = verbs::ambush;
        options.push_back(melee);
    }

    void addUpkeep() {
        if (turn_.unsteady && !tables_[turn_.figure].cool)
            addIfAffordable({.verb = verbs::rest, .cost = tables_.cost.rest});
        for (int slot = 0; slot < turn_.slots(); ++slot) {
            if (turn_.canReload(slot))
                options.push_back({.verb = verbs::reload, .weapon = slot, .cost = turn_.owed(slot)});
        }
        if (turn_.self.mounted) {
            addIfAffordable({.verb = verbs::dismount, .cost = tables_.cost.dismount});
        } else {
            options.push_back({.verb = turn_.self.down ? verbs::stand : verbs::drop, .cost = turn_.owed(none)});
        }
        if (turn_.horseAtHand()) addIfAffordable({.verb = verbs::mount, .cost = tables_.cost.mount});
        const bool stairs = turn_.self.aloft || turn_.table.referee().underRoof(turn_.figure);
        if (stairs && turn_.points == turn_.rolled && !turn_.self.mounted)
            options.push_back({.verb = turn_.self.aloft ? verbs::descend : verbs::climb, .cost = turn_.points});
        const Option menace{.verb = verbs::menace,
                            .cost = tables_.cost.menace,
                            .targets = lone_star::bystandersAmong(state_, turn_.figure, others_)};
        if (!menace.targets.empty()) addIfAffordable(menace);
        options.push_back({.verb = verbs::spend, .cost = 1, .least = 1, .most = turn_.points});
    }

    void addCrossing() {
        const FigureList watchers = watchersToName(turn_);
        if (!watchers.empty())
            options.push_back({.verb = verbs::crossed,
                               .targets = watchers,
                               .distance = !state_.onMap,
                               .mostDistance = state_.withinSight(Option{}.mostDistance),
                               .byTargets = true});
    }

private:
    bool offers(std::string_view verb) const { return std::ranges::count(options, verb, &Option::verb) > 0; }

    bool addIfAffordable(const Option& option) {
        if (turn_.points >= option.cost) options.push_back(option);
        return turn_.points >= option.cost;
    }

    /// At a figure, or at a spot.
    void addThrows(Option option) {
        option.verb = verbs::lob;
        addRanged(option);
        option.verb = verbs::toss;
        option.point = state_.onMap;
        option.distance = !state_.onMap;
        option.leastDistance = std::min(contact, option.mostDistance);
        options.push_back(option);
    }

    /// There is no shooting into a melee.
    void addRanged(Option option) {
        option.distance = !state_.onMap;
        option.mostDistance = state_.withinSight(option.mostDistance);
        if (option.mostDistance < option.leastDistance) return;
        for (const FigureId other : others_) {
            const double range = state_.range(turn_.figure, other);
            const bool reaches = range >= option.leastDistance && range <= option.mostDistance;
            if (state_[other].engaged == nobody && (reaches || !state_.onMap)) option.targets.push_back(other);
        }
        if (!option.targets.empty()) options.push_back(std::move(option));
    }

    const Turn& turn_;
    const State& state_;
    const Tables& tables_;
    FigureList others_;
};

}  // namespace

FigureList watchersToName(const Turn& turn) {
    FigureList watchers = watchersOf(turn.table, turn.tables, turn.figure, Control::Human);
    if (turn.table.state.onMap) return watchers;
    for (const FigureId acc : watchersOf(turn.table, turn.tables, turn.figure, Control::Acc)) watchers.push_back(acc);
    return watchers;
}

Question actionQuestion(const Turn& turn, bool mayShoot) {
    Menu menu(turn);
    if (turn.points > 0 && turn.going()) {
        if (!turn.galloping) menu.addMissiles(mayShoot);
        addMoveOptions(menu.options, turn.table, turn.figure, turn.pace(), turn.galloping ? 0 : turn.points);
        if (!turn.galloping) {
            menu.addMelee();
            nerve::addCall(menu.options, turn.table, turn.figure, turn.points);
            menu.addUpkeep();
        }
    }
    if (turn.self.moved || turn.points > 0) menu.addCrossing();
    if (canLeaveTable(turn.table, turn.figure)) menu.options.push_back({verbs::leave});
    menu.options.push_back({verbs::done});
    const bool spent = turn.points == 0 && watchersOf(turn.table, turn.tables, turn.figure, Control::Human).empty();
    return {.kind = asks::action,
            .figure = turn.figure,
            .subject = turn.galloping ? "gallop" : "",
            .points = turn.galloping ? none : turn.points,
            .options = std::move(menu.options),
            .preset = {verbs::done},
            .assumption = spent ? std::optional(Answer{verbs::done}) : std::nullopt};
}

}  // namespace lonestar::bullets_and_boots

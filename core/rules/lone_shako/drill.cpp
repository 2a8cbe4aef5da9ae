#include "core/rules/lone_shako/behaviour.h"

#include <algorithm>
#include <utility>

#include "core/rules/common/nearest.h"
#include "core/rules/common/plans.h"
#include "core/rules/lone_shako/command.h"
#include "core/terrain/terrain.h"

namespace lonestar::lone_shako {
namespace {

/// The meanings of the tables' words. Each gives the action taken, or none if it cannot be done.
class Drill {
public:
    explicit Drill(Actor& actor)
        : actor_(actor),
          tables_(actor.tables),
          state_(actor.state),
          figure_(actor.figure),
          referee_(actor.table.referee()) {}

    /// What the action would come to, with its target. A move on nobody goes for the nearest that it can.
    struct Choice {
        Action action = Action::Hold;
        FigureId target = nobody;
    };

    std::optional<Choice> choose(Action action) {
        switch (action) {
        case Action::Hold: return Choice{};
        case Action::Move: return Choice{action};
        case Action::MoveToCover:
            if (keepsBack()) return Choice{Action::Move};
            return findCover() ? std::optional(Choice{action}) : std::nullopt;
        case Action::Charge:
        case Action::ChargeInfantry: return chooseCharge(action);
        case Action::JoinCombat: return chooseMelee();
        default: return chooseFire(action);
        }
    }

    /// Ours: with no enemy in sight nobody stands idle, and when the fight has stalled the idle charge.
    Choice choose(const Cell& cell) {
        std::optional<Choice> choice = choose(cell.action);
        if (!choice) choice = choose(cell.otherwise);
        if (!choice) choice = Choice{actor_.enemy() == nobody ? Action::Move : Action::Hold};
        if (!losesPatience() || (choice->action != Action::Move && choice->action != Action::Hold)) return *choice;
        return nearestEnemyAnywhere(state_, figure_) == nobody ? *choice : Choice{Action::Charge, target()};
    }

    void perform(Choice choice) {
        const int before = actor_.actions;
        // An estimate shifts with each range that the player gives, so it does not tell whether he has moved.
        const auto whereabouts = [&] {
            return std::pair(state_.onMap ? actor_.self.at : Point{}, actor_.self.strayed);
        };
        const auto from = whereabouts();
        if (choice.action == Action::Reload) {
            actor_.reload();
        } else if (choice.action == Action::Shoot || choice.action == Action::AimShot) {
            actor_.shoot(choice.target, state_.range(figure_, choice.target), choice.action == Action::AimShot);
        } else if (choice.action == Action::MoveToCover) {
            runForCover();
        } else if (choice.action != Action::Hold && !followOrders()) {
            choice.action == Action::Move ? march() : closeWith(choice);
        }
        if (choice.action != Action::MoveToCover && whereabouts() != from) {
            shelter_.reset();
            searched_ = false;
        }
        if (choice.action != Action::Hold && actor_.actions == before && whereabouts() == from)
            actor_.table.report(Did{figure_, Deed::Stay});
        // An action that came to nothing is still spent, which moves him along the row.
        actor_.actions = std::min(actor_.actions, before - 1);
    }

private:
    /// The nearest enemy, if he is still one to shoot at or charge.
    FigureId target() const {
        const FigureId enemy = actor_.enemy();
        return enemy != nobody && state_.isFreeEnemy(figure_, enemy) ? enemy : nobody;
    }
    /// The same after a fresh look, if he has moved.
    FigureId targetNow() const { return actor_.enemyNow() == nobody ? nobody : target(); }
    /// Who he hides from: another enemy, if his own has just fallen.
    FigureId threat() {
        if (threat_ == nobody || !state_[threat_].active()) threat_ = target() != nobody ? target() : anyEnemy();
        return threat_;
    }
    FigureId anyEnemy() const {
        return nearest([&](FigureId other) { return state_.isEnemy(figure_, other); });
    }
    /// One of the two is this model. Beside the miniatures a look lets the player set the cover after a move.
    bool inTheOpen(FigureId figure, FigureId from) const {
        if (!state_.onMap && actor_.self.moved) referee_.look(figure_, figure == figure_ ? from : figure);
        // A line that has been measured is asked about again if its toggle has since been set for another.
        if (!state_.onMap && referee_.leastRange(from, figure) == referee_.mostRange(from, figure))
            referee_.look(from, figure);
        return !referee_.sheltered(figure, from);
    }
    /// Commanding models lead from behind while they have anyone to lead.
    bool keepsBack() const { return tables_[figure_].commanding && hasMenToLead(actor_); }

    /// The rule against stalling leaves commanding models alone. The simulated player sends in one who has nobody left
    /// to lead, or two such would face each other for ever.
    bool losesPatience() const {
        return actor_.stalled() || (actor_.self.control == Control::Human && !actor_.table.playerPresent() &&
                                    state_.round - state_.lastWoundRound > tables_.patience.rounds && !keepsBack());
    }

    std::optional<Choice> chooseFire(Action action) {
        if (const FigureId marksman = marksmanToRush(); marksman != nobody) return Choice{Action::Charge, marksman};
        const bool loaded = loadedGun(tables_, state_, figure_) != nullptr;
        if (action == Action::Reload || !loaded)
            return actor_.emptyGun() != nullptr ? std::optional(Choice{Action::Reload}) : std::nullopt;
        const FigureId enemy = actor_.attacked ? nobody : targetNow();
        if (enemy == nobody || !actor_.shotAt(enemy)) return std::nullopt;
        return Choice{actor_.actions >= tables_.cost.aim ? action : Action::Shoot, enemy};
    }

    bool seenWithin(FigureId other, double inches) const {
        return referee_.lookWithin(figure_, other, inches).has_value();
    }

    /// A sheet shows a model's cover from his nearest enemy, which need not hold against another.
    bool exposedTo(FigureId marksman) {
        const double reach = tables_.distance.medium;
        // Beside the miniatures a move may have taken him out of the woods that his sheet shows.
        const bool sheltered = (state_.onMap || !actor_.self.moved) && referee_.inWoods(figure_);
        if (sheltered || referee_.leastRange(figure_, marksman) > reach) return false;
        if (actor_.hasLooked() && marksman == target())
            return seenWithin(marksman, reach) && inTheOpen(figure_, marksman);
        return referee_.whether({.kind = asks::marksman, .figure = figure_, .other = marksman},
                                [&](const State& state, Referee& referee) {
                                    return state.range(figure_, marksman) <= reach && referee.sees(figure_, marksman) &&
                                           !referee.sheltered(figure_, marksman);
                                });
    }

    FigureId marksmanToRush() {
        if (tables_[figure_].marksman || tables_[figure_].commanding) return nobody;
        for (const FigureId other : state_.ids()) {
            if (tables_[other].marksman && state_.isFreeEnemy(figure_, other) && exposedTo(other)) return other;
        }
        return nobody;
    }

    std::optional<Choice> chooseCharge(Action action) const {
        const FigureId enemy = targetNow();
        if (enemy == nobody || !seenWithin(enemy, 2 * tables_.distance.longWay)) return chooseMelee();
        const Model& own = tables_[figure_];
        const Model& his = tables_[enemy];
        const bool betterArmed = his.combat > own.combat || ((his.pike || his.lance) && !own.pike && !own.lance);
        if (action == Action::ChargeInfantry &&
            (state_[enemy].mounted || state_[enemy].aloft || betterArmed || !inTheOpen(enemy, figure_))) {
            return std::nullopt;
        }
        return Choice{action, enemy};
    }

    bool inMelee(FigureId other) const { return state_.isEnemy(figure_, other) && state_[other].engaged != nobody; }

    Choice chooseMelee() const {
        const bool any = std::ranges::any_of(state_.ids(), [&](FigureId other) { return inMelee(other); });
        return {any ? Action::JoinCombat : Action::Move};
    }

    /// He searches once, and then keeps to the cover that he has found until he gets there.
    bool findCover() {
        if (std::exchange(searched_, true)) return shelter_.has_value();
        const FigureId enemy = actor_.enemy() == nobody ? nobody : threat();
        if (enemy == nobody) return false;
        // The cover on his sheet was from the enemy who has fallen, so a look lets the player set it for this one.
        if (!state_.onMap && enemy != actor_.enemy() && referee_.sheltered(figure_, enemy))
            referee_.look(figure_, enemy);
        if (!inTheOpen(figure_, enemy)) return false;
        const double farthest = 2 * tables_.distance.longWay;
        shelter_ = referee_.nearestCoverWithin(figure_, enemy, farthest);
        if (shelter_ && shelter_->inches > farthest) shelter_.reset();
        return shelter_.has_value();
    }

    void runForCover() {
        if (!shelter_) return;
        // A range given on the way shifts his estimate, and his goal with it.
        if (!state_.onMap && actor_.self.goal) shelter_->at = *actor_.self.goal;
        const Move run{.heading = Heading::ToCover, .other = threat(), .point = shelter_->at, .cover = shelter_->cover};
        if (actor_.move(run).arrived) shelter_.reset();
    }

    template <class Wanted>
    FigureId nearest(const Wanted& wanted) const {
        return nearestWhere(actor_.table, figure_,
                            [&](FigureId other) { return state_[other].active() && wanted(other); });
    }

    /// A scenario's plan, or a commanding model's place, comes before the table's moves.
    bool followOrders() {
        const Plan* plan = planOf(actor_.table, figure_);
        if (plan != nullptr && (plan->always || plan->escape || target() == nobody)) {
            if (followPlan(actor_.table, figure_, tables_.pace(actor_.self)).inches > 0) actor_.lookAgain();
            return true;
        }
        if (!keepsBack()) return false;
        leadFromBehind(actor_);
        return true;
    }

    /// Bases can touch round a corner, out of each other's sight, but not through a wall.
    bool touches(FigureId enemy, const Travel& charge) {
        // Beside the miniatures only a charge that was held up, as by a crowd, leaves a doubt.
        const bool heldUp = !charge.arrived && charge.spent < tables_.pace(actor_.self) - 0.01;
        if (!heldUp && !(state_.onMap && charge.arrived)) return charge.arrived;
        return referee_.whether(
            {.kind = asks::touching, .figure = figure_, .other = enemy}, [&](const State& state, Referee& referee) {
                if (state.range(figure_, enemy) > baseContact) return false;
                if (referee.sees(figure_, enemy)) return true;
                const auto way = actor_.table.setup.terrain->path(state[figure_].at, state[enemy].at);
                return way && way->length <= 2 * baseContact;
            });
    }

    void closeWith(Choice choice) {
        if (choice.target != nobody) quarry_ = choice.target;
        const auto wanted = [&](FigureId other) {
            return choice.action == Action::JoinCombat ? inMelee(other) : state_.isEnemy(figure_, other);
        };
        if (quarry_ == nobody || !wanted(quarry_)) quarry_ = nearest(wanted);
        if (quarry_ == nobody) return;
        // A climb to his roof is all that this action does.
        const bool below = state_[quarry_].aloft && !actor_.self.aloft;
        const Travel travel = actor_.move({.heading = Heading::Toward, .other = quarry_, .stopAt = baseContact});
        if (below || actor_.self.aloft != state_[quarry_].aloft || !touches(quarry_, travel)) return;
        engage(state_, figure_, quarry_);
        actor_.strike(quarry_);
    }

    /// Towards an enemy in the open, a skirmishing group, a command zone or the nearest friend.
    void march() {
        const FigureState& self = actor_.self;
        const auto towards = [&](FigureId other, double stopAt) {
            // Less than half an inch is not worth picking the model up for.
            return other != nobody && !seenWithin(other, stopAt + 0.5) &&
                   actor_.move({.heading = Heading::Toward, .other = other, .stopAt = stopAt}).inches > 0;
        };
        const FigureId enemy = target();
        if (enemy != nobody && inTheOpen(enemy, figure_)) {
            towards(enemy, 2 * baseContact);
            return;
        }
        const auto isFriend = [&](FigureId other) {
            return state_[other].side == self.side && state_[other].engaged == nobody;
        };
        if (fields(self).group == 0) {
            const auto isGroupedTwin = [&](FigureId other) {
                return isFriend(other) && fields(state_[other]).group != 0 &&
                       identical(tables_, state_, figure_, other);
            };
            const auto isLeader = [&](FigureId other) { return isFriend(other) && tables_[other].leader; };
            if (towards(nearest(isGroupedTwin), tables_.distance.shortWay - 1) ||
                towards(nearest(isLeader), tables_.distance.longWay - 1) ||
                towards(nearest(isFriend), tables_.distance.shortWay)) {
                return;
            }
        }
        // Ours: one who is already with his friends goes to find the enemy.
        towards(enemy != nobody ? enemy : anyEnemy(), 2 * baseContact);
    }

    Actor& actor_;
    const Tables& tables_;
    State& state_;
    FigureId figure_;
    Referee& referee_;
    std::optional<Shelter> shelter_;
    bool searched_ = false;
    FigureId threat_ = nobody;
    FigureId quarry_ = nobody;
};

}  // namespace

void walkRow(Actor& actor, Behaviour behaviour, int successes) {
    TableFields& walk = fields(actor.state);
    walk.walkTable = behaviour;
    walk.walkRow = successes;
    walk.walkColumns = {};
    Drill drill(actor);
    while (actor.going() && actor.self.engaged == nobody && !actor.self.down) {
        const int column = std::min(actor.actions, diceCount);
        const Cell& cell = actor.tables.cell(behaviour, successes, column);
        const Drill::Choice choice = drill.choose(cell);
        walk.walkColumns[column - 1] = true;
        actor.table.report(CellRead{actor.figure, behaviour, successes, column, cell.action, choice.action});
        drill.perform(choice);
    }
}

}  // namespace lonestar::lone_shako

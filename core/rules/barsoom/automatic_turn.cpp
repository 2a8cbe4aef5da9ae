#include <algorithm>
#include <utility>

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/gunnery.h"
#include "core/rules/barsoom/melee.h"
#include "core/rules/barsoom/turns.h"
#include "core/rules/common/nearest.h"
#include "core/rules/common/plans.h"
#include "core/rules/lone_star/consult.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/wits.h"

namespace lonestar::barsoom {
namespace {

using lone_star::Fire;
using lone_star::Motion;
using lone_star::Twist;
using lone_star::Twisted;

/// With fewer wounds than this left, an automatic figure spends none.
constexpr int woundsToPush = 3;

class AutomaticTurn {
public:
    AutomaticTurn(Table& table, FigureId figure)
        : table_(table), state_(table.state), tables_(tablesOf(table.setup)), figure_(figure), self_(state_[figure]) {}

    bool play() {
        enemy_ = lookForEnemy(table_, figure_).figure;
        reportPoints(table_, figure_);
        const std::pair before(pointsOf(state_, figure_), self_.wounds[0]);
        if (tactics::usesTactics(table_, figure_)) {
            carryOut(think());
        } else if (enemy_ == nobody) {
            roam();
        } else {
            guardAt(range());
            const int row = accRow(tables_, state_, figure_);
            obey(tables_.acc
                     .notes[lone_star::consult(table_, tables_.acc, figure_, row, accRange(tables_, range())).note]);
        }
        if (!self_.active()) return true;
        if (fields(self_).bigMan) shareSparePoints();

        return before != std::pair(pointsOf(state_, figure_), self_.wounds[0]);
    }

private:
    double range() const { return state_.range(figure_, enemy_); }
    bool touching() const { return inContact(table_, figure_, enemy_); }
    int spare() const { return pointsOf(state_, figure_) - reserve_; }
    double stride() const { return tables_[figure_].movement * state_.movement; }

    /// Keeps back the reserve if its enemy could cover that range in one activation and still strike.
    void guardAt(double inches) {
        const double pace = tables_[enemy_].movement * state_.movement;
        const double reach = (fullPoints(tables_, state_, enemy_) - 1) * pace + tables_.contact;
        reserve_ = state_[enemy_].alert() && inches <= reach + 1e-6 ? tables_.reserve : 0;
    }

    /// The gun that does most damage with so many points at this range.
    int bestGun(double inches, int points) const {
        int best = none;
        int most = 0;
        for (int slot = 0; slot < tables_[figure_].slots(); ++slot) {
            const Arm& gun = tables_.arm(figure_, slot);
            if (inches > gun.range || (fire_ == Fire::LongGun && !gun.longGun)) continue;
            const int damage = shotsFor(tables_, state_, figure_, slot, points) * gun.shotDamage;
            if (damage <= most) continue;
            best = slot;
            most = damage;
        }
        return best;
    }

    tactics::Tactic think() {
        const Enemy nearest{enemy_, enemy_ == nobody ? 0 : range()};
        if (enemy_ != nobody) guardAt(nearest.range);
        const tactics::Mind mind = lone_star::makeUpMind(table_, tables_.acc, figure_, accRow(tables_, state_, figure_),
                                                         {enemy_, accRange(tables_, nearest.range)});
        return tactics::think(table_, Gunnery(table_, figure_, spare()), figure_, nearest, mind);
    }

    void carryOut(const tactics::Tactic& tactic) {
        using tactics::Way;
        enemy_ = tactic.enemy.figure;
        fire_ = tactic.attack ? Fire::Yes : Fire::No;
        if (tactic.way == Way::Leave) return table_.putOut(figure_, Status::Fled);
        if (tactic.why == tactics::Motive::ReloadsInOpen) reloadWithSparePoints();
        const int before = pointsOf(state_, figure_);
        const double inches = tactic.errand.inches;
        const int points = std::min(
            spare(), inches < mostPoints ? pointsForMoves(inches / tables_[figure_].movement, moveSlack) : mostPoints);
        if (tactic.way == Way::Plan) {
            walkPlan(*planOf(table_, figure_));
        } else if (tactic.way == Way::Advance) {
            points < spare() ? static_cast<void>(closeIn(table_, figure_, enemy_, points)) : advance();
        } else if (tactic.way == Way::Retreat) {
            travel(table_, figure_, {.heading = Heading::Away, .other = enemy_}, points);
        } else if (tactic.way == Way::Spot) {
            goOn(tactic.errand, points);
        }
        if (tactic.attack && self_.active() && pointsOf(state_, figure_) < before && spare() > 0)
            enemy_ = tactics::enemyAfterMove(table_, figure_, tactic.enemy).figure;
        if (tactic.attack && self_.active() && enemy_ != nobody) fight();
        if (self_.active() && (enemy_ == nobody || !touching())) reloadWithSparePoints();
    }

    void goOn(const tactics::Errand& errand, int points) {
        if (travel(table_, figure_, tactics::moveOn(errand, 0, enemy_), points).arrived && errand.leaves)
            table_.putOut(figure_, Status::Fled);
    }

    void roam() {
        table_.report(Twisted{figure_, Twist::SeesNobody});
        reloadWithSparePoints();
        if (const Plan* plan = planOf(table_, figure_)) {
            followPlan(*plan, Twist::FollowsPlan);
        } else if (self_.plan != none && !table_.setup.plans[self_.plan].search) {
            table_.report(Twisted{figure_, Twist::HoldsPlace, self_.plan});
        } else if (self_.plan != none) {
            carryOut(tactics::searchTable(table_, figure_));
        } else if (self_.control != Control::Npc) {
            hunt();
        }
    }

    void hunt() {
        const FigureId quarry =
            nearestWhere(table_, figure_, [&](FigureId other) { return state_.isEnemy(figure_, other); });
        if (quarry == nobody) return;
        table_.report(Reasoned{figure_, Motive::Hunts});
        if (closeIn(table_, figure_, quarry, spare()).inches > 0) return;
        // Two hunters can block each other round a corner, with neither in sight, until one gives way.
        travel(table_, figure_, {.heading = Heading::Away, .other = quarry}, std::min(spare(), 1));
    }

    void followPlan(const Plan& plan, Twist why) {
        table_.report(Twisted{figure_, why, self_.plan});
        walkPlan(plan);
    }

    void walkPlan(const Plan& plan) {
        const int points = std::min(spare(), lone_star::shareOf(pointsOf(state_, figure_), plan.pace));
        if (points <= 0) return;
        pay(table_, figure_, lonestar::followPlan(table_, figure_, points * tables_[figure_].movement), points);
    }

    void obey(lone_star::Order order) {
        fire_ = order.fire;
        const bool mayReload = order.reload == lone_star::Reload::Yes;
        if (mayReload && !touching() && bestGun(range(), spare()) == none) reloadWithSparePoints();
        if (order.move == Motion::Stand && !hasShots() && !touching()) {
            table_.report(Twisted{figure_, Twist::NoMissileCharges});
            order.move = Motion::Advance;
            fire_ = Fire::Yes;
        }
        const Plan* plan = planOf(table_, figure_);
        if (plan != nullptr && (plan->always || (plan->escape && order.move == Motion::Advance))) {
            followPlan(*plan, plan->always ? Twist::FollowsPlan : Twist::Escapes);
        } else if (order.move == Motion::Advance) {
            advance();
        } else if (order.move == Motion::Cover) {
            seekCover();
        } else if (order.move == Motion::Flee) {
            travel(table_, figure_, {.heading = Heading::Away, .other = enemy_}, spare());
        }
        if (fire_ != Fire::No && self_.active()) fight();
        if (mayReload && self_.active() && gunToReload() != none && !touching()) reloadWithSparePoints();
    }

    bool hasShots() const {
        for (int slot = 0; slot < tables_[figure_].slots(); ++slot) {
            if (shotsFor(tables_, state_, figure_, slot, mostPoints) > 0 || self_.ammo[slot].spare > 0)
                return !self_.unarmed;
        }
        return false;
    }

    /// Charges if it can arrive with a blow in hand. Otherwise it keeps back the cheapest shot that will reach.
    void advance() {
        if (touching()) return;
        const double gap = range() - tables_.contact;
        guardAt(range() - std::min(gap, pointsOf(state_, figure_) * stride()));
        const int toContact = pointsForMoves(gap / stride(), moveSlack);
        const bool charges = fire_ == Fire::Yes && bestBlade(tables_, state_, figure_, spare() - toContact);
        int kept = 0;
        for (int points = spare(); fire_ != Fire::No && !charges && points > 0; --points) {
            if (bestGun(range() - std::min(gap, (spare() - points) * stride()), points) != none) kept = points;
        }
        closeIn(table_, figure_, enemy_, spare() - kept);
    }

    /// Lone Star 4.4.2. A big man, like a hero, both runs and shoots.
    void seekCover() {
        Referee& referee = table_.referee();
        if (referee.sheltered(figure_, enemy_)) return table_.report(Twisted{figure_, Twist::InCover});
        const Fire allowed = fire_;
        const int gun = allowed == Fire::No ? none : bestGun(range(), spare());
        int kept = 0;
        if (fields(self_).bigMan) {
            kept = gun == none ? 0 : tables_.arm(figure_, gun).shootCost;
        } else if (allowed != Fire::No) {
            if ((gun != none || touching()) && lone_star::shootsRatherThanCover(table_, tables_.acc, figure_)) return;
            fire_ = Fire::No;
        }
        if (const std::optional<Shelter> shelter = referee.nearestCover(figure_, enemy_)) {
            travel(table_, figure_,
                   {.heading = Heading::ToCover, .other = enemy_, .point = shelter->at, .cover = shelter->cover},
                   spare() - kept);
            return;
        }
        fire_ = allowed;
        table_.report(Reasoned{figure_, Motive::NoCover});
    }

    void fight() {
        if (!state_.isEnemy(figure_, enemy_)) return;
        if (fire_ == Fire::Yes && touching()) return brawl();
        const bool mightReach = bestGun(table_.referee().leastRange(figure_, enemy_), spare()) != none;
        if (mightReach && !table_.referee().look(figure_, enemy_))
            return table_.report(Reasoned{figure_, Motive::OutOfSight});
        if (!mightReach || bestGun(range(), spare()) == none) {
            if (!tactics::usesTactics(table_, figure_)) table_.report(Reasoned{figure_, Motive::OutOfRange});
            return;
        }
        for (int gun = none; self_.active() && state_[enemy_].active() && (gun = bestGun(range(), spare())) != none;)
            shoot(table_, figure_, gun, enemy_, shotsFor(tables_, state_, figure_, gun, spare()));
    }

    /// Strikes for as long as it can, and follows a man who steps back.
    void brawl() {
        reserve_ = tables_.reserve;
        if (spare() <= 0 && woundsLeft(tables_, state_, figure_) >= woundsToPush && canPush(tables_, state_, figure_))
            push(table_, figure_);
        while (self_.active() && state_.isEnemy(figure_, enemy_)) {
            if (!touching()) {
                if (!bestBlade(tables_, state_, figure_, spare() - 1) || !table_.referee().look(figure_, enemy_))
                    return;
                const int needed = pointsForMoves((range() - tables_.contact) / stride(), moveSlack);
                if (!bestBlade(tables_, state_, figure_, spare() - needed)) return;
                closeIn(table_, figure_, enemy_, needed);
            }
            const std::optional<int> blade = bestBlade(tables_, state_, figure_, spare());
            if (!blade || !touching()) return;
            attack(table_, figure_, *blade, enemy_, mostPoints, reserve_);
        }
        guardAt(range());
    }

    /// One that is half empty, if it has the points to spare.
    int gunToReload() const {
        for (int slot = 0; slot < tables_[figure_].slots() && spare() >= tables_.reloadCost; ++slot) {
            const bool low = 2 * self_.ammo[slot].loaded <= tables_.arm(figure_, slot).load;
            if (low && canReload(tables_, state_, figure_, slot)) return slot;
        }
        return none;
    }

    void reloadWithSparePoints() {
        for (int slot = gunToReload(); slot != none; slot = gunToReload()) reload(table_, figure_, slot);
    }

    void shareSparePoints() {
        for (FigureId other = 0; other < state_.count() && spare() > 0; ++other) {
            const FigureState& follower = state_[other];
            if (other == figure_ || follower.side != self_.side || !follower.alert() || pointsOf(state_, other) > 0)
                continue;
            sharePoints(table_, figure_, other, 1);
        }
    }

    Table& table_;
    State& state_;
    const Tables& tables_;
    FigureId figure_;
    FigureState& self_;
    FigureId enemy_ = nobody;
    Fire fire_ = Fire::No;
    int reserve_ = 0;
};

}  // namespace

int accRow(const Tables& tables, const State& state, FigureId figure) {
    return fields(state[figure]).bigMan ? tables.leaderRow : tables[figure].row;
}

double accRange(const Tables& tables, double inches) {
    const double touching = tables.acc.bands[static_cast<int>(lone_star::Band::Near)].from;
    return inches <= tables.contact + contactSlack ? std::min(inches, touching) : inches;
}

bool playAutomaticTurn(Table& table, FigureId figure) { return AutomaticTurn(table, figure).play(); }

}  // namespace lonestar::barsoom

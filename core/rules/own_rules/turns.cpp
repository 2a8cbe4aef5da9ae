#include <algorithm>
#include <limits>
#include <utility>

#include "core/rules/common/choices.h"
#include "core/rules/common/kit.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/lone_star/wits.h"
#include "core/rules/nerve/breaking.h"
#include "core/rules/nerve/call.h"
#include "core/rules/own_rules/add_on.h"
#include "core/rules/own_rules/gunnery.h"
#include "core/table/events.h"

// The part of AddOn that plays a figure's turn.
namespace lonestar::own_rules {
namespace {

using lone_star::Intent;
using lone_star::Motion;

constexpr double touching = 1;

void mark(Table& table, FigureId by, FigureId target, Result result, HarmSource source) {
    FigureState& victim = table.state[target];
    if (!victim.active()) return;
    const bool hit = result != Result::Miss;
    if (source == HarmSource::Shot) table.report(ShotFired{by, target, hit, hit ? 1 : 0});
    table.report(Marked{target, result});
    if (!hit) return;
    victim.wounds[0] = std::min(victim.wounds[0] + 1, table.setup[target].boxes[0]);
    noteHarm(table, {target, by, source, 1});
    if (result == Result::Kill) table.putOut(target, Status::Dead, by);
    if (result == Result::Down) goDown(table.state, target);
}

/// NPCs have their own table, and a horse is not slowed by its rider's wounds.
double woundedShare(const FigureState& figure, double share) {
    return figure.boxes() > 0 && figure.control != Control::Npc && !figure.mounted ? share : 1;
}

/// 8.2: the stairs are the whole turn.
void takeStairs(Table& table, FigureId figure, bool up) {
    table.state[figure].aloft = up;
    table.state[figure].moved = true;
    table.report(Did{figure, up ? Deed::Climb : Deed::Descend});
}

Result resultNamed(const std::string& verb) { return static_cast<Result>(findKeyword(verb, keywordsOf<Result>())); }

Question playerQuestion(Table& table, FigureId figure, double allowance, bool idle) {
    const State& state = table.state;
    Question question{.kind = asks::action, .figure = figure, .preset = {verbs::done}};
    const FigureList targets = possibleTargets(table, figure);
    // The miss comes last, so that each result has the digit that it has in an opponent's turn.
    for (const Result result : {Result::Wound, Result::Down, Result::Kill, Result::Miss}) {
        if (!targets.empty()) question.options.push_back({.verb = keywordOf(result), .targets = targets});
    }
    nerve::addCall(question.options, table, figure);
    if (allowance > 0.1) addMoveOptions(question.options, table, figure, allowance, 0);
    if (idle && !state[figure].mounted && (state[figure].aloft || table.referee().underRoof(figure)))
        question.options.push_back({state[figure].aloft ? verbs::descend : verbs::climb});
    const FigureList bystanders = lone_star::bystandersAmong(state, figure, targets);
    if (!bystanders.empty()) question.options.push_back({.verb = verbs::menace, .targets = bystanders});
    if (canLeaveTable(table, figure)) question.options.push_back({verbs::leave});
    question.options.push_back({verbs::done});
    return question;
}

}  // namespace

double AddOn::fullMove(const FigureState& figure) const {
    if (figure.mounted) return move.horse;
    return (figure.down ? move.down : move.foot) * woundedShare(figure, move.wounded);
}

/// Ranges are the other book's business, so a loaded weapon reaches everywhere.
Arms AddOn::armsOf(const State& state, FigureId figure) const {
    constexpr double anywhere = std::numeric_limits<double>::max();
    const FigureState& self = state[figure];
    Arms arms;
    for (int slot = 0; !self.unarmed && slot < std::ssize(setup_[figure].weapons); ++slot) {
        const std::string& type = weaponTypes_[setup_[figure].weapons[slot].kind];
        const bool loaded = self.ammo[slot].loaded > 0;
        if (type == "knife" || type == "blade") {
            arms.edged = true;
            continue;
        }
        arms.missile = arms.missile || loaded || self.ammo[slot].spare > 0;
        arms.emptyGun = arms.emptyGun || (type != "bow" && type != "grenade");
        if (loaded) arms.reach = anywhere;
        if (loaded && type == "longarm") arms.longGunReach = anywhere;
    }
    arms.emptyGun = arms.emptyGun && arms.reach == 0;
    return arms;
}

void AddOn::wound(Table& table, FigureId figure, int /*area*/, int boxes) const {
    for (int box = 0; box < boxes; ++box) mark(table, nobody, figure, Result::Wound, HarmSource::Special);
}

void AddOn::announceAttack(Table& table, const Did& attack, HarmSource source) const {
    table.report(attack);
    // The player resolves the attack, and so must know all the weapons.
    table.state[attack.figure].concealed = false;

    if (source != HarmSource::Shot) return lone_star::noteAttack(table, star, attack.figure, attack.target);
    noteFired(table, attack.figure);
    lone_star::noteShot(table, star, attack.figure, attack.target);
}

void AddOn::makeMove(Table& table, FigureId figure, const Intent& intent) const {
    FigureState& self = table.state[figure];
    if (intent.move == Motion::Wander) {
        lone_star::wander(table, star, figure, (self.down ? 0.5 : 1) * woundedShare(self, move.wounded));
        return lone_star::lookAfterWandering(table, figure);
    }
    if (intent.move == Motion::GoDown && !self.down) {
        goDown(table.state, figure);
        return table.report(Did{figure, Deed::GoDown});
    }
    if (intent.move == Motion::Stand && lone_star::owesDismount(table, figure, intent)) {
        leaveSaddle(table.state, figure);
        table.report(Did{figure, Deed::Dismount});
    }
    if (intent.move == Motion::Stand || intent.move == Motion::GoDown) return table.report(Did{figure, Deed::Stand});
    const double wayToEdge = intent.move == Motion::Panic ? table.referee().wayToEdge(figure) : 0;
    if (intent.move == Motion::Plan && planOf(table, figure) == nullptr) return;
    if (std::exchange(self.down, false)) table.report(Did{figure, Deed::StandUp});
    const double inches =
        fullMove(self) * lone_star::shareOf(lone_star::heedingWounds(table, star, figure, intent).pace);
    if (lone_star::mountsUp(table, figure, intent, wayToEdge, inches * table.state.movement, horseReach)) {
        takeSaddle(table.state, figure);
        return table.report(Did{figure, Deed::Mount});
    }

    const bool wasAloft = self.aloft;
    const Travel travel = lone_star::moveAsIntended(table, figure, intent, inches);
    if (self.aloft && !wasAloft) {
        self.moved = true;
        return table.report(Did{figure, Deed::Climb});
    }
    if (travel.inches <= 0 && self.active()) table.report(Did{figure, Deed::Stand});
    if (self.mounted && self.active() && lone_star::dismountsAfter(table, figure, intent, travel)) {
        leaveSaddle(table.state, figure);
        table.report(Did{figure, Deed::Dismount});
    }
}

void AddOn::carryOut(Table& table, FigureId figure, const Intent& intent) const {
    FigureState& self = table.state[figure];
    if (intent.move == Motion::Leave) return table.putOut(figure, Status::Fled);
    if (lone_star::firesBeforeLeaving(table, figure, intent) && armsOf(table.state, figure).reach > 0) {
        table.report(lone_star::Twisted{figure, lone_star::Twist::FiresFirst});
        attack(table, figure, intent);
        return makeMove(table, figure, intent);
    }
    const bool wasAloft = self.aloft;
    makeMove(table, figure, intent);
    // 8.2: the climb to a roof is the whole turn.
    if (!self.active() || (self.aloft && !wasAloft)) return;
    const auto runDry = [](const Ammo& ammo) { return ammo.loaded == 0 && ammo.spare > 0; };
    const bool idle = !intent.attack || intent.enemy.figure == nobody || armsOf(table.state, figure).reach == 0;
    if (idle && !self.unarmed && std::ranges::any_of(self.ammo, runDry) &&
        lone_star::mayReloadHere(table, figure, intent)) {
        fields(self).reloading =
            lone_star::withWoundPenalties(table, star, figure, intent).slowReload && !fields(self).reloading;
        if (fields(self).reloading) return table.report(Did{figure, Deed::SlowReload});
        for (int slot = 0; slot < std::ssize(setup_[figure].weapons); ++slot)
            refill(self.ammo[slot], setup_.weaponKind(figure, slot).load);
        return table.report(Did{figure, Deed::Reload});
    }
    if (!intent.attack) return;
    Intent aimed = intent;
    if (intent.tactical && self.moved) aimed.enemy = tactics::enemyAfterMove(table, figure, intent.enemy);
    const bool wasted =
        intent.tactical && aimed.enemy.range > std::max(touching, Gunnery(*this, table.state, figure).arms().reach);
    if (aimed.enemy.figure != nobody && !wasted) attack(table, figure, aimed);
}

void AddOn::attack(Table& table, FigureId figure, const Intent& intent) const {
    const FigureState& self = table.state[figure];
    const FigureId target = intent.enemy.figure;
    const double reach = std::max(touching, armsOf(table.state, figure).reach);
    if (!table.state.isEnemy(figure, target)) return;
    const std::optional<double> range = table.referee().lookWithin(figure, target, reach);
    if (!range || lone_star::holdsForBystander(table, figure, intent)) return;

    const HarmSource source = reach > touching ? HarmSource::Shot : HarmSource::Melee;
    if (source == HarmSource::Melee && self.aloft != table.state[target].aloft) return;
    const Intent shot = lone_star::withWoundPenalties(table, star, figure, intent);
    announceAttack(table,
                   {figure, Deed::Attack, target, *range, shot.longGunOnly,
                    (shot.shotFewer ? 0 : shot.shotModifier) + self.modifiers.shooting, shot.shotFewer},
                   source);
    const Answer answer = table.ask([&] {
        Question question{.kind = asks::result, .figure = figure, .other = target, .preset = {keywordOf(Result::Miss)}};
        for (const std::string& verb : keywordsOf<Result>()) question.options.push_back({verb});
        return question;
    });
    mark(table, figure, target, resultNamed(answer.verb), source);
}

void AddOn::playPlayerTurn(Table& table, FigureId figure) const {
    const FigureState& self = table.state[figure];
    double spent = 0;
    bool attacked = false;
    for (bool idle = true; self.active(); idle = false) {
        const Answer answer = table.ask([&] {
            Question question = playerQuestion(table, figure, fullMove(self) - spent, idle);
            // Most books end a turn with its attack.
            if (attacked) question.assumption = question.preset;
            return question;
        });
        if (answer.verb == verbs::done) {
            if (idle) table.report(Did{figure, Deed::Stand});
            return;
        }
        if (answer.verb == verbs::climb || answer.verb == verbs::descend)
            return takeStairs(table, figure, answer.verb == verbs::climb);
        if (const auto chosen = chosenMove(table, figure, answer, fullMove(self) - spent, 0)) {
            spent += table.move(figure, *chosen).spent;
        } else if (answer.verb == verbs::menace) {
            lone_star::menace(table, star, answer.target(), figure);
        } else if (answer.verb == nerve::verbs::call) {
            nerve::callOn(table, figure, answer.target());
            attacked = true;
            if (nearestEnemyAnywhere(table.state, figure) == nobody) return;
        } else if (answer.verb == verbs::leave) {
            table.putOut(figure, Status::Fled);
        } else {
            // An empty gun may have just been emptied by this attack.
            const HarmSource source = armsOf(table.state, figure).missile ? HarmSource::Shot : HarmSource::Melee;
            announceAttack(table, {figure, Deed::Attack, answer.target()}, source);
            mark(table, figure, answer.target(), resultNamed(answer.verb), source);
            attacked = true;
            if (nearestEnemyAnywhere(table.state, figure) == nobody) return;
        }
    }
}

void AddOn::playTurn(Table& table, FigureId figure, bool waitForClick) const {
    if (table.state[figure].control == Control::Human) return playPlayerTurn(table, figure);
    if (table.state[figure].runaway()) {
        if (nerve::opensFlight(table, figure)) makeMove(table, figure, {.move = Motion::Panic});
        return;
    }
    const Enemy enemy = waitForClick ? lone_star::openAutomaticTurn(table, figure) : Enemy{};
    carryOut(table, figure,
             tactics::usesTactics(table, figure)
                 ? lone_star::thinkOver(table, star, Gunnery(*this, table.state, figure), figure, enemy)
                 : lone_star::decide(table, star, figure, enemy, armsOf(table.state, figure)));
}

}  // namespace lonestar::own_rules

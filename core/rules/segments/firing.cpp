#include "core/rules/segments/firing.h"

#include <algorithm>
#include <utility>

#include "core/rules/bullets_and_boots/aim.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/movement.h"
#include "core/table/events.h"
#include "core/terrain/terrain.h"

namespace lonestar::segments {
namespace {

namespace boots = bullets_and_boots;

struct Trigger {
    FigureId figure = nobody;
    Sight sight;
    HitChance chance;
    bool legsHidden = false;
    bool together = false;
    bool stepsAtWall = false;  ///< The target is behind a wall, and moves in this segment.
};
using Volley = boost::container::small_vector<Trigger, 8>;

int bandAt(const boots::WeaponRules& weapon, double range) {
    const auto band = std::ranges::lower_bound(weapon.ranges, range);
    return band == weapon.ranges.end() ? none : static_cast<int>(band - weapon.ranges.begin());
}

/// What stops a shot at any range.
std::optional<Check> obstacleTo(const Table& table, FigureId figure, const Sight& sight) {
    const State& state = table.state;
    const FigureState& target = state[sight.target];
    if (!stillOpposes(state, figure, sight.target) || target.safeFrom[state[figure].side]) return Check::TargetGone;
    if (target.engaged != nobody) return Check::InMelee;
    if (!isLoaded(tablesOf(table.setup), state, figure, sight.slot)) return Check::Unloaded;
    return std::nullopt;
}

bool rangeIsKnown(const State& state, FigureId figure) { return state.onMap || state[figure].markRange.has_value(); }

/// Among terrain each of those who fire at one man has his own line, and the sheet has one toggle.
bool sharesTarget(const Table& table, FigureId figure, const FigureList& firers) {
    const State& state = table.state;
    return !state.onMap && !table.setup.terrain->bare() && std::ranges::any_of(firers, [&](FigureId other) {
        return other != figure && markOf(state[other]) == markOf(state[figure]);
    });
}

bool mightReach(Table& table, FigureId figure, const Sight& sight) {
    const double reach = tablesOf(table.setup).weapon(figure, sight.slot).reach();
    recallRange(table, figure);
    return table.referee().leastRange(figure, sight.target) <= table.state.withinSight(reach);
}

/// A standing man's move ends with his shot, fired or not. A mover goes on at his full pace.
void standDown(FigureState& man) {
    fields(man).firing = false;
    if (intentionOf(man) == Intention::Fire) man.acted = true;
}

bool mayFire(Table& table, FigureId figure, const Sight& sight) {
    const lone_star::Intent care{.enemy = {sight.target}, .sparesBystanders = fields(table.state[figure]).careful};
    const std::optional<Check> why = hindrance(table, figure, sight);
    if (!why && !lone_star::holdsForBystander(table, figure, care)) return true;
    if (why) table.report(HeldFire{figure, sight.target, *why});
    standDown(table.state[figure]);
    return false;
}

/// Beside the miniatures only the player knows whether this segment's step takes the target from behind his wall.
bool wallStops(Table& table, const Trigger& shot, int area) {
    const FigureId target = shot.sight.target;
    const auto boxes = [&](bool hidden) { return boots::hitOn(table.setup[target], false, hidden, area, 1).boxes; };
    if (table.state.onMap || !shot.stepsAtWall || boxes(true) == boxes(false)) return shot.legsHidden;
    return !table.referee().whether({.kind = asks::leavesCover, .figure = target, .other = shot.figure},
                                    [&](const State&, Referee&) { return !shot.legsHidden; });
}

int rollWound(Table& table, const Trigger& shot) {
    const Tables& tables = tablesOf(table.setup);
    const FigureId target = shot.sight.target;
    boots::HitRolled rolled{.figure = shot.figure, .target = target, .weapon = shot.sight.slot};
    while (rolled.printed == 0) {
        rolled.die = table.roll(inSegment(boots::hitDie, shot.sight.segment), shot.figure);
        rolled.area = tables.harm.hits[rolled.die - 1].area;
        rolled.printed = tables.harm.hits[rolled.die - 1].boxes;
    }
    const bool legsHidden = table.state[target].active() && wallStops(table, shot, rolled.area);
    if (!table.state[target].active()) return 0;
    const boots::Hit hit = boots::hitOn(table.setup[target], false, legsHidden, rolled.area, rolled.printed);
    const bool wasDown = table.state[target].down;
    boots::applyHit(table, tables.harm, rolled, hit);
    noteStance(table.state[target], wasDown);
    indispose(table, target, hit.boxes);
    return hit.boxes;
}

void fireShot(Table& table, const Trigger& shot) {
    const Tables& tables = tablesOf(table.setup);
    State& state = table.state;
    FigureState& man = state[shot.figure];
    const FigureId target = shot.sight.target;
    spendRound(man.ammo[shot.sight.slot]);
    noteFired(table, shot.figure);
    showWeapon(table, shot.figure, shot.sight.slot);
    fields(man).aimed = 0;
    if (!shot.sight.moving) man.acted = true;
    if (state[target].active()) lone_star::noteShot(table, tables.star, shot.figure, target);

    const int die = table.roll(inSegment(toHitDie, shot.sight.segment), shot.figure);
    table.report(Fired{shot.figure, target, shot.sight.slot, shot.sight.range, shot.chance, die, shot.together});
    const int boxes = die <= shot.chance.total() && state[target].active() ? rollWound(table, shot) : 0;
    table.report(ShotFired{shot.figure, target, boxes > 0, boxes});
    if (state[target].active() && fields(state[target]).unaware && tables.reactionMoves > 0) {
        fields(state[target]).unaware = false;
        fields(state[target]).reacting = tables.reactionMoves;
        table.report(Stricken{target, tables.reactionMoves, true});
    }
}

/// Every chance is fixed before the first die, so a man who is hit still gets his shot off.
void fireTogether(Table& table, const FigureList& firers, int segment) {
    Volley volley;
    for (const FigureId figure : firers) {
        const Sight sight = sightOf(table.state, figure, segment);
        const bool stepsAtWall =
            movesIn(table.state[sight.target], segment) && table.referee().cover(figure, sight.target) == Cover::Wall;
        volley.push_back({figure, sight, chanceToHit(table, figure, sight), legsHidden(table, figure, sight),
                          !volley.empty(), stepsAtWall});
    }
    for (const Trigger& shot : volley) fireShot(table, shot);
}

}  // namespace

bool isLoaded(const Tables& tables, const State& state, FigureId figure, int slot) {
    return slot < tables.slots(figure) && tables.weapon(figure, slot).missile() &&
           boots::holds(state[figure], tables.weapon(figure, slot), slot);
}

bool canReload(const Tables& tables, const State& state, FigureId figure, int slot) {
    return slot < tables.slots(figure) && canRefill(state[figure], slot, tables.weapon(figure, slot).load);
}

int aimBonus(const Tables& tables, int halfMoves) { return std::min(halfMoves * tables.halfMoveAim, tables.mostAim); }

Sight sightOf(const State& state, FigureId figure, int segment) {
    const FigureState& man = state[figure];
    const double range = state.onMap || !man.markRange ? state.range(figure, markOf(man)) : *man.markRange;
    return {markOf(man), fields(man).gun, range, segment, fields(man).firing};
}

bool legsHidden(Table& table, FigureId shooter, const Sight& sight) {
    return table.referee().cover(shooter, sight.target) == Cover::Wall &&
           !appearsIn(table, shooter, sight.target, sight.segment);
}

bool firesIn(const FigureState& man, int segment) {
    return inPlay(man) && (fields(man).firing || (intentionOf(man) == Intention::Fire && numberOf(man) == segment));
}

HitChance plainChance(const Tables& tables, const State& state, FigureId shooter, const Sight& sight) {
    const boots::WeaponRules& weapon = tables.weapon(shooter, sight.slot);
    HitChance chance{.band = bandAt(weapon, sight.range)};
    if (chance.band == none) return chance;
    chance.base = tables.bands[chance.band];
    chance.moving = sight.moving ? tables.toHit.moving : 0;
    chance.arm = boots::armHinders(tables.harm, state, shooter, weapon) ? tables.toHit.arm : 0;
    chance.special = tables.toHit.special * state[shooter].modifiers.shooting;
    return chance;
}

HitChance chanceToHit(Table& table, FigureId shooter, const Sight& sight) {
    const Tables& tables = tablesOf(table.setup);
    const FigureState& man = table.state[shooter];
    HitChance chance = plainChance(tables, table.state, shooter, sight);
    if (chance.band == none) return chance;
    const bool steady = !sight.moving && markOf(man) == sight.target && fields(man).gun == sight.slot;
    chance.aim = aimBonus(tables, (steady ? fields(man).aimed : 0) + (2 * sight.segment > segmentsInMove ? 1 : 0));

    if (appearsIn(table, shooter, sight.target, sight.segment)) {
        chance.appearing = tables.toHit.appearing;
    } else if (table.state[sight.target].down || table.referee().sheltered(sight.target, shooter)) {
        chance.cover = tables.toHit.cover;
    }
    // Section 8: a wound since the start of the move tells at once.
    const bool shaky =
        fields(man).shaky || lone_star::withWoundPenalties(table, tables.star, shooter, {}).shotModifier < 0;
    int order = shaky ? -tables.toHit.special : 0;
    // A wounded bystander takes the worse of the two books' penalties, never both.
    if (order != 0 && chance.arm != 0) (chance.arm < order ? order : chance.arm) = 0;
    chance.special += order;
    return chance;
}

std::optional<Check> hindrance(Table& table, FigureId figure, const Sight& sight) {
    const State& state = table.state;
    if (const std::optional<Check> obstacle = obstacleTo(table, figure, sight)) return obstacle;
    const bool seen =
        state.onMap ? table.referee().sees(figure, sight.target) : sight.range <= state.withinSight(sight.range);
    if (!seen) return Check::OutOfSight;
    if (chanceToHit(table, figure, sight).total() == 0) return Check::NoChance;
    return std::nullopt;
}

int bestGun(const Tables& tables, const State& state, FigureId figure, double range, bool longGunOnly) {
    int best = none;
    int bestBand = 0;
    for (int slot = 0; slot < tables.slots(figure); ++slot) {
        const boots::WeaponRules& weapon = tables.weapon(figure, slot);
        if (!isLoaded(tables, state, figure, slot) || (longGunOnly && weapon.type != boots::WeaponType::Longarm))
            continue;
        const int band = bandAt(weapon, range);
        if (band == none || (best != none && band >= bestBand)) continue;
        best = slot;
        bestBand = band;
    }
    return best;
}

FigureList musterFirers(Table& table, int segment) {
    State& state = table.state;
    FigureList firers;
    // A shot halves a step, which may leave the man short of cover. Until he has rolled, he is taken to fire.
    for (FigureState& man : state.figures)
        fields(man).firing = intentionOf(man) == Intention::FireAndMove && movesIn(man, segment);
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& man = state[id];
        if (!std::exchange(fields(man).firing, false)) {
            if (firesIn(man, segment)) firers.push_back(id);
            continue;
        }
        Sight sight = sightOf(state, id, segment);
        sight.moving = true;
        // Beside the miniatures the range and the cover are settled only if the die gives him a shot.
        const bool hindered = state.onMap ? hindrance(table, id, sight).has_value()
                                          : obstacleTo(table, id, sight) || !mightReach(table, id, sight);
        if (hindered) continue;
        const int chance = tablesOf(table.setup).moveFireChance;
        const int die = table.roll(inSegment(moveFireDie, segment), id);
        table.report(MoveFireRolled{id, segment, die, chance});
        fields(man).firing = die <= chance;
        if (die <= chance) firers.push_back(id);
    }
    return firers;
}

bool checkRanges(Table& table, FigureList& firers) {
    State& state = table.state;
    bool asked = false;
    for (const FigureId figure : FigureList(firers)) {
        const FigureId target = markOf(state[figure]);
        if (!inPlay(state[figure]) || target == nobody ||
            (rangeIsKnown(state, figure) && !sharesTarget(table, figure, firers)) ||
            obstacleTo(table, figure, sightOf(state, figure, fields(state).segment))) {
            continue;
        }
        const bool reaches = mightReach(table, figure, sightOf(state, figure, fields(state).segment));
        asked = asked || reaches;
        const std::optional<double> range = reaches ? table.referee().look(figure, target) : std::nullopt;
        state[figure].markRange = range;
        if (reaches && markOf(state[target]) == figure) state[target].markRange = range;
        if (range) continue;
        table.report(HeldFire{figure, target, reaches ? Check::OutOfSight : Check::NoChance});
        standDown(state[figure]);
        firers.erase(std::ranges::find(firers, figure));
    }
    return asked;
}

void resolveFire(Table& table, const FigureList& firers, int segment) {
    State& state = table.state;
    const auto able = [&](FigureId id) { return inPlay(state[id]) && markOf(state[id]) != nobody; };
    const auto fires = [&](FigureId id) { return able(id) && mayFire(table, id, sightOf(state, id, segment)); };
    FigureList ready = those(firers, fires);
    // A mover who holds his fire takes a whole step, which may spoil a shot at him.
    for (std::size_t before = firers.size(); ready.size() < before; ready = those(ready, fires)) before = ready.size();
    FigureList slower;
    for (const FigureId one : ready) {
        const FigureId other = markOf(state[one]);
        if (other < one || std::ranges::count(ready, other) == 0 || markOf(state[other]) != one) continue;
        const int oneDie = table.roll(inSegment(firstShotDie, segment), one);
        const int otherDie = table.roll(inSegment(firstShotDie, segment), other);
        table.report(DicedOff{one, other, oneDie, otherDie});
        if (oneDie != otherDie) slower.push_back(oneDie < otherDie ? one : other);
    }
    const auto goesFirst = [&](FigureId id) { return able(id) && std::ranges::count(slower, id) == 0; };
    fireTogether(table, those(ready, goesFirst), segment);
    const FigureList wave = those(slower, [&](FigureId id) {
        if (!able(id)) table.report(HeldFire{id, nobody, Check::Beaten});
        return fires(id);
    });
    fireTogether(table, wave, segment);
}

void indispose(Table& table, FigureId figure, int boxes) {
    FigureState& man = table.state[figure];
    const int moves = movesToRecover(tablesOf(table.setup), boxes);
    if (boxes > 0) fields(man).aimed = 0;
    if (boxes > 0 && intentionOf(man) == Intention::Aim) fields(man).aimSpoiltIn = fields(table.state).segment;
    if (moves <= 0 && man.active()) return;
    halt(table, figure);
    if (!man.active()) return;
    fields(man).indisposed = std::max(fields(man).indisposed, moves);
    intend(man, Intention::Recover);
    man.acted = true;
    table.report(Stricken{figure, fields(man).indisposed});
}

}  // namespace lonestar::segments

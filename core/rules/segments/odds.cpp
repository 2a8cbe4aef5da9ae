#include "core/rules/segments/segment.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/intentions.h"
#include "core/rules/segments/melee.h"

namespace lonestar::segments {
namespace {

namespace boots = bullets_and_boots;

double hitChance(Table& table, FigureId figure, const Sight& sight) {
    return chanceToHit(table, figure, sight).total() / static_cast<double>(toHitDie.sides);
}

/// The same for the shot that his orders call for, which he may not fire at all.
double orderedHitChance(Table& table, FigureId figure, int segment) {
    const Sight sight = sightOf(table.state, figure, segment);
    const bool holds =
        fields(table.state[figure]).careful && table.referee().bystanderInLine(figure, sight.target) != nobody;
    return holds || hindrance(table, figure, sight) ? 0 : hitChance(table, figure, sight);
}

/// One way in which a man may come out of the shots at him.
struct Fate {
    boots::Boxes wounds;
    int heaviestHit = 0;
    double chance = 0;
};
using Fates = std::vector<Fate>;

void addFate(Fates& fates, const Fate& fate) {
    const auto same = std::ranges::find_if(
        fates, [&](const Fate& other) { return other.wounds == fate.wounds && other.heaviestHit == fate.heaviestHit; });
    if (same == fates.end()) return fates.push_back(fate);
    same->chance += fate.chance;
}

bool isFatal(const Table& table, FigureId figure, const Fate& fate) {
    return boots::deathFrom(fate.wounds, table.setup[figure]) != boots::Death::No;
}

/// After one more shot, with the hit table's misses rolled again.
Fates afterShot(Table& table, const Fates& before, FigureId shooter, int segment, double hits) {
    const Sight sight = sightOf(table.state, shooter, segment);
    const Profile& profile = table.setup[sight.target];
    const bool wall = legsHidden(table, shooter, sight);
    const auto& rows = tablesOf(table.setup).harm.hits;
    const auto wounding =
        static_cast<double>(std::ranges::count_if(rows, [](const boots::HitRow& row) { return row.boxes != 0; }));
    Fates after;
    for (const Fate& fate : before) {
        const bool dead = isFatal(table, sight.target, fate);
        addFate(after, {fate.wounds, fate.heaviestHit, fate.chance * (dead ? 1 : 1 - hits)});
        for (const boots::HitRow& row : rows) {
            if (dead || row.boxes == 0) continue;
            const boots::Hit hit = boots::hitOn(profile, false, wall, row.area, row.boxes);
            Fate wounded{fate.wounds, std::max(fate.heaviestHit, hit.boxes), fate.chance * hits / wounding};
            markBoxes(wounded.wounds, profile, hit);
            addFate(after, wounded);
        }
    }
    return after;
}

double deathChance(const Table& table, FigureId figure, const Fates& fates) {
    double chance = 0;
    for (const Fate& fate : fates) chance += isFatal(table, figure, fate) ? fate.chance : 0;
    return chance;
}

/// After every shot at him in this segment but one man's.
Fates fatesOf(Table& table, FigureId target, int segment, FigureId except) {
    const State& state = table.state;
    Fates fates{{state[target].wounds, 0, 1}};
    for (FigureId id = 0; id < state.count(); ++id) {
        if (id == except || !firesIn(state[id], segment) || markOf(state[id]) != target) continue;
        fates = afterShot(table, fates, id, segment, orderedHitChance(table, id, segment));
    }
    return fates;
}

/// For a man who has lost the dice-off, and fires only when all the other shots have been taken.
double lateHitChance(Table& table, FigureId figure, int segment) {
    FigureState& man = table.state[figure];
    const FigureState before = man;
    double chance = 0;
    for (const Fate& fate : fatesOf(table, figure, segment, nobody)) {
        if (isFatal(table, figure, fate) || movesToRecover(tablesOf(table.setup), fate.heaviestHit) > 0) continue;
        man.wounds = fate.wounds;
        fields(man).aimed = fate.heaviestHit > 0 ? 0 : fields(before).aimed;
        chance += fate.chance * orderedHitChance(table, figure, segment);
    }
    man = before;
    return chance * (1 - deathChance(table, markOf(man), fatesOf(table, markOf(man), segment, figure)));
}

/// That he hits, and that his shot is enough to kill the target as he stands.
void addShot(std::vector<Chance>& chances, Table& table, FigureId figure, int segment) {
    const State& state = table.state;
    const FigureId target = markOf(state[figure]);
    if (target == nobody || !state[target].active() ||
        !isLoaded(tablesOf(table.setup), state, figure, fields(state[figure]).gun))
        return;
    double hits = orderedHitChance(table, figure, segment);
    const bool dicesOff = hits > 0 && fields(state).segment == segment && firesIn(state[target], segment) &&
                          markOf(state[target]) == figure && orderedHitChance(table, target, segment) > 0;
    if (dicesOff) {
        const double slower = (firstShotDie.sides - 1.0) / (2 * firstShotDie.sides);
        hits = (1 - slower) * hits + slower * lateHitChance(table, figure, segment);
    }
    chances.push_back({"hits", figure, hits});
    chances.push_back(
        {"kills", figure,
         deathChance(table, target, afterShot(table, {{state[target].wounds, 0, 1}}, figure, segment, hits))});
}

/// The first round of a charge, over every counter that the two may yet draw or write down.
std::vector<Chance> clashChances(Table& table, FigureId figure, FigureId target) {
    State& state = table.state;
    const int least = fields(state[target]).personal && hasFreeWill(table, target) ? 1 : 0;
    const double ways = segmentsInMove * (segmentsInMove + 1 - least);
    intend(state[figure], Intention::Move, target);
    std::vector<Chance> chances;
    for (int own = 1; own <= segmentsInMove; ++own) {
        for (int his = least; his <= segmentsInMove; ++his) {
            fields(state[figure]).number = own;
            fields(state[target]).number = state[target].alert() ? his : noCounter;
            const std::vector<Chance> round = boots::exchangeChances(
                meleeScore(table.setup, state, figure, target), meleeScore(table.setup, state, target, figure, true));
            for (std::size_t index = 0; index < round.size(); ++index) {
                if (index == chances.size()) chances.push_back({round[index].of, round[index].figure});
                chances[index].value += round[index].value / ways;
            }
        }
    }
    return chances;
}

/// Before the deal nobody knows the segment, so both halves of the move are given.
std::vector<Chance> draftedShot(Table& table, FigureId figure, const Answer& draft) {
    FigureState& man = table.state[figure];
    const double range = table.state.onMap ? table.state.range(figure, draft.target()) : draft.distance;
    const bool moving = draft.verb == verbs::fireAndMove;
    intend(man, moving ? Intention::FireAndMove : Intention::Fire, draft.target(), draft.weapon);
    const bool aims = draft.verb == verbs::aim;
    if (aims) fields(man).aimed += 2;
    const auto in = [&](int segment) {
        return hitChance(table, figure, {draft.target(), draft.weapon, range, segment, moving});
    };
    return {{aims ? "early-next" : "early", figure, in(1)}, {"late", figure, in(segmentsInMove)}};
}

std::vector<Chance> comingSegment(Table& table) {
    const State& state = table.state;
    const int segment = fields(state).segment;
    std::vector<Chance> chances;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (firesIn(state[id], segment)) addShot(chances, table, id, segment);
        if (!strikesIn(state, id, segment)) continue;
        const FigureId opponent = state[id].engaged;
        std::ranges::move(bullets_and_boots::exchangeChances(meleeScore(table.setup, state, id, opponent),
                                                             meleeScore(table.setup, state, opponent, id)),
                          std::back_inserter(chances));
    }
    return chances;
}

}  // namespace

std::vector<Chance> chancesFor(const OddsQuery& query) {
    Table& table = query.table;
    const State& state = table.state;
    const Tables& tables = tablesOf(table.setup);
    const Question& question = query.question;
    const Answer& draft = query.draft;
    if (question.kind == asks::range && draft.verb == verbs::enemy &&
        state[question.figure].control == Control::Human) {
        const int row = tables.star.classOf(table.setup, question.figure).accRow;
        return lone_star::noteChances(tables.star.acc, state, question.figure, row, draft.distance);
    }
    if (question.kind == asks::range) return lone_star::likelyOrders(query, tables.star);
    if (question.subject == segmentPause) return comingSegment(table);
    if (draft.verb == verbs::charge) return clashChances(table, question.figure, draft.target());
    if (question.kind == asks::action && !draft.targets.empty()) return draftedShot(table, question.figure, draft);
    std::vector<Chance> chances;
    if (draft.verb == verbs::segment && intentionOf(state[question.figure]) == Intention::Fire)
        addShot(chances, table, question.figure, draft.amount);
    if (draft.verb == verbs::seen && firesIn(state[question.figure], fields(state).segment)) {
        table.state[question.figure].markRange = draft.distance;
        if (markOf(state[question.other]) == question.figure) table.state[question.other].markRange = draft.distance;
        addShot(chances, table, question.figure, fields(state).segment);
    }
    return chances;
}

}  // namespace lonestar::segments

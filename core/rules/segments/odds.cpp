#include "core/rules/segments/odds.h"

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/melee.h"

namespace lonestar::segments {
namespace {

double hitChance(Table& table, FigureId figure, const Sight& sight) {
    return chanceToHit(table, figure, sight).total() / static_cast<double>(toHitDie.sides);
}

/// That a shot which hits will kill, with the hit table's misses rolled again.
double killChance(Table& table, FigureId figure, const Sight& sight) {
    const Profile& profile = table.setup[sight.target];
    const bool wall = legsHidden(table, figure, sight);
    int rows = 0;
    int kills = 0;
    for (const bullets_and_boots::HitRow& row : tablesOf(table.setup).harm.hits) {
        if (row.boxes == 0) continue;
        bullets_and_boots::Boxes wounds = table.state[sight.target].wounds;
        markBoxes(wounds, profile, bullets_and_boots::hitOn(profile, false, wall, row.area, row.boxes));
        ++rows;
        kills += bullets_and_boots::deathFrom(wounds, profile) != bullets_and_boots::Death::No ? 1 : 0;
    }
    return static_cast<double>(kills) / rows;
}

void addShot(std::vector<Chance>& chances, Table& table, FigureId figure, int segment) {
    const FigureState& man = table.state[figure];
    if (markOf(man) == nobody || !table.state[markOf(man)].active() ||
        !isLoaded(tablesOf(table.setup), table.state, figure, man.counters[Gun])) {
        return;
    }
    const Sight sight = sightOf(table.state, figure, segment);
    const double hit = hitChance(table, figure, sight);
    chances.push_back({"hits", figure, hit});
    chances.push_back({"kills", figure, hit * killChance(table, figure, sight)});
}

/// Before the deal nobody knows the segment, so both halves of the move are given.
std::vector<Chance> draftedShot(Table& table, FigureId figure, const Answer& draft) {
    FigureState& man = table.state[figure];
    const double range = table.state.onMap ? table.state.range(figure, draft.target()) : draft.distance;
    const bool moving = draft.verb == "fire-and-move";
    intend(man, moving ? Intention::FireAndMove : Intention::Fire, draft.target(), draft.weapon);
    const bool aims = draft.verb == "aim";
    if (aims) man.counters[Aimed] += 2;
    const auto in = [&](int segment) {
        return hitChance(table, figure, {draft.target(), draft.weapon, range, segment, moving});
    };
    return {{aims ? "early-next" : "early", figure, in(1)}, {"late", figure, in(segmentsInMove)}};
}

std::vector<Chance> comingSegment(Table& table) {
    const State& state = table.state;
    const int segment = state.counters[Segment];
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
    if (question.kind == "range") return lone_star::likelyOrders(query, tables.star);
    if (question.subject == "segment") return comingSegment(table);
    if (draft.verb == "charge") {
        return bullets_and_boots::exchangeChances(meleeModifiers(tables.harm, state, question.figure, false),
                                                  meleeModifiers(tables.harm, state, draft.target(), false));
    }
    if (question.kind == "action" && !draft.targets.empty()) return draftedShot(table, question.figure, draft);
    std::vector<Chance> chances;
    if (draft.verb == "segment" && intentionOf(state[question.figure]) == Intention::Fire)
        addShot(chances, table, question.figure, draft.amount);
    if (draft.verb == "seen") {
        table.referee().measured(question.figure, question.other, draft.distance);
        addShot(chances, table, question.figure, state.counters[Segment]);
    }
    return chances;
}

}  // namespace lonestar::segments

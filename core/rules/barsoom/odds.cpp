
#include <map>

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/melee.h"
#include "core/rules/barsoom/turns.h"
#include "core/rules/lone_star/consult.h"

namespace lonestar::barsoom {
namespace {

/// Plays each face of a die through rollCheck, so that automatic big men spend their Fame as they would in play.
/// The player keeps his.
class Rehearsal final : public Table {
public:
    /// What each famous figure has left.
    using Fames = std::vector<int>;
    struct Result {
        bool passed = false;
        Fames fames;
    };

    explicit Rehearsal(Table& table) : Table(table.setup, table.state), tables(tablesOf(setup)), start(famesNow()) {
        referee_ = &table.referee();
        playerPresent_ = true;
    }

    /// One for each face, all equally likely.
    std::vector<Result> results(const Die& die, FigureId roller, int needed, FigureId opponent, const Fames& fames) {
        std::vector<Result> all;
        for (face_ = 1; face_ <= die.sides; ++face_) {
            setFames(fames);
            const bool passed = rollCheck(*this, die, roller, needed, opponent).passed();
            all.push_back({passed, famesNow()});
        }
        setFames(start);
        return all;
    }

    double passChance(const Die& die, FigureId roller, int needed, FigureId opponent = nobody) {
        const auto passes = std::ranges::count_if(results(die, roller, needed, opponent, start), &Result::passed);
        return static_cast<double>(passes) / die.sides;
    }

    int roll(const Die& /*die*/, FigureId /*roller*/) override { return face_; }

    const Tables& tables;
    const Fames start;

private:
    Fames famesNow() const {
        Fames fames;
        for (const FigureId leader : tables.famous) fames.push_back(fields(state[leader]).fame);
        return fames;
    }
    void setFames(const Fames& fames) {
        for (std::size_t index = 0; index < fames.size(); ++index)
            fields(state[tables.famous[index]]).fame = fames[index];
    }

    int face_ = 1;
};

std::vector<Chance> shotChances(Rehearsal& table, FigureId figure, const Answer& draft) {
    const Tables& tables = table.tables;
    const FigureId target = draft.target();
    const int damage = tables.arm(figure, draft.weapon).shotDamage;
    table.referee().measured(figure, target, draft.distance);
    const double hits = table.passChance(shootDie, figure, shootSkill(tables, table.state, figure), target);
    const int before = woundsLeft(tables, table.state, target);
    // By the wounds and the Fame that are left. The firing stops when he falls.
    using Ways = std::map<std::pair<int, Rehearsal::Fames>, double>;
    Ways ways{{{before, table.start}, 1}};
    for (int shot = 0; shot < draft.amount; ++shot) {
        Ways next;
        for (const auto& [now, chance] : ways) {
            const auto& [left, fames] = now;
            next[now] += left > 0 ? chance * (1 - hits) : chance;
            if (left <= 0) continue;
            for (const auto& save : table.results(strengthDie, target, tables[target].strength, figure, fames)) {
                const int after = save.passed ? left : woundsAfter(left, damage, table.setup[target].killedBy);
                next[{after, save.fames}] += chance * hits / strengthDie.sides;
            }
        }
        ways = std::move(next);
    }
    std::vector<Chance> chances{{"wounded", target}, {"out", target}, {"dead", target}};
    for (const auto& [end, chance] : ways) {
        chances[0].value += end.first < before ? chance : 0;
        chances[1].value += end.first <= 0 ? chance : 0;
        chances[2].value += end.first < 0 ? chance : 0;
    }
    return chances;
}

/// Later blows depend on what the two choose to do next, so only the first is followed through.
std::vector<Chance> blowChances(Rehearsal& table, FigureId figure, int slot, FigureId target) {
    const Tables& tables = table.tables;
    const State& state = table.state;
    const double hits = table.passChance(fightDie, figure, fightSkill(tables, state, figure), target);
    const int damage = tables.arm(figure, slot).blowDamage;
    const int left = woundsLeft(tables, state, target);
    const int points = state[target].asleep ? 0 : pointsOf(state, target);
    if (points > 0 && state[target].control == Control::Human) return {{"hit", target, hits}};
    double lands = woundsAfter(left, damage, table.setup[target].killedBy) < left ? hits : 0;
    if (points > 0) {
        const bool steps = prefersToWithdraw(points, defenceCost(tables, state, target), left, damage);
        // Whether he has room to step back is not known until he tries.
        if (steps) return {{"hit", target, hits}};
        lands *= 1 - table.passChance(dodgeDie, target, tables[target].dodge, figure);
    }
    return {{"hit", target, hits}, {"first-blow", target, lands}};
}

}  // namespace

std::vector<Chance> chancesFor(const OddsQuery& query) {
    Rehearsal table(query.table);
    const State& state = query.table.state;
    const Tables& tables = table.tables;
    const Answer& draft = query.draft;
    const FigureId figure = query.question.figure;
    if (figure == nobody) return {};
    if (draft.verb == verbs::shoot) return shotChances(table, figure, draft);
    if (draft.verb == verbs::attack)
        return blowChances(table, figure, draft.weapon, draft.targets.empty() ? query.question.other : draft.target());
    if (draft.verb == verbs::defend)
        return {{"holds", figure, table.passChance(dodgeDie, figure, tables[figure].dodge, query.question.other)}};
    if (query.question.kind == asks::range && draft.verb == verbs::enemy) {
        return lone_star::noteChances(tables.acc, state, figure, accRow(tables, state, figure),
                                      accRange(tables, draft.distance));
    }
    if (draft.verb == verbs::proceed && state[figure].status == Status::Incapacitated)
        return {{"recovers", figure, table.passChance(recoveryDie, figure, tables.recoveryRoll)}};
    return {};
}

}  // namespace lonestar::barsoom

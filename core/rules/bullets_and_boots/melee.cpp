#include "core/rules/bullets_and_boots/melee.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/common/initiative.h"
#include "core/rules/lone_star/bystanders.h"

namespace lonestar::bullets_and_boots {
namespace {

FigureList fightersWith(const State& state, FigureId figure) {
    FigureList fighters{figure};
    for (std::size_t next = 0; next < fighters.size(); ++next) {
        const FigureId known = fighters[next];
        for (FigureId other = 0; other < state.count(); ++other) {
            const bool joined = state[other].engaged == known || state[known].engaged == other;
            if (joined && std::ranges::count(fighters, other) == 0) fighters.push_back(other);
        }
    }
    return fighters;
}

/// 1 if the figure looks straight at the other, and −1 with its back to him.
double facingTowards(const State& state, FigureId figure, FigureId other) {
    return dot(state[figure].facing, direction(state[figure].at, state[other].at));
}

/// The melee of one round.
class Brawl {
public:
    Brawl(Table& table, const Books& books, FigureId figure)
        : table_(table),
          state_(table.state),
          books_(books),
          tables_(books.boots),
          fighters_(fightersWith(state_, figure)) {}

    void fight(FigureId first) {
        for (const FigureId fighter : fighters_) {
            fields(state_[fighter]).foughtInRound = state_.round;
            if (fighter != first) spendTurn(state_, fighter);
        }
        if (table_.listening()) table_.report(MeleeFought{fighters_});
        for (int number = 1; number <= tables_.melee.exchanges && anyEngaged(); ++number) {
            exchange();
            for (const FigureId fighter : fighters_)
                choose(fighter, number == tables_.melee.exchanges || state_[fighter].engaged == nobody);
        }
        for (const FigureId fighter : fighters_) choose(fighter, true);
        if (table_.listening() && anyEngaged()) table_.report(MeleeFought{fighters_, true});
    }

private:
    bool anyEngaged() const {
        return std::ranges::any_of(fighters_, [&](FigureId fighter) { return state_[fighter].engaged != nobody; });
    }

    bool surprised(FigureId fighter) const {
        return std::ranges::count(fighters_, fields(state_[fighter]).surprisedBy) > 0;
    }

    void exchange() {
        winners_.clear();
        // Pairs are fixed first, so that a death does not give its killer a second roll in the same exchange.
        boost::container::small_vector<std::pair<FigureId, FigureId>, 4> pairs;
        for (const FigureId fighter : fighters_) {
            const FigureId opponent = state_[fighter].engaged;
            if (opponent != nobody && std::ranges::count(pairs, std::pair(opponent, fighter)) == 0)
                pairs.emplace_back(fighter, opponent);
        }
        FigureList losers;
        for (const auto& [one, other] : pairs) {
            if (!state_[one].active() || !state_[other].active()) continue;
            const FigureId loser = diceOff(table_, meleeModifiers(tables_, state_, one, surprised(one)),
                                           meleeModifiers(tables_, state_, other, surprised(other)));
            if (loser == nobody) continue;
            losers.push_back(loser);
            winners_.push_back(loser == one ? other : one);
            woundAnywhere(table_, tables_, loser, winners_.back(), HarmSource::Melee, 1, none,
                          heavierBlow(tables_, state_, winners_.back()));
        }
        for (const FigureId fighter : fighters_) fields(state_[fighter]).surprisedBy = nobody;
        // One against two must beat both to get away.
        for (const FigureId loser : losers)
            winners_.erase(std::remove(winners_.begin(), winners_.end(), loser), winners_.end());
    }

    bool mayBreakOff(FigureId fighter) const {
        return state_[fighter].engaged != nobody && std::ranges::count(winners_, fighter) > 0;
    }

    Question choices(FigureId fighter, bool last) const {
        Question question{
            .kind = last ? asks::meleeEnd : asks::melee, .figure = fighter, .other = state_[fighter].engaged};
        question.options.push_back({last ? "up" : verbs::fight});
        if (last && !state_[fighter].mounted) question.options.push_back({verbs::down});
        if (!last && state_[fighter].down) question.options.push_back({verbs::rise});
        if (mayBreakOff(fighter)) question.options.push_back({verbs::breakOff});
        question.preset = {question.options.front().verb};
        if (last && !mayBreakOff(fighter)) question.assumption = question.preset;
        return question;
    }

    /// Between exchanges a winner may break off and a fallen man get up. At the end survivors choose their stance.
    void choose(FigureId fighter, bool last) {
        FigureState& self = state_[fighter];
        if (!self.active() || std::ranges::count(finished_, fighter) > 0) return;
        bool breakOff = false;
        bool down = self.down && !last;
        if (table_.playerRuns(fighter)) {
            if (choices(fighter, last).options.size() > 1) {
                const Answer answer = table_.ask([&] { return choices(fighter, last); });
                breakOff = answer.verb == verbs::breakOff;
                down = answer.verb == verbs::down || (self.down && !last && answer.verb != verbs::rise);
            }
        } else if (self.control != Control::Human) {
            breakOff = mayBreakOff(fighter) && books_.star.classOf(table_.setup, fighter).breaksOff &&
                       (self.attitude == Attitude::Defensive || self.attitude == Attitude::Panic);
        }
        if (last || breakOff) finished_.push_back(fighter);
        if (!self.active()) return;
        if (down != self.down) {
            fields(self).noteStance(self.down);
            self.down = down;
            fields(self).noteStance(down);
            table_.report(Acted{fighter, last ? (down ? Act::GoDown : Act::StandUp) : Act::RiseInMelee});
            if (!last) woundAnywhere(table_, tables_, fighter, nobody, HarmSource::Melee);
        }
        if (breakOff) retire(fighter);
    }

    void retire(FigureId fighter) {
        const FigureId opponent = state_[fighter].engaged;
        table_.report(Acted{.figure = fighter, .act = Act::BreakOff, .other = opponent});
        woundAnywhere(table_, tables_, fighter, nobody, HarmSource::Melee);
        if (!state_[fighter].active()) return;
        disengage(state_, fighter);
        table_.move(fighter, {.heading = Heading::Away, .inches = tables_.reach.breakOff, .other = opponent});
    }

    Table& table_;
    State& state_;
    const Books& books_;
    const Tables& tables_;
    FigureList fighters_;
    FigureList winners_;
    FigureList finished_;
};

}  // namespace

MeleeScore meleeModifiers(const HarmTables& tables, const State& state, FigureId figure, bool surprised) {
    const FigureState& self = state[figure];
    return {.figure = figure,
            .skill = tables[figure].melee,
            .edged = edgedWeapons(tables, state, figure) > 0 ? tables.melee.edged : 0,
            .frail = tables[figure].frail ? tables.melee.frail : 0,
            .down = self.down ? tables.melee.down : 0,
            .surprised = surprised ? tables.melee.surprised : 0,
            .arm = badArms(tables, self) > 0 ? tables.melee.arm : 0,
            .other = self.modifiers.melee};
}

FigureId diceOff(Table& table, MeleeScore first, MeleeScore second, int occasion) {
    const Die die{meleeDie.purpose, meleeDie.sides, occasion};
    first.die = table.roll(die, first.figure);
    second.die = table.roll(die, second.figure);
    table.report(Exchanged{first, second});
    if (first.total() == second.total()) return nobody;
    return first.total() < second.total() ? first.figure : second.figure;
}

bool canBeAttacked(const State& state, FigureId target) {
    const FigureId opponent = state[target].engaged;
    if (opponent == nobody) return true;
    const auto attackers = std::ranges::count(state.figures, target, &FigureState::engaged);
    return attackers + (state[opponent].engaged == target ? 0 : 1) < 2;
}

bool comesFromBehind(const State& state, FigureId attacker, FigureId target) {
    constexpr double rearQuarter = -0.7;
    return !state[target].animal && facingTowards(state, target, attacker) < rearQuarter;
}

bool findsBackTurned(Table& table, FigureId attacker, FigureId target) {
    const FigureState& defender = table.state[target];
    // A miniature that has never been moved still faces the way that it was set up.
    constexpr double widthOfBack = 0.8;
    // It also stands where it was set up, wherever ranges have shifted its estimate.
    const Point back = table.setup.start[target].at - defender.facing * contact;
    if (!table.state.onMap && defender.strayed == 0 && !defender.landmark &&
        table.referee().leastDistance(attacker, back) > widthOfBack) {
        return false;
    }
    return table.referee().whether(
        {.kind = "from-behind", .figure = attacker, .other = target, .settled = defender.animal},
        [=](const State& state, Referee&) { return comesFromBehind(state, attacker, target); });
}

void startMelee(Turn& turn, FigureId target, bool fromBehind) {
    Table& table = turn.table;
    State& state = table.state;
    FigureState& defender = state[target];
    if (turn.self.moved) fireAtCharge(turn, target, fromBehind);
    if (!turn.going() || !defender.active()) return;
    table.report(Acted{.figure = turn.figure, .act = Act::Close, .points = turn.tables.cost.melee, .other = target});
    turn.points = 0;
    const bool surprised = fromBehind || defender.down;
    lone_star::noteAttack(table, turn.star, turn.figure, target);
    if (!defender.active()) return;

    const FigureId opponent = defender.engaged;
    const bool fought = opponent != nobody && fields(defender).foughtInRound == state.round;
    turn.self.engaged = target;
    // Fighters pair off: if the defender's opponent has someone else to fight, the defender turns to the newcomer.
    for (FigureId other = 0; opponent != nobody && other < state.count(); ++other) {
        if (other != target && state[other].engaged == opponent && state[opponent].engaged == target)
            state[opponent].engaged = other;
    }
    if (opponent == nobody || state[opponent].engaged != target) defender.engaged = turn.figure;
    fields(turn.self).surprisedBy = nobody;
    if (surprised || opponent == nobody) fields(defender).surprisedBy = surprised ? turn.figure : nobody;
    if (!fought) return fightMelee(table, turn.books, turn.figure);
    // Whoever attacks him now joins the same melee, and waits too.
    fields(turn.self).foughtInRound = state.round;
}

void fightMelee(Table& table, const Books& books, FigureId figure) { Brawl(table, books, figure).fight(figure); }

}  // namespace lonestar::bullets_and_boots

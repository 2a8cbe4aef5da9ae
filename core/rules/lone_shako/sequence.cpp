#include "core/rules/lone_shako/sequence.h"

#include <algorithm>
#include <bit>

#include "core/rules/lone_shako/command.h"

namespace lonestar::lone_shako {
namespace {

constexpr Die howManyDie{"dice-counted", 4};
constexpr std::array<Die, diceCount> qualityDice{{{"green"}, {"white"}, {"red"}}};

bool yetToAct(const FigureState& figure) { return !figure.acted && figure.alert(); }

/// What the ranks of a whole side depend on, worked out once.
class Ranking {
public:
    /// With a table, the groups that its leaders will order are confirmed by its referee.
    Ranking(const Tables& tables, const State& state, SideId side, Table* table = nullptr)
        : tables_(tables), state_(state) {
        leadersMoved_ = std::ranges::any_of(
            tables.leaders, [&](FigureId leader) { return state[leader].side == side && state[leader].acted; });
        for (const FigureId leader : tables.leaders) {
            if (state[leader].side != side || !yetToAct(state[leader])) continue;
            leadersMoved_ = false;
            const Party party =
                table != nullptr ? confirmedGroupToOrder(*table, tables, leader) : groupToOrder(tables, state, leader);
            if (!party.empty()) inGroupAction_.set(leader);
            for (const FigureId member : party) inGroupAction_.set(member);
            if (!party.empty()) toOrder_.emplace_back(leader, party);
        }
    }

    Party toOrder(FigureId leader) const {
        const auto found = std::ranges::find(toOrder_, leader, &std::pair<FigureId, Party>::first);
        return found == toOrder_.end() ? Party() : found->second;
    }

    int rank(FigureId figure, bool inZone) const {
        const Model& model = tables_[figure];
        if (inGroupAction_[figure] || fields(state_[figure]).ordered) return groupOrderStep;
        if (model.leader) return commandersStep;
        const int quality = ownQuality(tables_, state_, figure);
        if (quality <= 2) return 1;
        if (!inZone) return quality == 3 ? 4 : (model.commanding ? commandersStep : 9);
        if (leadersMoved_ && !fields(state_[figure]).zoneBefore) return 8;
        return quality == 3 ? 2 : (quality == 4 ? 5 : 6);
    }

    /// Lower goes first.
    int key(FigureId figure) const {
        if (fields(state_[figure]).ordered) return 0;
        if (state_[figure].control == Control::Human) return 1;
        const bool inZone = inCommandZone(tables_, state_, figure);
        const bool awaitsOrder = inGroupAction_[figure] && !tables_[figure].leader;
        return 100 * rank(figure, inZone) + 10 * static_cast<int>(awaitsOrder) +
               std::clamp(ownQuality(tables_, state_, figure), 2, 7) - static_cast<int>(inZone);
    }

private:
    const Tables& tables_;
    const State& state_;
    FigureSet inGroupAction_;
    std::vector<std::pair<FigureId, Party>> toOrder_;
    bool leadersMoved_ = false;
};

/// The model's place in this round's lot. Sorting the roster must not change who goes first among equals.
std::ptrdiff_t lotOf(const State& state, FigureId figure) {
    return std::ranges::find(state.drawOrder, figure) - state.drawOrder.begin();
}

bool isLastOfSide(const State& state, const Party& party) {
    const SideId side = state[party.front()].side;
    return std::ranges::count_if(state.figures, [&](const FigureState& figure) {
               return figure.side == side && yetToAct(figure);
           }) <= std::ssize(party);
}

double failureChance(int quality) {
    double chance = 0;
    for (int die = 1; die <= 6; ++die) chance += passesQuality(die, quality) ? 0 : 1.0 / 6;
    return chance;
}

}  // namespace

SideId sideToAct(const State& state) {
    SideId side = none;
    for (const FigureState& figure : state.figures) {
        if (yetToAct(figure) && (side == none || figure.side < side)) side = figure.side;
    }
    return side;
}

int rankOf(const Tables& tables, const State& state, FigureId figure) {
    return Ranking(tables, state, state[figure].side).rank(figure, inCommandZone(tables, state, figure));
}

NextModel nextModel(const Tables& tables, const State& state, Table* table) {
    const SideId side = sideToAct(state);
    if (side == none) return {};
    // Those under orders, and the player's own, go first whatever a leader means to do.
    const bool forgone = std::ranges::any_of(state.figures, [&](const FigureState& model) {
        return model.side == side && yetToAct(model) && (fields(model).ordered || model.control == Control::Human);
    });
    const Ranking ranking(tables, state, side, forgone ? nullptr : table);
    FigureId next = nobody;
    std::pair<int, std::ptrdiff_t> least;
    for (const FigureId id : state.order) {
        if (state[id].side != side || !yetToAct(state[id])) continue;
        const std::pair key(ranking.key(id), lotOf(state, id));
        if (next == nobody || key < least) {
            next = id;
            least = key;
        }
    }
    return {next, ranking.toOrder(next)};
}

void sortRoster(const Tables& tables, State& state) {
    std::vector<std::pair<SideId, int>> keys(state.count());
    for (SideId side = 0; side < std::ssize(state.enemies); ++side) {
        const Ranking ranking(tables, state, side);
        for (FigureId id = 0; id < state.count(); ++id) {
            if (state[id].side == side)
                keys[id] = {side, !state[id].alert() ? 10000 : (state[id].acted ? -1 : ranking.key(id))};
        }
    }
    std::ranges::stable_sort(state.order, {}, [&](FigureId id) { return std::pair(keys[id], lotOf(state, id)); });
}

int qualityOf(const Tables& tables, const State& state, const Party& party) {
    int worst = 0;
    for (const FigureId member : party) worst = std::max(worst, modifiedQuality(tables, state, member));
    return worst;
}

Activated activate(Table& table, const Tables& tables, const Party& party, int rank, int chosenDice) {
    const FigureId roller = party.front();
    Activated rolled{.rank = rank, .quality = qualityOf(tables, table.state, party), .counted = chosenDice};
    if (chosenDice == 0) {
        rolled.last = isLastOfSide(table.state, party);
        rolled.marksman = std::ranges::all_of(party, [&](FigureId member) { return tables[member].marksman; });
        // Ours: Q5 and worse use the Q4 row.
        const int row = std::min(rolled.quality - static_cast<int>(rolled.marksman), 4);
        if (!rolled.last && row >= 2) rolled.d4 = table.roll(howManyDie, roller);
        rolled.counted = rolled.d4 == 0 ? diceCount : tables.diceCounted[row - 2][rolled.d4 - 1];
    }
    for (int index = 0; index < rolled.counted; ++index) {
        rolled.dice[index] = table.roll(qualityDice[index], roller);
        rolled.actions += static_cast<int>(passesQuality(rolled.dice[index], rolled.quality));
    }
    if (table.listening()) {
        for (int index = rolled.counted; chosenDice == 0 && index < diceCount; ++index)
            rolled.dice[index] = table.draw(qualityDice[index], roller);
        rolled.figures = party;
        rolled.led = inCommandZone(tables, table.state, roller);
        table.report(rolled);
    }
    return rolled;
}

double actionChance(int quality, int dice) { return 1 - std::pow(failureChance(quality), dice); }

double turnoverChance(int quality, int dice) {
    const double failure = failureChance(quality);
    double chance = 0;
    for (unsigned failed = 0; failed < 1U << dice; ++failed) {
        const int failures = std::popcount(failed);
        if (failures >= 2) chance += std::pow(failure, failures) * std::pow(1 - failure, dice - failures);
    }
    return chance;
}

}  // namespace lonestar::lone_shako

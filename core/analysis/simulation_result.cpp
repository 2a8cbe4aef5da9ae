#include "core/analysis/simulation_result.h"

#include <algorithm>
#include <functional>

namespace lonestar {
namespace {

bool listedBefore(const OutcomeCount& a, const OutcomeCount& b) {
    for (std::size_t side = 0; side < a.winners.size(); ++side) {
        if (a.winners[side] != b.winners[side]) return a.winners[side];
    }
    return a.grade < b.grade;
}

void addOutcome(std::vector<OutcomeCount>& outcomes, const OutcomeCount& added) {
    for (OutcomeCount& outcome : outcomes) {
        if (outcome.winners != added.winners || outcome.grade != added.grade) continue;
        outcome.games += added.games;
        return;
    }
    outcomes.insert(std::ranges::upper_bound(outcomes, added, listedBefore), added);
}

template <class Counts>
void addEach(Counts& sum, const Counts& added) {
    std::transform(added.begin(), added.end(), sum.begin(), sum.begin(), std::plus{});
}

template <class Item>
void growTo(std::vector<Item>& items, std::size_t size) {
    if (items.size() < size) items.resize(size);
}

void addCounts(std::map<int, std::int64_t>& sum, const std::map<int, std::int64_t>& added) {
    for (const auto& [key, count] : added) sum[key] += count;
}

void countIdleSides(std::map<SideId, std::int64_t>& counts, const State& end) {
    SideSet left;
    SideSet alert;
    for (const FigureState& figure : end.figures) {
        if (figure.inGame()) left.set(figure.side);
        if (figure.alert()) alert.set(figure.side);
    }
    for (SideId side = 0; side < std::ssize(end.enemies); ++side) {
        if (left[side] && !alert[side] && end.enemies[side].any()) ++counts[side];
    }
}

}  // namespace

Estimate Estimate::of(std::int64_t count, std::int64_t games) {
    if (games == 0) return {};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(games);
    const double share = static_cast<double>(count) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

std::int64_t SimulationResult::wins(SideId side) const {
    std::int64_t won = 0;
    for (const OutcomeCount& outcome : outcomes) won += outcome.winners[side] ? outcome.games : 0;
    return won;
}

double SimulationResult::meanRounds() const {
    double total = 0;
    for (std::size_t round = 0; round < rounds.size(); ++round) total += 1.0 * rounds[round] * round;
    return games == unfinished ? 0 : total / static_cast<double>(games - unfinished);
}

int SimulationResult::roundsAt(double share) const {
    std::int64_t ended = 0;
    for (int round = 0; round < std::ssize(rounds); ++round) {
        ended += rounds[round];
        if (ended > 0 && static_cast<double>(ended) >= share * static_cast<double>(games - unfinished)) return round;
    }
    return 0;
}

void SimulationResult::addGame(const State& start, const State& end, Point tableSize) {
    ++games;
    if (!end.outcome) {
        constexpr int lull = 10;
        ++unfinished;
        cutShort += end.round - end.lastWoundRound <= lull ? 1 : 0;
        countIdleSides(idleSides, end);
    } else {
        growTo(rounds, end.round + 1);
        ++rounds[end.round];
        if (end.outcome->grade == Grade::Tie || end.outcome->winners.none()) {
            ++ties;
            ++tiesByEnding[end.outcome->victory];
            countIdleSides(idleSides, end);
        } else {
            addOutcome(outcomes, {end.outcome->winners, end.outcome->grade, 1});
        }
    }
    if (falls.counts.empty()) {
        falls.columns = std::max(1, static_cast<int>(std::ceil(tableSize.x)));
        falls.rows = std::max(1, static_cast<int>(std::ceil(tableSize.y)));
        falls.counts.resize(falls.columns * falls.rows);
    }
    growTo(figures, end.figures.size());
    const auto square = [](double inches, int count) { return static_cast<int>(std::clamp(inches, 0.0, count - 1.0)); };
    for (FigureId id = 0; id < end.count(); ++id) {
        const FigureState& figure = end[id];
        turns += figure.activations - start[id].activations;
        ++figures[id].byStatus[static_cast<int>(figure.status)];
        if (!figure.fallen() || start[id].fallen()) continue;
        ++falls.counts[square(figure.at.y, falls.rows) * falls.columns + square(figure.at.x, falls.columns)];
    }
}

SimulationResult& SimulationResult::operator+=(const SimulationResult& other) {
    games += other.games;
    turns += other.turns;
    ties += other.ties;
    unfinished += other.unfinished;
    cutShort += other.cutShort;
    addCounts(tiesByEnding, other.tiesByEnding);
    addCounts(idleSides, other.idleSides);
    seconds += other.seconds;
    cancelled = cancelled || other.cancelled;
    for (const OutcomeCount& outcome : other.outcomes) addOutcome(outcomes, outcome);
    growTo(rounds, other.rounds.size());
    addEach(rounds, other.rounds);
    growTo(figures, other.figures.size());
    for (std::size_t id = 0; id < other.figures.size(); ++id) addEach(figures[id].byStatus, other.figures[id].byStatus);
    if (falls.counts.empty()) {
        falls = other.falls;
    } else {
        addEach(falls.counts, other.falls.counts);
    }
    return *this;
}

}  // namespace lonestar

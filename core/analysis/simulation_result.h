#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "core/model/state.h"

namespace lonestar {

/// A share of the games, with its 95 % Wilson score interval.
struct Estimate {
    double share = 0;
    double low = 0;
    double high = 1;

    static Estimate of(std::int64_t count, std::int64_t games);
};

/// The games that one set of allies won at one grade.
struct OutcomeCount {
    SideSet winners;
    Grade grade = Grade::Win;
    std::int64_t games = 0;

    bool operator==(const OutcomeCount&) const = default;
};

/// How many games a figure ended in each status.
struct FigureFates {
    std::array<std::int64_t, static_cast<int>(Status::Removed) + 1> byStatus{};

    std::int64_t operator[](Status status) const { return byStatus[static_cast<int>(status)]; }
    std::int64_t fell() const { return (*this)[Status::Dead] + (*this)[Status::Incapacitated]; }
    bool operator==(const FigureFates&) const = default;
};

/// How many figures were killed or incapacitated in each square inch of the table.
struct FallGrid {
    int columns = 0;
    int rows = 0;
    std::vector<std::int64_t> counts;  ///< Row by row, from the north-west corner.

    std::int64_t at(int column, int row) const { return counts[row * columns + column]; }
    bool operator==(const FallGrid&) const = default;
};

/// Whether so many games without a winner are too many for the others to say how hard the game is.
constexpr bool isStalled(std::int64_t undecided, std::int64_t games) { return games > 0 && 2 * undecided >= games; }

/// Counts alone, so its size does not depend on the number of games. Wins, ties and unfinished games add up to `games`.
struct SimulationResult {
    std::int64_t games = 0;
    std::int64_t turns = 0;  ///< Figure turns.
    std::int64_t ties = 0;
    std::int64_t unfinished = 0;
    std::vector<OutcomeCount> outcomes;  ///< The wins, by side and then by grade.
    std::vector<std::int64_t> rounds;    ///< Finished games, by the round in which they ended.
    std::vector<FigureFates> figures;    ///< By FigureId.
    FallGrid falls;
    std::map<int, std::int64_t> tiesByEnding;  ///< By Outcome::victory.
    /// Ties and unfinished games at whose end all that was left of a side was asleep, held or waiting.
    std::map<SideId, std::int64_t> idleSides;
    std::int64_t cutShort = 0;  ///< The unfinished games in which figures were still being hurt.
    double seconds = 0;         ///< Spent on the games alone.
    bool cancelled = false;

    /// Games that the side won, alone or with allies, marginal wins included.
    std::int64_t wins(SideId side) const;
    Estimate estimate(std::int64_t count) const { return Estimate::of(count, games); }
    Estimate survival(FigureId figure) const { return estimate(games - figures[figure].fell()); }
    bool stalls() const { return isStalled(ties + unfinished, games); }
    double meanRounds() const;
    /// The round by which this share of the finished games had ended; 0.5 gives the median.
    int roundsAt(double share) const;

    /// Counts a game that began as `start` and has ended or reached the round limit.
    void addGame(const State& start, const State& end, Point tableSize);
    /// Adds another batch of the same scenario.
    SimulationResult& operator+=(const SimulationResult& other);
};

}  // namespace lonestar

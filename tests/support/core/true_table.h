#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/model/setup.h"
#include "core/table/event.h"
#include "core/table/question.h"

// A table of miniatures that the program cannot see, and a player who measures on it and fights to win.
namespace lonestar::test {

/// 4 against 6 on a table of 36 by 24 inches, placed by the seed, with 3 bystanders in a Western. It has two buildings;
/// a cluttered one also has walls and crates.
Scenario skirmish(const std::string& rules, std::uint64_t seed, bool cluttered);

struct Miniature {
    Point at;
    Point facing;
    std::optional<Point> bound;  ///< The cover or spot that it is on its way to.
};

/// The true answer to one question.
struct TrueAnswer {
    Question question;
    Answer answer;
    Cover ending = Cover::Open;  ///< Of the player's own move.
    /// Covers that the rules went on to use, and that the sheets had wrong.
    std::vector<std::pair<FigureId, Cover>> covers;
};

/// One step as it goes when every answer is exact.
struct TrueStep {
    std::vector<TrueAnswer> answers;
    std::vector<Miniature> miniatures;
    std::string result;

    /// For the question when it comes for the nth time in the step; or null.
    const TrueAnswer* answerTo(const Question& question, int nth) const;
};

/// `truth` is the setup with all the terrain that is really there. The same arguments give the same step.
TrueStep playTruly(const Setup& setup, const Setup& truth, State checkpoint, std::vector<Miniature> miniatures,
                   std::uint64_t seed);

/// What a player sees of a step: each order's kind, who shot at whom, and every figure's wounds, rounds and stance.
std::string resultOf(const State& after, const std::vector<Event>& events);

}  // namespace lonestar::test

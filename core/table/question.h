#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/geometry.h"
#include "core/model/ids.h"
#include "core/model/sentence.h"
#include "core/table/names.h"

// Every question is one form: a choice among options, each of which names the fields that it needs.
// So one panel, one text grammar and one check serve all the rule sets.
namespace lonestar {

struct Option {
    std::string verb;
    int weapon = none;  ///< The asked figure's weapon slot. With the verb it identifies the option.
    int cost = 0;       ///< Action points, for each of `amount` if there is one.

    FigureList targets;  ///< If not empty, the answer names from 1 to `mostTargets` of them.
    int mostTargets = 1;
    /// The answer gives inches. With targets it is the range to the first, prefilled from State::range.
    bool distance = false;
    double leastDistance = 0;
    double mostDistance = 1000;
    int least = 0;  ///< If `most` is above 0, the answer gives an amount from `least` to `most`.
    int most = 0;
    bool point = false;  ///< The answer gives a spot on the map.
    /// For a move: the inches that one action point buys or, when the question counts none, the whole allowance.
    double pace = 0;
    bool more = false;       ///< The answer may say that more declarations follow.
    bool ends = false;       ///< The answer may say in what cover the move ends.
    bool byTargets = false;  ///< Its targets are those who would fire, and the asked figure is fired at.

    bool operator==(const Option&) const = default;
};

struct Answer {
    std::string verb;
    int weapon = none;
    FigureList targets;
    double distance = 0;
    int amount = 0;
    std::optional<Point> point;
    bool more = false;
    std::optional<Cover> ending;
    bool assumed = false;  ///< It is a Question::assumption, and not the player's word.

    FigureId target() const { return targets.empty() ? nobody : targets.front(); }
    bool operator==(const Answer&) const = default;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (verb, weapon, targets, distance, amount, point, more, ending, assumed))

/// The kinds that all rule sets share:
/// - "range": "enemy" (targets, several for a tie; distance) or "nobody"
/// - "cover": "cover" or "wall" (distance), or "none"
/// - "edge": "edge" (distance)
/// - "sight": "seen" (distance) or "hidden", of `other`
/// - "arrival": how a move ended, with its Heading as the subject: "there", "stopped" or "barred" (distance, of the
///   move used), "short" or "climbs"
/// - "crossing" and "vanishing", for Referee::crossedSights and lastSights: "these" (targets) or "nobody"
/// - "roll": "roll" (amount), with the die's purpose as the subject
/// - "proceed": "proceed"; nothing to fill in, only a pause
/// - "action": the player's own turn, whose preset is "done"
struct Question {
    std::string kind;
    FigureId figure = nobody;
    std::string subject;
    FigureId other = nobody;
    int points = none;  ///< Action points left, where they matter.
    std::vector<Option> options;
    Answer preset;
    int place = none;  ///< The scenario's place that it is about.
    /// What Game::resolve takes unasked. The window then shows it with the order, to be amended.
    std::optional<Answer> assumption;
    bool repeats = false;  ///< Once the player has taken the preset in this step, it is assumed.

    const Option* find(const Answer& answer) const;
    bool operator==(const Question&) const = default;
};

/// Why the answer does not fit the question.
Fault faultIn(const Question& question, const Answer& answer);

}  // namespace lonestar

#pragma once

#include <span>
#include <string>

#include "core/table/table.h"

namespace lonestar {

/// The exact probability of one result.
struct Chance {
    std::string of;  ///< "wounded", "dead", "note": the rule set's Wording names it.
    FigureId figure = nobody;
    double value = 0;
    int number = 0;
};

/// An answer that the player is still filling in.
struct OddsQuery {
    Table& table;  ///< Over a copy of the state at the question.
    const Question& question;
    const Answer& draft;
    /// The open step's events if the draft were given. They show what would be declared; their dice must not be used.
    std::span<const Event> rehearsal;
};

}  // namespace lonestar

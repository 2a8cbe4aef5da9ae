#pragma once

#include <string>

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include "core/model/keyword.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name.
#define LONESTAR_ONE_NAME(r, unused, name) inline const std::string name = separateWords(BOOST_PP_STRINGIZE(name), '-');

/// Constants for the words that logic compares: `verbs::breakOff` is "break-off". A rule set's add to those below.
#define LONESTAR_NAMES(space, ...)                                                    \
    namespace space {                                                                 \
    using namespace ::lonestar::space;                                                \
    BOOST_PP_SEQ_FOR_EACH(LONESTAR_ONE_NAME, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)) \
    }

namespace lonestar {

// Question::kind, and Option::verb.
LONESTAR_NAMES(asks, action, activate, arrival, choice, cover, crossing, edge, exposure, interrupt, nearest, proceed,
               range, roll, sight, vanishing)
LONESTAR_NAMES(verbs, advance, aim, attack, barred, breakOff, climbs, cover, done, drop, enemy, fire, hold, leave,
               menace, move, nobody, none, proceed, reload, retreat, roll, seen, shoot, short_, spend, stand, there,
               these, wall, yes)

}  // namespace lonestar

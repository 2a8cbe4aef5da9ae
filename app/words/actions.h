#pragma once

#include <QChar>

#include "core/table/question.h"

namespace lonestar {

/// How the window offers one of the player's own actions, alike in every rule set.
struct ActionHabit {
    enum class Kind {
        Usual,
        Shot,    ///< His turn opens on it.
        Blow,    ///< So it does if an enemy seems to be at arm's length. Otherwise it is out of the way.
        Result,  ///< One of the results of an attack that his own book resolves.
        Rare,    ///< In a menu.
        Typed,   ///< Only the terminal has it.
    };

    QChar key;  ///< Null if it has none.
    Kind kind = Kind::Usual;
};

ActionHabit habitOf(const Option& action);

}  // namespace lonestar

#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "app/words/units.h"
#include "core/game/step.h"
#include "core/model/setup.h"

namespace lonestar {

/// One thing that an order was judged on, in a word or two.
struct JudgedPoint {
    QString text;
    QString tip;
    int judgement = none;
    bool assumed = false;
    std::optional<Amend> flip;  ///< The other way that it can be, where one click can say so.
};

std::vector<JudgedPoint> judgedPoints(const std::vector<Judgement>& judgements, const Setup& setup, const Units& units);

}  // namespace lonestar

#pragma once

#include "core/model/ids.h"
#include "core/model/input_error.h"

namespace lonestar {

/// Why makeSetup() refused a scenario, and where an editor should show it.
struct Problem {
    enum class Part { Roster, Story, Map, SpecialRules, Victory, HouseRules };

    Sentence message;
    Part part = Part::Roster;
    SideId side = none;
    int figure = none;  ///< Its place in the side.
    KeyPath path;

    bool operator==(const Problem&) const = default;
};

Problem problemFrom(const InputError& error);

}  // namespace lonestar

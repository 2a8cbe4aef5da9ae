#pragma once

#include <optional>
#include <string>

#include "core/model/geometry.h"

namespace lonestar {

/// A `[[place]]`: a named spot or table edge.
struct PlaceEntry {
    std::string name;
    std::optional<Point> at;
    double radius = 2;
    std::optional<Edge> edge;

    bool operator==(const PlaceEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlaceEntry, (), (name, at, radius, edge))

/// An `[[option]]`: a switch at the briefing.
struct OptionEntry {
    std::string name;
    std::string text;
    bool on = false;

    bool operator==(const OptionEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(OptionEntry, (), (name, text, on))

/// A `[[rule]]`.
struct RuleEntry {
    std::string name;
    std::string text;

    bool operator==(const RuleEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(RuleEntry, (), (name, text))

/// A `[[victory]]`.
struct VictoryEntry {
    std::string text;

    bool operator==(const VictoryEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(VictoryEntry, (), (text))

}  // namespace lonestar

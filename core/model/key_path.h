#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/ids.h"

namespace lonestar {

/// Where in a scenario something is: `KeyPath("side")[1] / "colour"`. Keys are spelt as the file spells them.
class KeyPath {
public:
    struct Part {
        std::string key;
        int index = none;  ///< Which entry, if the key holds a list.

        bool operator==(const Part&) const = default;
    };

    KeyPath() = default;
    explicit KeyPath(std::string key) : parts_{{std::move(key)}} {}

    KeyPath operator/(std::string key) const;
    /// An entry of the list that the last key holds.
    KeyPath operator[](std::size_t index) const;

    const std::vector<Part>& parts() const { return parts_; }
    /// The entry of that list which the path goes through, or `none`.
    int indexIn(std::string_view list) const;
    /// Such as `side[1].colour`.
    std::string text() const;

    bool operator==(const KeyPath&) const = default;

private:
    std::vector<Part> parts_;
};

}  // namespace lonestar

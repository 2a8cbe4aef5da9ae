#pragma once

#include <cstdint>
#include <pcg_random.hpp>
#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/roster/setting.h"

namespace lonestar {

/// Picks that depend on the seed alone, on every platform.
class Hat {
public:
    explicit Hat(std::uint64_t seed) : random_(seed) {}

    /// From 0 to one less than the count.
    int below(std::size_t count) { return static_cast<int>(random_(static_cast<std::uint32_t>(count))); }
    template <class Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

private:
    pcg32 random_;
};

/// A name that suits the class. It shares no word with a name in the scenario for as long as the lists allow.
std::string freshName(const Scenario& scenario, const CatalogueItem& figureClass, Hat& hat);

std::string drawName(const NameParts& parts, Hat& hat);

struct CountedName {
    int count = 1;
    std::string name;
};

/// "Bandit x3" and "3x Bandit" are three men.
CountedName countedName(const std::string& typed);

}  // namespace lonestar

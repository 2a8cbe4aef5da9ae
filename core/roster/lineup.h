#pragma once

#include <compare>
#include <string>
#include <vector>

#include "core/model/catalogue.h"
#include "core/model/ids.h"
#include "core/model/scenario.h"

// Facts about a scenario's sides and figures that hold even while it is half made and makeSetup() would refuse it.
namespace lonestar {

/// Where a figure is in Scenario::sides.
struct Berth {
    SideId side = 0;
    int index = 0;

    auto operator<=>(const Berth&) const = default;
};
using Berths = std::vector<Berth>;

inline FigureEntry& figureAt(Scenario& scenario, Berth berth) {
    return scenario.sides[berth.side].figures[berth.index];
}
inline const FigureEntry& figureAt(const Scenario& scenario, Berth berth) {
    return scenario.sides[berth.side].figures[berth.index];
}

/// Every figure, in the order of their ids in a game.
Berths berthsOf(const Scenario& scenario);
Berths berthsOf(const Scenario& scenario, SideId side);
Control controlOf(const Scenario& scenario, Berth berth);

/// How a figure will be known in the game.
struct Billing {
    std::string label;
    int card = none;  ///< `none` while a fault stops the deal.
};

struct Lineup {
    std::vector<std::vector<Billing>> billings;  ///< By side and place.
    std::vector<SideSet> enemies;

    const Billing& operator[](Berth berth) const { return billings[berth.side][berth.index]; }
};

Lineup lineupOf(const Scenario& scenario);

/// The tables with the house rules applied; without them if readCatalogue() could not read the result.
RuleData tablesWith(const RuleData& tables, const HouseRules& house);

/// `none` for a word that the catalogue lacks.
int findClass(const Catalogue& catalogue, const FigureEntry& figure);

}  // namespace lonestar

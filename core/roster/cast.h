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
struct Seat {
    SideId side = 0;
    int index = 0;

    auto operator<=>(const Seat&) const = default;
};
using Seats = std::vector<Seat>;

inline FigureEntry& figureAt(Scenario& scenario, Seat seat) { return scenario.sides[seat.side].figures[seat.index]; }
inline const FigureEntry& figureAt(const Scenario& scenario, Seat seat) {
    return scenario.sides[seat.side].figures[seat.index];
}

/// Every figure, in the order of their ids in a game.
Seats seatsOf(const Scenario& scenario);
Seats seatsOf(const Scenario& scenario, SideId side);
Control controlOf(const Scenario& scenario, Seat seat);

/// How a figure will be known in the game.
struct Billing {
    std::string label;
    int card = none;  ///< `none` while a fault stops the deal.
};

struct Cast {
    std::vector<std::vector<Billing>> billings;  ///< By side and place.
    std::vector<SideSet> enemies;

    const Billing& operator[](Seat seat) const { return billings[seat.side][seat.index]; }
};

Cast castOf(const Scenario& scenario);

/// The tables with the house rules applied; without them if readCatalogue() could not read the result.
RuleData tablesWith(const RuleData& tables, const HouseRules& house);

// Each gives an index into the catalogue, or `none` for a word that it lacks.
int findClass(const Catalogue& catalogue, const FigureEntry& figure);
int findWeapon(const Catalogue& catalogue, const std::string& name);
int findTrait(const Catalogue& catalogue, const std::string& name);
int findStat(const Catalogue& catalogue, const std::string& name);

}  // namespace lonestar

#include "core/rules/common/plans.h"

namespace lonestar {

Move nextLeg(const Table& table, FigureId figure, double inches) {
    const int stop = planOf(table, figure)->route[table.state[figure].waypoint];
    const Place& place = table.setup.places[stop];
    return {.heading = place.edge ? Heading::ToEdge : Heading::ToPoint,
            .inches = inches,
            .point = place.at,
            .stopAt = place.edge ? 0 : place.radius * 0.75,
            .edge = place.edge,
            .place = stop,
            .within = place.edge ? 0 : place.radius};
}

Travel followPlan(Table& table, FigureId figure, double inches, bool quiet) {
    FigureState& self = table.state[figure];
    Travel total;
    while (const Plan* plan = planOf(table, figure)) {
        Move move = nextLeg(table, figure, inches - total.spent);
        move.quiet = quiet;
        const Travel leg = table.move(figure, move);
        total = {total.inches + leg.inches, total.spent + leg.spent, false, leg.barred};
        if (!leg.arrived) break;
        total.arrived = ++self.waypoint == std::ssize(plan->route);
        if (total.arrived && plan->escape) table.putOut(figure, Status::Fled);
        if (total.spent >= inches) break;
    }
    return total;
}

}  // namespace lonestar

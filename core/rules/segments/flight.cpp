#include "core/rules/segments/flight.h"

#include "core/rules/lone_star/intent.h"
#include "core/rules/nerve/breaking.h"
#include "core/rules/segments/intentions.h"
#include "core/rules/segments/movement.h"

namespace lonestar::segments {

void declareFlight(Table& table, FigureId figure) {
    if (!nerve::opensFlight(table, figure)) return;
    const Tables& tables = tablesOf(table.setup);
    FigureState& man = table.state[figure];
    if (!table.state.onMap) table.referee().wayToEdge(figure);
    const bool underway = fields(man).underway && routeOf(man) == Route::Edge;
    const Tread tread =
        treadFor(lone_star::heedingWounds(table, tables.star, figure, {.move = lone_star::Motion::Panic}).pace);
    intend(man, Intention::Move);
    setRoute(man, Route::Edge, tread, paceOf(tables, man, Route::Edge, tread));
    fields(man).underway = underway;
    fields(man).unaware = false;
    reportIntention(table, figure);
}

void haltRunaways(Table& table) {
    for (const FigureId id : table.state.ids()) {
        FigureState& man = table.state[id];
        const Intention intention = intentionOf(man);
        if (!man.runaway() || routeOf(man) == Route::Edge || intention == Intention::Recover ||
            intention == Intention::React || intention == Intention::Wait)
            continue;
        halt(table, id);
        intend(man, Intention::Wait);
    }
}

}  // namespace lonestar::segments

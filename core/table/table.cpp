#include "core/table/table.h"

#include "core/table/events.h"

namespace lonestar {

void Table::announceTurn(FigureId figure) {
    actor_ = figure;
    report(TurnBegan{figure});
}

void Table::askToProceed(FigureId figure) {
    ask([&] { return Question{.kind = "proceed", .figure = figure, .options = {{"proceed"}}, .preset = {"proceed"}}; });
}

Travel Table::move(FigureId figure, const Move& move) {
    const Travel travel = referee_->move(figure, move);
    FigureState& mover = state[figure];
    if (travel.inches <= 0) return travel;
    mover.moved = true;
    if (listening_) {
        movers_.set(figure);
        report(Moved{.figure = figure,
                     .heading = move.heading,
                     .other = move.other,
                     .place = move.place,
                     .inches = travel.inches,
                     .arrived = travel.arrived,
                     .mounted = mover.mounted,
                     .down = mover.down,
                     .quiet = move.quiet,
                     .path = referee_->lastPath(),
                     .gap = move.heading == Heading::Toward ? state.range(figure, move.other) : 0});
    }
    return travel;
}

void Table::putOut(FigureId figure, Status status, FigureId by) {
    state[figure].status = status;
    leaveFight(state, figure);
    report(WentOut{figure, status, by});
}

void leaveFight(State& state, FigureId figure) {
    FigureState& casualty = state[figure];
    if (casualty.engaged != nobody) disengage(state, figure);
    if (casualty.mounted && casualty.fallen()) {
        casualty.mounted = false;
        state.horses.push_back(casualty.at);
    }
}

void disengage(State& state, FigureId figure) {
    state[figure].engaged = nobody;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (other == figure || state[other].engaged != figure) continue;
        state[other].engaged = nobody;
        for (FigureId attacker = 0; attacker < state.count(); ++attacker) {
            if (state[attacker].engaged == other) state[other].engaged = attacker;
        }
    }
}

}  // namespace lonestar

#include "core/table/table.h"

#include <utility>
#include "core/table/events.h"
#include "core/table/traces.h"
#include "core/terrain/terrain.h"

namespace lonestar {

void Table::announceTurn(FigureId figure) {
    actor_ = figure;
    report(TurnBegan{figure});
}

void Table::askToProceed(FigureId figure, const char* subject) {
    ask([&] {
        Question question{.kind = asks::proceed,
                          .figure = figure,
                          .subject = subject,
                          .options = {{verbs::proceed}},
                          .preset = {verbs::proceed}};
        // The map shows one turn at a time, and a round in which nobody acts must not pass unseen.
        if (!state.onMap && (figure != nobody || !question.subject.empty())) question.assumption = question.preset;
        return question;
    });
}

Travel Table::move(FigureId figure, const Move& move) {
    FigureState& mover = state[figure];
    const Point from = mover.at;
    const bool wasAloft = mover.aloft;
    const Travel travel = referee_->move(figure, move);
    if (travel.inches <= 0) return travel;
    mover.moved = true;
    if (setup.traces && state.onMap) noteMove(*this, figure, from, wasAloft);
    if (listening_) {
        movers_.set(figure);
        std::optional<Whither> whither;
        if (move.plotted) whither = setup.terrain->whither(from, mover.at, move.trail);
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
                     .gap = move.heading == Heading::Toward ? state.range(figure, move.other) : 0,
                     .upTo = travel.upTo,
                     .whither = whither});
    }
    if (afterMove != nullptr) afterMove(*this);
    return travel;
}

void Table::putOut(FigureId figure, Status status, FigureId by) {
    state[figure].status = status;
    if (setup.traces && state[figure].fallen()) state[figure].wariness.fellIn = state.round;
    leaveFight(state, figure);
    report(WentOut{figure, status, by});
}

void leaveSaddle(State& state, FigureId figure) {
    if (std::exchange(state[figure].mounted, false)) state.horses.push_back(state[figure].at);
}

void leaveFight(State& state, FigureId figure) {
    if (state[figure].engaged != nobody) disengage(state, figure);
    if (state[figure].subdued()) leaveSaddle(state, figure);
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

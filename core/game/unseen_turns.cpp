// The part of Game that spares the player a click for a turn that the fog keeps from him.

#include <algorithm>

#include "core/game/game.h"
#include "core/game/play_table.h"
#include "core/table/events.h"
#include "core/table/names.h"
#include "core/table/players_sight.h"

namespace lonestar {
namespace {

bool touchesSeenFigure(const Event& event, const FigureSet& hidden) {
    const auto seen = [&](FigureId id) { return id != nobody && !hidden[id]; };
    if (const auto turn = event.as<TurnBegan>()) return seen(turn->figure);
    if (const auto moved = event.as<Moved>()) return seen(moved->figure);
    if (const auto shot = event.as<ShotFired>()) return seen(shot->figure) || seen(shot->target);
    const auto harm = event.as<HarmDone>();
    return harm && seen(harm->figure);
}

}  // namespace

bool Game::passUnseenTurn() {
    if (!question_ || question_->kind != asks::proceed || question_->figure == nobody) return false;
    FigureSet hidden = outOfSight(*setup_, state());
    if (!hidden[question_->figure]) return false;
    // While all his figures sleep, the game would otherwise run on for ever.
    if (std::ranges::count(latestEvents(), RoundBegan::kind, &Event::kind) > 1) return false;

    Answer passed = question_->preset;
    passed.assumed = true;
    const Step rehearsal = rehearse(passed);
    hidden &= outOfSight(*setup_, rehearsal.after);
    const auto shows = [&](const Event& event) { return touchesSeenFigure(event, hidden); };
    if (!hidden[question_->figure] || rehearsal.interruptible || std::ranges::any_of(rehearsal.events, shows))
        return false;
    addToClick(entryFor(passed));
    return true;
}

}  // namespace lonestar

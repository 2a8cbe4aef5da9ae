#include <algorithm>

#include "core/game/game.h"
#include "core/game/play_table.h"
#include "core/model/input_error.h"
#include "core/model/scenario.h"
#include "core/referee/estimates.h"
#include "core/rules/common/consequences.h"
#include "core/rules/common/placement.h"
#include "core/rules/make_setup.h"
#include "core/rules/play_step.h"
#include "core/table/events.h"

// The part of Game by which the player, as referee, changes things.
namespace lonestar {
namespace {

/// What the undo label names.
void labelCorrection(Entry& entry, const State& before, const State& after) {
    const auto changed = std::ranges::mismatch(before.figures, after.figures).in2;
    if (changed != after.figures.end()) entry.figure = static_cast<FigureId>(changed - after.figures.begin());
    if (after.onMap != before.onMap) {
        entry.kind = "map";
    } else if (after.outcome && !before.outcome) {
        entry.kind = "end";
    } else if (after.count() > before.count()) {
        entry.kind = "added";
    } else if (after.setupVersion != before.setupVersion) {
        entry.kind = "setup";
    } else if (after.markers != before.markers) {
        entry.kind = "marker";
    } else if (entry.figure != nobody) {
        entry.kind = "figure";
    } else if (after.order != before.order) {
        entry.kind = "order";
    } else {
        entry.kind = after.ownDice != before.ownDice ? "dice" : "table";
    }
}

}  // namespace

bool Game::betweenSteps() const { return open_.entries.empty() && !open_.replay && open_.after == checkpoint_; }

void Game::correct(const std::function<void(State&)>& change) {
    State corrected = state();
    change(corrected);
    if (corrected != state()) enterCorrection(std::move(corrected), setup_);
}

Entry Game::correctionTo(State corrected, const SetupPtr& setup) {
    if (corrected.onMap != state().onMap && !betweenSteps()) {
        throw InputError({"map-in-mid-turn", "Finish this turn before turning the map on or off."});
    }
    State before = state();
    padState(before, *setup);
    if (corrected.count() != before.count())
        throw InputError({"figure-count-corrected", "A correction cannot change the number of figures."});
    followCorrection(*setup, before, corrected);
    settleCorrection(*setup, before, corrected);
    if (const Fault violation = violationIn(*setup, corrected)) throw InputError(*violation);
    placeAfterCorrection(*setup, before, corrected);
    if (setup != setup_) corrected.setupVersion = history_.addSetup(setup);

    Entry entry{.role = betweenSteps() ? EntryRole::Interlude : EntryRole::Correction};
    labelCorrection(entry, state(), corrected);
    entry.corrected = std::move(corrected);
    return entry;
}

void Game::sketch(FigureId figure, Point at) {
    if (state().onMap) throw InputError({"sketch-on-map", "The map has no need of a sketch."});
    State sketched = state();
    sketchFigure(sketched, figure, at);
    enter({.role = betweenSteps() ? EntryRole::Interlude : EntryRole::Correction,
           .kind = "sketch",
           .figure = figure,
           .corrected = std::move(sketched)});
}

void Game::addTerrain(TerrainPiece piece) {
    if (state().onMap) throw InputError({"sketch-on-map", "The map has no need of a sketch."});
    // The turn so far would be played again among the new terrain.
    if (std::ranges::count(open_.entries, EntryRole::Answer, &Entry::role) > 0 || open_.replay ||
        std::ranges::count(open_.events, Moved::kind, &Event::kind) > 0)
        throw InputError({"terrain-in-mid-turn", "Finish this turn before drawing a building."});
    Scenario scenario = *setup_->scenario;
    scenario.terrain.push_back(std::move(piece));
    Entry entry = correctionTo(state(), resumeSetup(std::move(scenario), *setup_->data, settledIn(*setup_)));
    entry.kind = "terrain";
    enter(std::move(entry));
}

FigureId Game::addFigure(SideId side, FigureEntry figure) {
    Scenario scenario = *setup_->scenario;
    if (side < 0 || side >= std::ssize(scenario.sides))
        throw InputError({"no-such-side-index", "There is no such side."});
    for (const SideEntry& each : scenario.sides) {
        for (const FigureEntry& other : each.figures) figure.joined = std::max(figure.joined, other.joined + 1);
    }
    scenario.sides[side].figures.push_back(std::move(figure));
    const SetupPtr setup = resumeSetup(std::move(scenario), *setup_->data, settledIn(*setup_));

    const FigureId id = state().count();
    State corrected = state();
    padState(corrected, *setup);
    corrected[id].status = setup->start[id].status;
    // The player may have swapped cards since the deal.
    while (std::ranges::count(corrected.figures, corrected[id].card, &FigureState::card) > 1) {
        corrected[id].card = (corrected[id].card + 1) % maxFigures;
    }
    enterCorrection(std::move(corrected), setup);
    return id;
}

void Game::setSwitch(const std::string& id, bool on) {
    if (setup_->data->find(switchPath(id)) == nullptr)
        throw InputError({"no-such-switch", "There is no house rule \"%1\".", id});
    if (setup_->data->flag(switchPath(id)) == on) return;
    // The turn so far would be played again under the new rule.
    if (!betweenSteps()) throw InputError({"switch-in-mid-turn", "Finish this turn before changing a house rule."});
    Scenario scenario = *setup_->scenario;
    scenario.house[switchPath(id)] = on;
    enterCorrection(state(), resumeSetup(std::move(scenario), *setup_->data, settledIn(*setup_)));
}

void Game::end(const Outcome& outcome) {
    if (!question_) throw InputError({"game-over", "The game is over."});
    if (!betweenSteps()) throw InputError({"end-in-mid-turn", "Finish this turn before ending the game."});
    correct([&](State& state) { state.outcome = outcome; });
}

}  // namespace lonestar

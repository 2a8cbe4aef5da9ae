#include <algorithm>

#include "core/game/game.h"
#include "core/game/play_table.h"
#include "core/model/input_error.h"
#include "core/model/scenario.h"
#include "core/rules/make_setup.h"
#include "core/rules/play_step.h"

// The part of Game by which the player, as referee, changes things.
namespace lonestar {
namespace {

/// What the undo label names.
void labelCorrection(Entry& entry, const State& before, const State& after) {
    const auto changed = std::ranges::mismatch(before.figures, after.figures).in2;
    if (changed != after.figures.end()) entry.figure = static_cast<FigureId>(changed - after.figures.begin());
    if (after.onMap != before.onMap) {
        entry.kind = "map";
    } else if (after.count() > before.count()) {
        entry.kind = "added";
    } else if (after.setupVersion != before.setupVersion) {
        entry.kind = "setup";
    } else if (entry.figure != nobody) {
        entry.kind = "figure";
    } else if (after.order != before.order) {
        entry.kind = "order";
    } else {
        entry.kind = after.ownDice != before.ownDice ? "dice" : "table";
    }
}

bool sameWeaponKind(const Profile& before, const Profile& after, std::size_t slot) {
    return slot < before.weapons.size() && slot < after.weapons.size() &&
           before.weapons[slot].kind == after.weapons[slot].kind;
}

}  // namespace

bool Game::betweenSteps() const { return open_.entries.empty() && !open_.replay && open_.after == checkpoint_; }

void Game::correct(const std::function<void(State&)>& change) {
    State corrected = state();
    change(corrected);
    if (corrected != state()) enterCorrection(std::move(corrected), setup_);
}

void Game::enterCorrection(State corrected, const SetupPtr& setup) {
    if (corrected.onMap != state().onMap && !betweenSteps()) {
        throw InputError("Finish this turn before turning the map on or off.");
    }
    State before = state();
    padState(before, *setup);
    if (corrected.count() != before.count()) throw InputError("A correction cannot change the number of figures.");
    settleCorrection(*setup, before, corrected);
    if (const std::string violation = violationIn(*setup, corrected); !violation.empty()) throw InputError(violation);
    if (setup != setup_) corrected.setupVersion = history_.addSetup(setup);

    Entry entry{.role = betweenSteps() ? EntryRole::Interlude : EntryRole::Correction};
    labelCorrection(entry, state(), corrected);
    entry.corrected = std::move(corrected);
    enter(std::move(entry));
}

FigureId Game::addFigure(SideId side, FigureEntry figure) {
    Scenario scenario = *setup_->scenario;
    if (side < 0 || side >= std::ssize(scenario.sides)) throw InputError("There is no such side.");
    for (const SideEntry& each : scenario.sides) {
        for (const FigureEntry& other : each.figures) figure.joined = std::max(figure.joined, other.joined + 1);
    }
    scenario.sides[side].figures.push_back(std::move(figure));
    const SetupPtr setup = makeSetup(std::move(scenario), *setup_->data);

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

void Game::revise(Scenario scenario) {
    if (scenario == *setup_->scenario) return;
    const SetupPtr setup = makeSetup(std::move(scenario), *setup_->data);
    if (setup->ruleSet != setup_->ruleSet || setup->figures.size() != setup_->figures.size()) {
        throw InputError("A game in play keeps its rule set and its figures.");
    }
    State corrected = state();
    for (FigureId id = 0; id < corrected.count(); ++id) {
        FigureState& figure = corrected[id];
        const Profile& before = (*setup_)[id];
        const Profile& after = (*setup)[id];
        if (after.weapons.size() < before.weapons.size() && !betweenSteps()) {
            throw InputError("Finish this turn before taking a weapon away.");
        }
        for (std::size_t slot = 0; slot < figure.ammo.size(); ++slot) {
            const Ammo& full = setup->start[id].ammo[slot];
            if (!sameWeaponKind(before, after, slot)) figure.ammo[slot] = full;
            figure.ammo[slot].loaded = std::min(figure.ammo[slot].loaded, full.loaded);
        }
        for (int area = 0; area < maxAreas; ++area)
            figure.wounds[area] = std::min(figure.wounds[area], after.boxes[area]);
    }
    enterCorrection(std::move(corrected), setup);
}

}  // namespace lonestar

#include "core/rules/special/figure_effects.h"

#include <algorithm>
#include <utility>

#include "core/referee/estimates.h"
#include "core/rules/common/consequences.h"
#include "core/rules/common/kit.h"
#include "core/rules/common/placement.h"
#include "core/rules/special/smoking_out.h"
#include "core/table/table.h"
#include "core/table/traces.h"

namespace lonestar::special {
namespace {

/// The first gap in a rank that spreads along an edge from its middle.
Point gapOnEdge(const State& state, FigureId id, const Place& edge, Point tableSize) {
    const Point along = edge.edge == Edge::North || edge.edge == Edge::South ? Point{1, 0} : Point{0, 1};
    Point spot = edge.at;
    const auto taken = [&](const FigureState& other) {
        return &other != &state[id] && other.active() && squaredDistance(other.at, spot) < 1;
    };
    for (int index = 1; index <= state.count() && std::ranges::any_of(state.figures, taken); ++index) {
        const int pace = (index + 1) / 2 * (index % 2 == 0 ? -2 : 2);
        spot = clampedToTable(edge.at + along * pace, tableSize);
    }
    return spot;
}

void join(FigureState& figure, const Setup& setup, const SideSet& sides) {
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        if (!sides[side]) continue;
        figure.side = side;
        return;
    }
}

int& modifierOf(FigureState& figure, ModifiedRoll roll) {
    if (roll == ModifiedRoll::Action) return figure.modifiers.action;
    return roll == ModifiedRoll::Shooting ? figure.modifiers.shooting : figure.modifiers.melee;
}

}  // namespace

void putAt(Table& table, FigureId id, const Place& place) {
    State& state = table.state;
    const Point size = table.setup.tableSize;
    if (state[id].engaged != nobody) disengage(state, id);
    FigureState& figure = state[id];
    figure.aloft = false;
    placeFigure(state, *table.setup.terrain, id, place.edge ? gapOnEdge(state, id, place, size) : place.at,
                place.edge ? Placing::Automatic : Placing::Chosen);
    figure.facing = direction(figure.at, size * 0.5);
    figure.target = nobody;
    forgetGoal(state, id);
    forgetMeasures(state, id);
    forgetMarkRanges(state);
}

void forgetMarkRanges(State& state) {
    for (FigureState& figure : state.figures) {
        figure.markRange.reset();
        figure.markLeast = 0;
    }
}

void addModifier(FigureState& figure, ModifiedRoll roll, int amount) {
    constexpr int mostModifier = 100;
    int& modifier = modifierOf(figure, roll);
    modifier = std::clamp(modifier + amount, -mostModifier, mostModifier);
}

int gunFor(EffectKind kind, const Setup& setup, const State& state, FigureId id) {
    const FigureState& figure = state[id];
    for (int slot = 0; slot < std::ssize(setup[id].weapons); ++slot) {
        const WeaponKind& weapon = setup.weaponKind(id, slot);
        // Only a gun comes with spare rounds, and one that is hidden is left alone.
        if (weapon.spare == 0 || figure.unarmed || (figure.concealed && isLongGun(weapon))) continue;
        if (kind == EffectKind::Unload ? figure.ammo[slot].loaded > 0 : canRefill(figure, slot, weapon.load))
            return slot;
    }
    return none;
}

bool touches(const Effect& effect, const Setup& setup, const State& state, FigureId id) {
    using enum EffectKind;
    const FigureState& figure = state[id];
    // A dead man's dynamite is as good as any.
    if (effect.kind == Trigger || effect.kind == Remove || effect.kind == Spend) return true;
    if (!figure.inGame()) return false;
    switch (effect.kind) {
    case Wake: return figure.asleep;
    case Sleep: return !figure.asleep;
    case Stand: return figure.down && !figure.asleep;
    case Release: return figure.held;
    case Hold: return !figure.held;
    case Arm: return figure.unarmed;
    case Disarm: return !figure.unarmed;
    case Reveal: return figure.concealed;
    case Arrive: return figure.status == Status::Waiting && !figure.hidden();
    case Plan: return figure.plan != effect.index;
    case Mount: return !figure.mounted;
    case Dismount: return figure.mounted;
    case Unhorse: return figure.active() && figure.mounted;
    // A bystander's panic is permanent.
    case Attitude: return figure.control != lonestar::Control::Npc || figure.attitude != lonestar::Attitude::Panic;
    case Control: return figure.control != effect.entry->control;
    case Unload:
    case Reload: return gunFor(effect.kind, setup, state, id) != none;
    case Trip: return figure.active() && !figure.down && !figure.mounted;
    case Bolt: return figure.active() && !state.horses.empty();
    case SmokeOut: return figure.active() && buildingAround(setup, figure) != none;
    case Kill: return figure.active() || figure.hidden();
    case Run:
    case RunBack:
    case Wound:
    case Noise:
    case Give: return figure.active();
    default: return true;
    }
}

void changeFigure(const Effect& effect, Table& table, FigureId id, const SideSet& toSides) {
    using enum EffectKind;
    State& state = table.state;
    FigureState& figure = state[id];
    const FigureState was = figure;
    const EffectEntry& entry = *effect.entry;
    switch (effect.kind) {
    case Wake:
    case Sleep: figure.asleep = effect.kind == Sleep; break;
    case Stand: figure.down = false; break;
    case Release:
    case Hold: figure.held = effect.kind == Hold; break;
    case Arm:
    case Disarm: figure.unarmed = effect.kind == Disarm; break;
    case Reveal: figure.concealed = false; break;
    case Arrive:
        figure.status = Status::Active;
        if (effect.index == none) {
            placeFigure(state, *table.setup.terrain, id, figure.at, placingOf(entryOf(table.setup, id)));
        }
        [[fallthrough]];
    case Place:
        if (effect.index != none) putAt(table, id, table.setup.places[effect.index]);
        break;
    case Withdraw: return table.putOut(id, Status::Fled);
    case Kill: return table.putOut(id, Status::Dead);
    case Remove:
        if (figure.engaged != nobody) disengage(state, id);
        figure.status = Status::Removed;
        break;
    case Plan: figure.plan = effect.index; break;
    case Mount:
    case Dismount: figure.mounted = effect.kind == Mount; break;
    case Modify: addModifier(figure, entry.roll.value_or(ModifiedRoll::Action), entry.amount.value_or(0)); break;
    case Trip: figure.down = true; break;
    case Unload: {
        Ammo& ammo = figure.ammo.at(gunFor(Unload, table.setup, state, id));
        ammo.spare = std::min(ammo.spare + std::exchange(ammo.loaded, 0), 1000);
        break;
    }
    case Reload: {
        const int slot = gunFor(Reload, table.setup, state, id);
        refill(figure.ammo.at(slot), table.setup.weaponKind(id, slot).load);
        break;
    }
    case Attitude:
        figure.attitude = entry.attitude.value_or(figure.attitude);
        figure.attitudeSet = true;
        forgetGoal(state, id);
        break;
    case Control: figure.control = entry.control.value_or(figure.control); break;
    case Join: join(figure, table.setup, toSides); break;
    case Expose: figure.safeFrom &= ~toSides; break;
    case Noise:
        figure.loud = true;
        state.lastShooter = id;
        noteNoise(table, id);
        break;
    case Give: state.memory.items[effect.index].carrier = id; break;
    default: break;
    }
    followFigureChange(table.setup, was, state, id);
}

}  // namespace lonestar::special

#include "core/referee/estimates.h"

#include <algorithm>
#include <cmath>

#include "core/table/question.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

bool joins(const Measure& measure, FigureId figure, FigureId other) {
    return std::minmax(measure.one, measure.other) == std::minmax(figure, other);
}

bool involves(const Measure& measure, FigureId figure) { return measure.one == figure || measure.other == figure; }

/// The last takes the place of one that goes, so that a saved step's patch does not renumber the rest.
template <class Test>
void dropMeasures(State& state, const Test& goes) {
    std::vector<Measure>& all = state.measures;
    for (std::size_t index = all.size(); index-- > 0;) {
        if (!goes(all[index])) continue;
        all[index] = all.back();
        all.pop_back();
    }
}

void shiftEstimate(FigureState& figure, Point by) {
    figure.at = figure.at + by;
    if (figure.goal) figure.goal = *figure.goal + by;
}

/// Makes the range true. With no doubt of either, the one who measured gives way.
void pullToRange(State& state, const Measure& measure) {
    FigureState& one = state[measure.one];
    FigureState& other = state[measure.other];
    const double his = std::pow(one.doubt + 0.5, 2);
    const double share = his / (his + std::pow(other.doubt + 0.05, 2));
    const Point error = direction(other.at, one.at) * (measure.inches - distance(one.at, other.at));
    shiftEstimate(one, error * share);
    shiftEstimate(other, error * (share - 1));
}

}  // namespace

double offeredInches(double inches) {
    const double tenths = std::round(inches * 10) / 10;
    return std::min(std::abs(tenths - inches) < 0.006 ? tenths : std::round(inches * 2) / 2, Option{}.mostDistance);
}

const Measure* standingRange(const State& state, FigureId figure, FigureId other) {
    const auto found = std::ranges::find_if(state.measures, [&](const Measure& measure) {
        return measure.how != Measured::PassedOver && joins(measure, figure, other);
    });
    return found == state.measures.end() ? nullptr : &*found;
}

double offeredRange(const State& state, FigureId figure, FigureId other) {
    const Measure* standing = standingRange(state, figure, other);
    if (standing != nullptr && standing->how == Measured::Said) return standing->inches;
    return offeredInches(standing != nullptr ? standing->inches : std::round(state.range(figure, other) * 2) / 2);
}

bool isPassedOver(const State& state, FigureId figure, FigureId other) {
    return std::ranges::count(state.measures, Measure{figure, other, 0, Measured::PassedOver}) > 0;
}

bool seemsHidden(const Setup& setup, const State& state, FigureId figure, FigureId other) {
    if (setup.terrain->bare() || !isPlaced(state[figure]) || !isPlaced(state[other])) return false;
    const Measure* standing = standingRange(state, figure, other);
    const auto viewpoint = [&](FigureId id) {
        return Viewpoint{clampedToTable(state[id].at, setup.tableSize), state[id].aloft};
    };
    return (standing == nullptr || standing->how != Measured::Said) &&
           !setup.terrain->sees(viewpoint(figure), viewpoint(other));
}

State sketchOf(const Setup& setup, State state) {
    for (FigureState& each : state.figures) each.at = clampedToTable(each.at, setup.tableSize);
    return state;
}

void noteMeasure(State& state, const Measure& measure) {
    dropMeasures(state, [&](const Measure& old) {
        const bool replaced = joins(old, measure.one, measure.other) &&
                              (measure.how != Measured::PassedOver || old.how == Measured::PassedOver) &&
                              (old.how != Measured::PassedOver || old.one == measure.one);
        // A stunned man may get up where he lies.
        const auto gone = [&](FigureId id) { return !state[id].active() && state[id].status != Status::Incapacitated; };
        return replaced || gone(old.one) || gone(old.other);
    });
    state.measures.push_back(measure);
}

void forgetMeasures(State& state, FigureId figure, FigureId along, double closer) {
    const Measure* kept = along == nobody ? nullptr : standingRange(state, figure, along);
    const double left = kept == nullptr ? 0 : State::rounded(kept->inches - closer);
    dropMeasures(state, [&](const Measure& measure) { return involves(measure, figure); });
    if (left > 0) state.measures.push_back({figure, along, left, Measured::Reckoned});
}

void fitEstimates(State& state, FigureId figure, FigureId other, double inches) {
    constexpr int rounds = 6;
    const double error = std::abs(distance(state[figure].at, state[other].at) - inches);
    if (error < 0.005) return;
    for (int round = 0; round < rounds; ++round) {
        for (const Measure& measure : state.measures) {
            if (measure.how != Measured::PassedOver && (involves(measure, figure) || involves(measure, other)))
                pullToRange(state, measure);
        }
        pullToRange(state, {figure, other, inches});
    }
    // One range fixes a figure in one direction only. A surprise shows that he was further off than we thought.
    FigureState& doubted = state[state[other].doubt > state[figure].doubt ? other : figure];
    doubted.doubt = State::rounded(std::max(doubted.doubt * 0.75, error / 2));
}

void sketchFigure(State& state, FigureId figure, Point at) {
    constexpr double handsError = 0.5;
    constexpr double contradiction = 3;
    FigureState& sketched = state[figure];
    shiftEstimate(sketched, at - sketched.at);
    sketched.at = at;
    sketched.doubt = handsError;
    sketched.sketchedRound = state.round;
    dropMeasures(state, [&](const Measure& measure) {
        return involves(measure, figure) && measure.how != Measured::PassedOver &&
               (measure.how == Measured::Reckoned ||
                std::abs(state.range(measure.one, measure.other) - measure.inches) >
                    contradiction + state[measure.one].doubt + state[measure.other].doubt);
    });
}

}  // namespace lonestar

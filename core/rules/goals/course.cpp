#include "core/rules/goals/course.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/table/table.h"

namespace lonestar::goals {
namespace {

/// Catching a man and bringing him down takes about as long as this walk.
constexpr double inchesForAHunt = 12;

double wayFor(const Table& table, const Errands& errands) {
    double way = 0;
    for (const Errand& errand : errands) {
        double least = std::numeric_limits<double>::infinity();
        for (FigureId id = 0; id < table.state.count(); ++id) {
            if (errand.doers[id]) least = std::min(least, gapTo(table, errand, id));
        }
        way += least + (errand.why == Purpose::Hunt ? inchesForAHunt : 0);
    }
    return way;
}

}  // namespace

FigureId nearestOf(const State& state, const FigureSet& figures, Point to) {
    FigureId nearest = nobody;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (!figures[id]) continue;
        if (nearest == nobody || squaredDistance(state[id].at, to) < squaredDistance(state[nearest].at, to)) {
            nearest = id;
        }
    }
    return nearest;
}

double gapTo(const Table& table, const Errand& errand, FigureId doer) {
    const State& state = table.state;
    const Point from = state[doer].at;
    if (errand.done[doer]) return 0;
    if (errand.others.any()) return distance(from, state[nearestOf(state, errand.others, from)].at);
    const Point size = table.setup.tableSize;
    return distance(
        from, errand.place == none ? pointOnEdge(from, size) : table.setup.places[errand.place].nearestTo(from, size));
}

void Course::add(const Course& other) {
    lost = lost || other.lost;
    fights = fights || other.fights;
    waits = waits || other.waits;
    if (first.empty()) first = other.first;
    posts.insert(posts.end(), other.posts.begin(), other.posts.end());
    exits.insert(exits.end(), other.exits.begin(), other.exits.end());
}

Errands Course::current() const {
    if (lost) return {};
    if (!first.empty()) return first;
    if (fights) return {};
    Errands errands = posts;
    const auto manned = [](const Errand& post) { return static_cast<int>(post.done.count()) >= post.needed; };
    if (!waits && std::ranges::all_of(posts, manned)) errands.insert(errands.end(), exits.begin(), exits.end());
    for (Errand& errand : errands) {
        errand.last = true;
        errand.wins = !waits;
    }
    return errands;
}

Course Course::asStep() const {
    Course step{.lost = lost, .fights = fights, .waits = true, .first = current()};
    for (Errand& errand : step.first) errand.last = errand.wins = false;
    return step;
}

void Course::keepBetter(const Table& table, const Course& other) {
    const auto drawbacks = [&](const Course& course) {
        const Errands errands = course.current();
        return std::tuple(errands.empty(), wayFor(table, errands), course.fights);
    };
    if (!other.lost && (lost || drawbacks(other) < drawbacks(*this))) *this = other;
}

}  // namespace lonestar::goals

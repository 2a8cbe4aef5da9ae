#pragma once

#include "core/rules/goals/goal.h"

namespace lonestar::goals {

/// Something for so many of some figures to go and do. With no place and no others, it is to leave by any edge.
struct Errand {
    Purpose why = Purpose::Reach;
    int place = none;
    FigureSet others;   ///< Any one of them will do.
    double within = 0;  ///< Of the other.
    FigureSet doers;
    FigureSet done;  ///< The doers who need only stay where they are.
    int needed = 1;
    bool last = false;  ///< No other errand comes after it.
    bool wins = false;  ///< Nor is there anything to wait for.
};
using Errands = boost::container::small_vector<Errand, 2>;

/// The nearest of some figures to a point; nobody if there are none.
FigureId nearestOf(const State& state, const FigureSet& figures, Point to);
/// As the crow flies.
double gapTo(const Table& table, const Errand& errand, FigureId doer);

/// What it would take to make some conditions hold. As built, they hold already.
struct Course {
    bool lost = false;    ///< Nothing that the side can do will bring them about.
    bool fights = false;  ///< Enemies must fall first, and any will do.
    bool waits = false;   ///< For a clock, a die or somebody else.
    Errands first;        ///< The next thing that must happen before the rest counts.
    Errands posts;        ///< Where figures must be, all at the same time.
    Errands exits;        ///< Last of all, since nobody comes back.

    /// Adds what must hold as well.
    void add(const Course& other);
    /// What there is to do now.
    Errands current() const;
    /// This course as a step towards something else.
    Course asStep() const;
    /// Takes the other course if it has more to offer, or its errands are nearer.
    void keepBetter(const Table& table, const Course& other);
};

}  // namespace lonestar::goals

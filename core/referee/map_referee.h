#pragma once

#include <array>

#include "core/model/state.h"
#include "core/table/referee.h"
#include "core/terrain/terrain.h"

namespace lonestar {

/// Answers from the geometry, and asks the player nothing. The state and the terrain must outlive it.
class MapReferee final : public Referee {
public:
    MapReferee(State& state, const Terrain& terrain) : state_(state), terrain_(terrain) {}

    /// An enemy on the roof overhead counts too, though he cannot be seen.
    Sighting nearestEnemy(FigureId figure) override;
    std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) override;
    double wayToEdge(FigureId figure) override;
    std::optional<double> look(FigureId figure, FigureId other) override;
    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override;
    bool whether(const Query& /*query*/, const Geometry<bool>& test) override { return test(state_, *this); }
    double howFar(const Query& /*query*/, const Geometry<double>& measure) override { return measure(state_, *this); }

    bool sees(FigureId figure, FigureId other) override;
    bool seesSpot(FigureId figure, Point spot) override;
    Cover cover(FigureId shooter, FigureId target) override;
    Cover coverFrom(Point spot, FigureId target) override;
    bool inWoods(FigureId figure) override;
    FigureId bystanderInLine(FigureId shooter, FigureId target) override;
    bool underRoof(FigureId figure) override;
    double leastRange(FigureId figure, FigureId other) override { return state_.range(figure, other); }
    double mostRange(FigureId figure, FigureId other) override { return state_.range(figure, other); }
    double leastDistance(FigureId figure, Point spot) override { return distance(state_[figure].at, spot); }
    void measured(FigureId /*figure*/, FigureId /*other*/, double /*inches*/) override {}

    Travel move(FigureId figure, const Move& move) override;
    Path lastPath() override { return walked_.path(); }
    FigureList crossedSights(FigureId figure) override;
    FigureList lastSights(FigureId figure, const Move& move) override;

    /// Whether this figure's base could stand there without overlapping another's.
    bool vacant(FigureId figure, Point at) const;

private:
    /// The whole way that an order asks for, whatever the allowance.
    struct Course {
        Route route;
        bool reachesGoal = true;
        bool barred = false;
    };

    Viewpoint viewpoint(FigureId figure) const { return {state_[figure].at, state_[figure].aloft}; }
    Gait gaitOf(FigureId figure) const {
        if (state_[figure].mounted) return Gait::Mounted;
        return leaping_ ? Gait::Dog : Gait::Foot;
    }
    /// Whether the figure sees the other, who is or was at that place.
    bool inView(FigureId figure, FigureId other, Viewpoint place);
    bool overhead(FigureId figure, FigureId other) const;

    bool closeOverOpenGround(FigureId figure, const Move& move, Travel& travel);
    Travel travelCourse(FigureId figure, const Move& move);
    Course courseFor(FigureId figure, const Move& move, double allowance) const;
    Course courseTo(FigureId figure, Point goal, double stopAt) const;
    Course courseToEdge(FigureId figure, std::optional<Edge> edge) const;
    Course rideAlong(const Route& onFoot) const;
    Route retreat(FigureId figure, Point threat, double allowance) const;
    bool stepAround(FigureId figure, Point goal, double allowance, Progress& progress) const;
    void stopShort(FigureId figure, Progress& progress) const;

    State& state_;
    const Terrain& terrain_;
    std::array<int, 1024> sightHints_{};  ///< By pair of figures; pairs may share one.
    Route walked_;
    bool wasAloft_ = false;
    bool leaping_ = false;  ///< During a move.
};

}  // namespace lonestar

#pragma once

#include <array>
#include <functional>
#include <map>

#include "core/referee/estimates.h"
#include "core/table/table.h"

namespace lonestar {

/// The referee beside the miniatures: the player, with a tape measure. Positions are only estimates, kept so that each
/// question comes prefilled. What it takes as true is only what the player has said, and what follows from that.
class TapeReferee final : public Referee {
public:
    explicit TapeReferee(Table& table);

    Sighting nearestEnemy(FigureId figure) override;
    std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) override;
    double wayToEdge(FigureId figure) override;
    std::optional<double> look(FigureId figure, FigureId other) override;
    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override;
    bool whether(const Query& query, const Geometry<bool>& test) override;
    double howFar(const Query& query, const Geometry<double>& measure) override;

    /// True, unless what the player has said in this step rules it out.
    bool sees(FigureId figure, FigureId other) override;
    bool seesSpot(FigureId /*figure*/, Point /*spot*/) override { return true; }
    Cover cover(FigureId shooter, FigureId target) override;
    Cover coverFrom(Point /*spot*/, FigureId target) override { return cover(nobody, target); }
    bool inWoods(FigureId figure) override { return state_[figure].woods; }
    FigureId bystanderInLine(FigureId shooter, FigureId target) override;
    bool underRoof(FigureId figure) override;
    double leastRange(FigureId figure, FigureId other) override;
    double mostRange(FigureId figure, FigureId other) override { return lineOf(figure, other).most; }
    double leastDistance(FigureId figure, Point spot) override;
    void measured(FigureId figure, FigureId other, double inches) override;
    void noNearerThan(FigureId figure, FigureId other, double inches) override;

    Travel move(FigureId figure, const Move& move) override;
    Path lastPath() override { return plotted_.empty() ? Path{from_, to_} : plotted_; }
    FigureList crossedSights(FigureId figure) override;
    FigureList lastSights(FigureId figure, const Move& move) override;

private:
    enum class Sight { Unknown, Seen, Hidden };
    /// What is known of two figures from this step's answers.
    struct Line {
        double least = 0;
        double most = std::numeric_limits<double>::infinity();
        Sight sight = Sight::Unknown;

        bool exact() const { return least == most; }
    };
    /// A move as the estimates have it.
    struct Way {
        Point goal;
        double length = 0;
        double allowance = 0;
        bool measured = false;  ///< The player gave its length.
    };

    static std::pair<FigureId, FigureId> pairOf(FigureId one, FigureId other) { return std::minmax(one, other); }
    Line lineOf(FigureId figure, FigureId other) const;
    Point landmarkOf(FigureId figure) const;
    FigureList askWatchers(std::string_view kind, FigureId mover);
    void noteNoneNearer(FigureId figure, double inches);
    void noteCovers(FigureId figure, FigureId other);
    void keepRange(FigureId figure, FigureId other, double inches);

    Way wayOf(FigureId figure, const Move& move) const;
    bool endIsInDoubt(FigureId figure, const Move& move, const Way& way);
    Travel askHowItEnded(FigureId figure, const Move& move, const Way& way);
    void moveEstimate(FigureId figure, const Move& move, const Way& way, const Travel& travel);
    void loosenLines(FigureId figure, const Move& move, const Travel& travel);

    FigureList possibleEnemies(FigureId figure) const;
    FigureList likelyInView(FigureId figure) const;
    Question rangeQuestion(FigureId figure) const;
    Question sightQuestion(FigureId figure, FigureId other);
    /// Asks, once the player has been told of every move so far.
    Answer askToMeasure(const std::function<Question()>& question);
    State sketch() const { return sketchOf(table_.setup, state_); }
    Travel followEstimate(FigureId figure, const Move& move);
    Travel followSketch(FigureId figure, const Move& move);
    void takeSketchedCover(FigureId figure, FigureId threat);
    /// Whether the figure's turn must not stop to ask what it sees after its move.
    bool looksAgain(FigureId figure) const;
    void followTerrain(FigureId figure, const Move& move, const Travel& travel);
    void noteRange(FigureId figure, FigureId other, double inches, Measured how);

    bool beyondSight(double inches) const { return state_.visibility > 0 && inches > state_.visibility; }

    Table& table_;
    State& state_;
    bool bare_;  ///< The scenario has no terrain, so a move is a straight line.
    std::map<std::pair<FigureId, FigureId>, Line> lines_;
    std::array<Cover, maxFigures> covers_{};  ///< The toggles, as the last answer about a line of fire left them.
    /// By shooter and target: the cover that was given for a line whose toggle now serves another.
    std::map<std::pair<FigureId, FigureId>, Cover> doubted_;
    FigureId unseen_ = nobody;        ///< It sees no enemy, so none sees it.
    std::optional<Point> coverSpot_;  ///< Where the drawn terrain has the cover that was last asked about.
    bool coverAssumed_ = false;
    Point from_;
    Point to_;
    Path plotted_;  ///< The last move's way, if the sketch gave it.
};

}  // namespace lonestar

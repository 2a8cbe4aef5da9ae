#pragma once

#include <functional>

#include "core/table/table.h"

namespace lonestar {

/// The referee beside the miniatures: the player, with a tape measure. Positions are only estimates, kept so that each
/// question comes prefilled.
class TapeReferee final : public Referee {
public:
    using CoverGuess = std::function<std::optional<Shelter>(FigureId figure, FigureId threat)>;

    /// `guess` prefills the cover question from the scenario's terrain, if it has any.
    explicit TapeReferee(Table& table, CoverGuess guess = {})
        : table_(table), state_(table.state), guess_(std::move(guess)) {}

    Sighting nearestEnemy(FigureId figure) override;
    std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) override;
    double wayToEdge(FigureId figure) override;

    bool sees(FigureId /*figure*/, FigureId /*other*/) override { return true; }
    Cover cover(FigureId shooter, FigureId target) override;
    bool inWoods(FigureId figure) override { return state_[figure].woods; }
    FigureId bystanderInLine(FigureId shooter, FigureId target) override;
    bool underRoof(FigureId /*figure*/) override { return false; }
    void measured(FigureId figure, FigureId other, double inches) override;

    Travel move(FigureId figure, const Move& move) override;
    Path lastPath() override { return {from_, to_}; }
    FigureList crossedSights(FigureId /*figure*/) override { return {}; }

private:
    FigureList possibleEnemies(FigureId figure) const;
    Question rangeQuestion(FigureId figure) const;
    Point edgePoint(Point from, std::optional<Edge> edge) const;
    bool beyondSight(double inches) const { return state_.visibility > 0 && inches > state_.visibility; }

    Table& table_;
    State& state_;
    CoverGuess guess_;
    Point from_;
    Point to_;
};

/// What the player said is kept to the tenth; what we worked out is offered to the half inch.
double offeredInches(double inches);

}  // namespace lonestar

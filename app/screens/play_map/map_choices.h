#pragma once

#include <QCoreApplication>
#include <optional>
#include <vector>

#include "core/table/names.h"
#include "core/view/player_view.h"

namespace lonestar {

/// What a move to a spot would come to.
struct MovePreview {
    Path path;  ///< As far as the figure gets.
    bool arrived = false;
    QString words;     ///< "7.5″ · 3 AP"
    QString exposure;  ///< Where it ends: "seen by 2, in cover"
};

/// Reads the pending question of any rule set as things to do on the map.
class MapChoices {
    Q_DECLARE_TR_FUNCTIONS(MapChoices)

public:
    /// `chosen` is an option that the player has picked beforehand, which then comes first.
    MapChoices(const PlayerView& game, const std::optional<Option>& chosen);

    /// Whose choices they are, or nobody.
    FigureId figure() const { return question_ != nullptr ? question_->figure : nobody; }
    /// Whether the player is being asked what this figure does, so that dragging it is no correction.
    bool playing(FigureId other) const {
        return other == figure() && (move() != nullptr || question_->kind == asks::action);
    }
    /// Whether a click on this figure chooses it to act, and is no attack on it.
    bool picks(FigureId other) const;
    /// What dragging the figure does, or null.
    const Option* move() const;
    /// What a click on the ground does, or null.
    const Option* onGround() const;
    /// What a click on a figure does, or null.
    const Option* onFigure(FigureId target) const;
    std::vector<const Option*> allOnGround() const;
    std::vector<const Option*> allOnFigure(FigureId target) const;

    /// The inches of clear ground that a move may cover.
    double allowance(const Option& option) const;
    MovePreview preview(const Option& option, Point goal) const;

    /// An amount of 0 stands for the most that the option allows.
    Answer answerAt(const Option& option, Point point) const;
    Answer answerOn(const Option& option, const FigureList& targets, int amount = 0) const;
    /// "Shoot: Colt 45 × 2"
    QString label(const Option& option, int amount = 0) const;
    /// "wounded 75 % · dead 22 %"; empty where the rules give no odds.
    QString odds(const Option& option, FigureId target) const;
    /// "14″ · wall", or "14″ · out of sight".
    QString lineOfFire(FigureId from, FigureId target) const;

private:
    QString exposureOf(Table& table) const;

    const PlayerView& game_;
    const Question* question_ = nullptr;
    const Option* chosen_ = nullptr;
};

}  // namespace lonestar

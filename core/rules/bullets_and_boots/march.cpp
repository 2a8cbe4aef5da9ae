#include "core/rules/bullets_and_boots/turns.h"

#include <algorithm>
#include <array>

#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/lone_star/intent.h"

namespace lonestar::bullets_and_boots {
namespace {

/// Ranges are offered to the half inch, so a smaller difference is no move.
bool isThereAlready(const State& state, FigureId figure, Enemy shooter) {
    return std::abs(shooter.range - state.range(figure, shooter.figure)) < 0.5;
}

Point wayOf(const State& state, FigureId figure, const Move& move) {
    const FigureState& mover = state[figure];
    switch (move.heading) {
    case Heading::Toward: return direction(mover.at, state[move.other].at);
    case Heading::Away: return direction(state[move.other].at, mover.at);
    case Heading::ToEdge: return mover.goal ? direction(mover.at, *mover.goal) : mover.facing;
    default: return direction(mover.at, move.point);
    }
}

/// How far the figure goes straight on before it is at this range from the shooter, or as near to that as it comes.
double inchesUntil(const State& state, FigureId figure, const Move& move, Enemy shooter) {
    if (isThereAlready(state, figure, shooter)) return 0;
    const Point offset = state[shooter.figure].at - state[figure].at;
    const Point way = wayOf(state, figure, move);
    const double aside = cross(way, offset);
    const double halfChord = std::sqrt(std::max(0.0, shooter.range * shooter.range - aside * aside));
    double whole = move.inches * state.movement;
    if (move.heading == Heading::Toward) whole = std::clamp(state.range(figure, move.other) - move.stopAt, 0.0, whole);
    const std::array stops{std::clamp(dot(way, offset) - halfChord, 0.0, whole),
                           std::clamp(dot(way, offset) + halfChord, 0.0, whole)};
    const auto miss = [&](double inches) { return std::abs(distance(way * inches, offset) - shooter.range); };
    return miss(stops[1]) < miss(stops[0]) - 0.01 ? stops[1] : stops[0];
}

class March {
public:
    March(Turn& turn, const lone_star::Intent& intent, Stride stride)
        : turn_(turn),
          table_(turn.table),
          intent_(intent),
          pointsGiven_(stride.points),
          pointsLeft_(stride.points),
          pace_(stride.pace),
          soundPace_(turn.pace()) {}

    Travel make() {
        while (goesOn()) {
            const Move move = rest();
            const Cover had = turn_.self.cover;
            const auto shooter = askForInterrupt(turn_, Timing::BeforeMove, &move);
            if (!shooter) break;
            if (goesOn()) goUntil(move, *shooter, had);
            interrupt(turn_, *shooter);
        }
        if (goesOn()) fireAtLastSight(turn_, rest());
        if (goesOn()) go(rest().inches);
        return last_;
    }

private:
    /// A fall or a wound to the leg slows what is left of the move, and wastes the point that was begun.
    bool goesOn() {
        if (turn_.pace() != soundPace_) {
            pace_ = soundPace_ = turn_.pace();
            inHand_ = 0;
        }
        if (!intent_.wounded && turn_.going()) slowIfWounded();
        const bool lost = intent_.move == lone_star::Motion::Plan && planOf(table_, turn_.figure) == nullptr;
        return turn_.going() && !lost && !last_.arrived && !last_.barred && pointsLeft_ + inHand_ > 0.01;
    }

    /// Any wound slows the rest of a bystander's move. He takes the worse of the two books' penalties, never both.
    void slowIfWounded() {
        intent_ = lone_star::heedingWounds(table_, turn_.star, turn_.figure, intent_);
        if (!intent_.wounded) return;
        if (turn_.galloping) {
            pace_ *= lone_star::shareOf(intent_.pace);
            return;
        }
        const int share = intent_.move == lone_star::Motion::Panic
                              ? lone_star::shareOf(pointsLeft_, intent_.pace)
                              : lone_star::shareOf(turn_.rolled, intent_.pace) - (pointsGiven_ - pointsLeft_);
        const Stride slowed{std::min(pointsLeft_, std::max(share, 0)), paceOf(turn_.tables, turn_.self, false)};
        if (slowed.inches() >= pointsLeft_ * pace_) return;
        pointsLeft_ = slowed.points;
        pace_ = slowed.pace;
    }

    Move rest() const {
        return lone_star::intendedMove(table_, turn_.figure, intent_, (pointsLeft_ + inHand_) * pace_);
    }

    void goUntil(const Move& move, Enemy shooter, Cover had) {
        if (isThereAlready(table_.state, turn_.figure, shooter)) return;
        const bool inLine = move.other == shooter.figure && move.heading != Heading::ToCover;
        const double inches = table_.referee().howFar(
            {.kind = "come",
             .figure = turn_.figure,
             .other = shooter.figure,
             .verb = "inches",
             .settled = inLine,
             .waits = true,
             .mostInches = move.inches * table_.state.movement},
            [&](const State& state, Referee&) { return inchesUntil(state, turn_.figure, move, shooter); });
        if (inches <= 0 || !goesOn()) return;
        const Cover said = turn_.self.cover;
        go(std::min(move.inches, inches / table_.state.movement));
        if (table_.state.onMap) return;
        // The move has cleared his cover. What the player sets for this shot, then or now, is what he has at this spot.
        if (said != had) turn_.self.cover = said;
        table_.ask([&] {
            return Question{.kind = asks::exposure,
                            .figure = turn_.figure,
                            .other = shooter.figure,
                            .options = {{verbs::proceed}},
                            .preset = {verbs::proceed},
                            .assumption = Answer{verbs::proceed}};
        });
    }

    void go(double inches) {
        const bool wasAloft = turn_.self.aloft;
        const int before = turn_.points;
        last_ = lone_star::moveAsIntended(table_, turn_.figure, intent_, inches);
        if (turn_.self.aloft && !wasAloft) {
            inHand_ = pointsLeft_ = 0;
            return turn_.payForClimb();
        }
        inHand_ = turn_.payForMove(last_, pace_, inHand_);
        pointsLeft_ -= before - turn_.points;
    }

    Turn& turn_;
    Table& table_;
    lone_star::Intent intent_;
    int pointsGiven_;
    int pointsLeft_;
    double inHand_ = 0;  ///< The part of a point that is paid for and not yet used.
    double pace_;
    double soundPace_;  ///< Turn::pace when `pace_` was fixed.
    Travel last_;
};

}  // namespace

Travel march(Turn& turn, const lone_star::Intent& intent, Stride stride) { return March(turn, intent, stride).make(); }

}  // namespace lonestar::bullets_and_boots

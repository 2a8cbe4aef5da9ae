#include <algorithm>

#include "core/model/keyword.h"
#include "core/referee/map_referee.h"
#include "core/referee/tape_referee.h"
#include "core/terrain/measures.h"

// The part of TapeReferee that follows a move.
namespace lonestar {
namespace {

constexpr double hairsBreadth = 1e-9;
constexpr double mostDoubt = 12;
/// More than any difference that rounding a range can make.
constexpr double roundingSlack = 0.02;

double rateOf(const State& state, FigureId figure) {
    return state.movement / (state[figure].woods ? measures::woodsCost : 1);
}

bool mayClimb(const State& state, FigureId figure, const Move& move) {
    return move.heading == Heading::Toward && state[move.other].aloft && !state[figure].aloft && !state[figure].mounted;
}

bool seemsAtAPlace(const Setup& setup, Point estimate) {
    return std::ranges::any_of(
        setup.places, [&](const Place& place) { return !place.edge && distance(estimate, place.at) <= place.radius; });
}

/// A move ends every blocked line that the mover was part of, unless he went along his own and has not passed the man.
void clearLinesOfFire(State& state, FigureId figure, const Move& move) {
    for (FigureState& shooter : state.figures) {
        if (shooter.inLine == figure) shooter.inLine = nobody;
    }
    FigureState& mover = state[figure];
    if (mover.inLine == nobody) return;
    const bool alongLine =
        move.other != nobody && move.other != mover.inLine && move.heading != Heading::ToCover && !move.plotted;
    if (!alongLine || dot(state[mover.inLine].at - mover.at, state[move.other].at - mover.at) <= 0)
        mover.inLine = nobody;
}

}  // namespace

TapeReferee::Way TapeReferee::wayOf(FigureId figure, const Move& move) const {
    const FigureState& mover = state_[figure];
    const bool edgeMeasured = move.heading == Heading::ToEdge && !move.edge && mover.goal;
    Way way{.goal = move.point,
            .allowance = std::max(0.0, move.inches * rateOf(state_, figure)),
            .measured = move.heading == Heading::ToCover || edgeMeasured};
    switch (move.heading) {
    case Heading::Toward: way.goal = state_[move.other].at; break;
    case Heading::Away: way.goal = mover.at + direction(state_[move.other].at, mover.at) * way.allowance; break;
    case Heading::ToEdge:
        way.goal = edgeMeasured ? *mover.goal : pointOnEdge(mover.at, table_.setup.tableSize, move.edge);
        break;
    case Heading::Along: way.goal = mover.at + move.point * way.allowance; break;
    // With nothing to go by, a man who was at a place leaves it the way that he came.
    case Heading::Free:
        way.goal = mover.sketchedRound != state_.round && seemsAtAPlace(table_.setup, mover.at) ? landmarkOf(figure)
                                                                                                : mover.at;
        break;
    case Heading::ToCover:
    case Heading::ToPoint: break;
    }
    const double straight = distance(mover.at, way.goal);
    way.length = std::max(0.0, (way.measured ? straight : State::rounded(straight)) - move.stopAt);
    return way;
}

bool TapeReferee::endIsInDoubt(FigureId figure, const Move& move, const Way& way) {
    const FigureState& mover = state_[figure];
    if (move.inches <= 0) return false;
    if (mover.hemmedIn) return true;
    const double reach = move.inches * state_.movement + std::max(move.stopAt, move.within) + roundingSlack;
    // A way is measured on foot, and woods may end before it does.
    if (way.measured) return !bare_ && (mover.mounted || mover.woods) && way.length <= reach;
    if (move.heading == Heading::Toward) {
        const double least = leastRange(figure, move.other);
        const bool exact = least == mostRange(figure, move.other);
        if (mayClimb(state_, figure, move)) return least <= reach || !bare_;
        // Even at arm's length there may be a window between them.
        return least <= reach &&
               !(exact && (bare_ || (least <= move.stopAt && cover(figure, move.other) == Cover::Open)));
    }
    if (move.heading == Heading::ToEdge) {
        const Point landmark = landmarkOf(figure);
        const Point edge = pointOnEdge(landmark, table_.setup.tableSize, move.edge);
        return std::min(way.length, distance(landmark, edge) - mover.strayed) <= reach;
    }
    if (move.place != none) return leastDistance(figure, move.point) <= reach;
    // A spot beside another figure is only as sure as he is.
    return move.within > 0 && move.other != nobody && leastRange(figure, move.other) <= reach + measures::baseWidth;
}

Travel TapeReferee::askHowItEnded(FigureId figure, const Move& move, const Way& way) {
    const double whole = move.inches * state_.movement;
    const Answer answer = askToMeasure([&] {
        const FigureState& mover = state_[figure];
        const auto partWay = [&](const std::string& verb) {
            return Option{.verb = verb, .distance = true, .mostDistance = whole};
        };
        const bool hasGoal =
            move.heading != Heading::Away && move.heading != Heading::Along && move.heading != Heading::Free;
        Question question{.kind = asks::arrival,
                          .figure = figure,
                          .subject = keywordOf(move.heading),
                          .other = move.other,
                          .preset = {verbs::short_},
                          .place = move.place};
        if (hasGoal) question.options.push_back(partWay(verbs::there));
        question.options.push_back({.verb = verbs::short_, .pace = whole});
        question.options.push_back(partWay("stopped"));
        if (hasGoal && mover.mounted) question.options.push_back(partWay(verbs::barred));
        if (mayClimb(state_, figure, move)) question.options.push_back({verbs::climbs});
        if (hasGoal && way.length <= way.allowance + std::max(0.0, move.within - move.stopAt) + hairsBreadth) {
            question.preset = {.verb = verbs::there, .distance = std::min(offeredInches(way.length), whole)};
        }
        if (!mover.hemmedIn) question.assumption = question.preset;
        return question;
    });
    if (answer.verb == verbs::climbs) state_[figure].aloft = true;
    const double used = answer.verb == verbs::short_ || answer.verb == verbs::climbs ? whole : answer.distance;
    return {used, used / state_.movement, answer.verb == verbs::there, answer.verb == verbs::barred};
}

void TapeReferee::moveEstimate(FigureId figure, const Move& move, const Way& way, const Travel& travel) {
    FigureState& mover = state_[figure];
    double covered = travel.arrived ? way.length : travel.inches;
    // He has not arrived, so the estimate was too near.
    if (!travel.arrived && covered > way.length + hairsBreadth) {
        const bool told = move.heading == Heading::Toward || move.within > 0 || move.place != none;
        covered = told ? way.length / 2 : way.length;
    }
    from_ = mover.at;
    if (covered > 0) {
        mover.facing = direction(mover.at, way.goal);
        mover.at = move.heading == Heading::Toward && travel.arrived ? way.goal - mover.facing * move.stopAt
                                                                     : mover.at + mover.facing * covered;
    }
    to_ = mover.at;
    const bool drawn = move.heading == Heading::Free && mover.sketchedRound == state_.round;
    const bool anywhere = move.heading == Heading::Free || (move.heading == Heading::ToCover && !coverSpot_);
    if (!drawn)
        mover.doubt = State::rounded(std::min(mostDoubt, mover.doubt + travel.inches * (anywhere ? 0.8 : 0.05)));
    mover.goal.reset();
    if (way.measured && !travel.arrived) mover.goal = way.goal;
    if (covered > 0 && !bare_ && mover.control != Control::Human) followTerrain(figure, move, travel);
    mover.strayed += travel.spent * state_.movement;
    // In a crowd he may have got only as near as he could.
    if (travel.arrived && move.place != none && move.heading == Heading::ToPoint && !mover.hemmedIn) {
        mover.landmark = move.point;
        mover.doubt = std::min(mover.doubt, move.within);
        mover.strayed = std::max(move.stopAt, move.within);
    }
}

/// The estimate has gone straight, where the miniature goes round what is drawn.
void TapeReferee::followTerrain(FigureId figure, const Move& move, const Travel& travel) {
    FigureState& mover = state_[figure];
    const bool toCover = move.heading == Heading::ToCover;
    if (toCover ? !coverSpot_ : move.heading == Heading::ToEdge || move.heading == Heading::Free) return;
    State estimate = sketch();
    estimate[figure].at = clampedToTable(from_, table_.setup.tableSize);
    Move made = move;
    made.inches = travel.arrived ? std::max(move.inches, travel.spent + 1) : travel.spent;
    if (toCover) made.point = *coverSpot_;
    const bool arrived = MapReferee(estimate, *table_.setup.terrain).move(figure, made).arrived;
    // What the player has said of the move's end outweighs the sketch.
    if (arrived != travel.arrived && move.heading != Heading::Along) return;
    if (move.heading == Heading::Toward && arrived &&
        estimate.range(figure, move.other) != state_.range(figure, move.other))
        return;
    const Point shift = estimate[figure].at - mover.at;
    if (mover.goal) mover.goal = *mover.goal + shift;
    mover.at = estimate[figure].at;
    mover.facing = estimate[figure].facing;
}

void TapeReferee::loosenLines(FigureId figure, const Move& move, const Travel& travel) {
    const FigureState& mover = state_[figure];
    const bool closing = move.heading == Heading::Toward;
    // A bystander who stood in the line may now be behind him.
    const bool straight =
        bare_ && !mover.hemmedIn && mover.inLine == nobody && (closing || move.heading == Heading::Away);
    const double inches = travel.spent * state_.movement;
    for (auto& [pair, line] : lines_) {
        if (pair.first != figure && pair.second != figure) continue;
        if (straight && pair == pairOf(figure, move.other) && line.exact()) {
            line.least = line.most = State::rounded(line.least + (closing ? -travel.inches : travel.inches));
        } else {
            line = {std::max(0.0, State::rounded(line.least - inches)), State::rounded(line.most + inches)};
        }
    }
    std::erase_if(doubted_,
                  [&](const auto& line) { return line.first.first == figure || line.first.second == figure; });
    if (closing && travel.arrived && mover.inLine == nobody && move.stopAt <= 1) {
        lines_[pairOf(figure, move.other)] = {move.stopAt, move.stopAt, Sight::Seen};
    }
}

Travel TapeReferee::followSketch(FigureId figure, const Move& move) {
    State estimate = sketch();
    const Point start = estimate[figure].at;
    MapReferee map(estimate, *table_.setup.terrain);
    const Travel travel = map.move(figure, move);
    FigureState& mover = state_[figure];
    from_ = mover.at;
    to_ = mover.at = mover.at + (estimate[figure].at - start);
    plotted_ = map.lastPath();
    mover.facing = estimate[figure].facing;
    mover.aloft = estimate[figure].aloft;
    mover.goal.reset();
    mover.doubt = State::rounded(std::min(mostDoubt, mover.doubt + travel.inches * 0.05));
    mover.strayed += travel.spent * state_.movement;
    return travel;
}

void TapeReferee::takeSketchedCover(FigureId figure, FigureId threat) {
    const Terrain& terrain = *table_.setup.terrain;
    FigureState& mover = state_[figure];
    const auto viewpoint = [&](FigureId id) {
        return Viewpoint{clampedToTable(state_[id].at, terrain.size()), state_[id].aloft};
    };
    mover.woods = !mover.aloft && terrain.inWoods(viewpoint(figure).at);
    const FigureList enemies = possibleEnemies(figure);
    if (enemies.empty()) return;
    const Viewpoint danger = viewpoint(threat != nobody ? threat : std::ranges::min(enemies, {}, [&](FigureId id) {
        return state_.range(figure, id);
    }));
    mover.cover = terrain.cover(danger, viewpoint(figure));
    // As with any cover that he runs for, a spot out of the threat's sight counts.
    if (threat != nobody && !terrain.sees(danger, viewpoint(figure))) mover.cover = std::max(mover.cover, Cover::Cover);
}

Travel TapeReferee::followEstimate(FigureId figure, const Move& move) {
    plotted_.clear();
    const auto rangeGiven = [&] {
        return move.heading == Heading::Toward && leastRange(figure, move.other) == mostRange(figure, move.other);
    };
    // Another range may have shifted the estimates since this one was given.
    if (rangeGiven() && leastRange(figure, move.other) != state_.range(figure, move.other))
        keepRange(figure, move.other, leastRange(figure, move.other));
    const Way way = wayOf(figure, move);
    Travel travel{way.allowance, std::max(0.0, move.inches)};
    if (endIsInDoubt(figure, move, way)) {
        travel = askHowItEnded(figure, move, way);
    } else if ((way.measured || rangeGiven()) && way.length <= way.allowance + hairsBreadth) {
        // Only a way that the player measured may cut the order short.
        travel = {way.length, way.length / rateOf(state_, figure), true};
    }
    moveEstimate(figure, move, way, travel);
    if (move.heading == Heading::ToCover && travel.arrived && coverAssumed_) travel.upTo = way.allowance;
    return travel;
}

Travel TapeReferee::move(FigureId figure, const Move& move) {
    FigureState& mover = state_[figure];
    const Travel travel = move.plotted && !mover.hemmedIn ? followSketch(figure, move) : followEstimate(figure, move);
    if (travel.inches > 0) {
        loosenLines(figure, move, travel);
        const bool along = move.heading == Heading::Toward || move.heading == Heading::Away;
        const Measure* standing = along ? standingRange(state_, figure, move.other) : nullptr;
        const Point other = along ? state_[move.other].at : Point{};
        const double closer = standing == nullptr ? 0 : distance(from_, other) - distance(mover.at, other);
        // A sketch that the player has just contradicted is no better a witness at the end of the move.
        const FigureList denied = state_.where(
            [&](FigureId id) { return move.plotted && figure == unseen_ && isPassedOver(state_, figure, id); });
        forgetMeasures(state_, figure, along ? move.other : nobody, closer);
        for (const FigureId id : denied) noteMeasure(state_, {figure, id, 0, Measured::PassedOver});
        clearLinesOfFire(state_, figure, move);
        unseen_ = nobody;
        if (move.heading == Heading::Toward && travel.arrived) mover.cover = Cover::Open;
        if (mover.control != Control::Human) {
            mover.cover = Cover::Open;
            // Only the player sees where a roof ends, but a man who has reached one on the ground has come down.
            if (move.heading == Heading::Toward && travel.arrived && move.stopAt <= 1 && !state_[move.other].aloft)
                mover.aloft = false;
        }
    }
    if (move.heading == Heading::ToCover && travel.arrived) mover.cover = move.cover;
    if (move.plotted && travel.inches > 0 && !bare_) takeSketchedCover(figure, move.other);
    if (travel.inches > 0) covers_.at(figure) = mover.cover;
    return travel;
}

}  // namespace lonestar

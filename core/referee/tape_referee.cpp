#include "core/referee/tape_referee.h"

#include <algorithm>
#include <array>
#include <utility>

namespace lonestar {
namespace {

constexpr double sameRange = 0.06;
constexpr double woodsCost = 1.25;

/// The point nearest to `now` that is `radius` from `centre` and as far from `anchor` as `now` is, if there is one.
std::optional<Point> keepingDistance(Point now, Point centre, double radius, Point anchor) {
    const double apart = distance(centre, anchor);
    if (apart <= 0) return std::nullopt;
    const double along = (radius * radius - squaredDistance(now, anchor) + apart * apart) / (2 * apart);
    if (std::abs(along) > radius) return std::nullopt;
    const Point axis = direction(centre, anchor);
    const double aside = std::copysign(std::sqrt(radius * radius - along * along), cross(axis, now - centre));
    return centre + axis * along + Point{-axis.y, axis.x} * aside;
}

}  // namespace

double offeredInches(double inches) {
    const double tenths = std::round(inches * 10) / 10;
    return std::min(std::abs(tenths - inches) < 0.006 ? tenths : std::round(inches * 2) / 2, Option{}.mostDistance);
}

FigureList TapeReferee::possibleEnemies(FigureId figure) const {
    FigureList enemies;
    for (FigureId other = 0; other < state_.count(); ++other) {
        if (state_.isEnemy(figure, other) && state_[other].engaged == nobody) enemies.push_back(other);
    }
    return enemies;
}

Question TapeReferee::rangeQuestion(FigureId figure) const {
    Question question{.kind = "range", .figure = figure, .options = {{"nobody"}}, .preset = {"nobody"}};
    const FigureList enemies = possibleEnemies(figure);
    if (enemies.empty()) return question;
    question.options.insert(
        question.options.begin(),
        {.verb = "enemy", .targets = enemies, .mostTargets = static_cast<int>(enemies.size()), .distance = true});
    const auto rangeTo = [&](FigureId other) { return state_.range(figure, other); };
    const double nearest = rangeTo(*std::ranges::min_element(enemies, {}, rangeTo));
    if (state_[figure].unsighted || beyondSight(nearest)) return question;
    question.preset = {.verb = "enemy", .distance = offeredInches(nearest)};
    for (const FigureId other : enemies) {
        if (rangeTo(other) <= nearest + sameRange) question.preset.targets.push_back(other);
    }
    return question;
}

Sighting TapeReferee::nearestEnemy(FigureId figure) {
    if (possibleEnemies(figure).empty()) return {};
    bool expected = false;
    const Answer answer = table_.ask([&] {
        Question question = rangeQuestion(figure);
        expected = !question.preset.targets.empty();
        return question;
    });
    state_[figure].unsighted = answer.targets.empty() && (expected || state_[figure].unsighted);
    for (const FigureId target : answer.targets) measured(figure, target, answer.distance);
    if (beyondSight(answer.distance)) return {};
    return {answer.targets, answer.distance};
}

std::optional<Shelter> TapeReferee::nearestCoverWithin(FigureId figure, FigureId threat, double /*within*/) {
    FigureState& runner = state_[figure];
    if (runner.cover != Cover::Open) return Shelter{runner.at, 0, runner.cover};
    std::optional<Shelter> guess;
    if (runner.goal) {
        guess = Shelter{*runner.goal, distance(runner.at, *runner.goal)};
    } else if (guess_) {
        guess = guess_(figure, threat);
    }
    const Answer answer = table_.ask([&] {
        Question question{
            .kind = "cover",
            .figure = figure,
            .other = threat,
            .options = {{.verb = "cover", .distance = true}, {.verb = "wall", .distance = true}, {.verb = "none"}},
            .preset = {"none"}};
        if (guess) {
            question.preset = {.verb = guess->cover == Cover::Wall ? "wall" : "cover",
                               .distance = offeredInches(guess->inches)};
        }
        return question;
    });
    runner.goal.reset();
    if (answer.verb == "none") return std::nullopt;
    // With nothing to go by, cover lies to one side, which changes the range least.
    const Point ahead = threat == nobody ? runner.facing : direction(runner.at, state_[threat].at);
    const Point way = guess ? direction(runner.at, guess->at) : Point{-ahead.y, ahead.x};
    return Shelter{runner.at + way * answer.distance, answer.distance,
                   answer.verb == "wall" ? Cover::Wall : Cover::Cover};
}

Point TapeReferee::edgePoint(Point from, std::optional<Edge> edge) const {
    const Point size = table_.setup.tableSize;
    const std::array<Point, 4> points{{{from.x, 0}, {size.x, from.y}, {from.x, size.y}, {0, from.y}}};
    if (edge) return points.at(static_cast<std::size_t>(*edge));
    return *std::ranges::min_element(points, {}, [&](Point point) { return squaredDistance(from, point); });
}

double TapeReferee::wayToEdge(FigureId figure) {
    FigureState& runner = state_[figure];
    const Point guess = runner.goal.value_or(edgePoint(runner.at, std::nullopt));
    const Answer answer = table_.ask([&] {
        return Question{.kind = "edge",
                        .figure = figure,
                        .options = {{.verb = "edge", .distance = true}},
                        .preset = {.verb = "edge", .distance = offeredInches(distance(runner.at, guess))}};
    });
    runner.goal = runner.at + direction(runner.at, guess) * answer.distance;
    return answer.distance;
}

Cover TapeReferee::cover(FigureId /*shooter*/, FigureId target) {
    return state_[target].aloft ? Cover::Wall : state_[target].cover;
}

FigureId TapeReferee::bystanderInLine(FigureId shooter, FigureId target) {
    const FigureId bystander = state_[shooter].inLine;
    const bool counts = bystander != nobody && bystander != target && state_[bystander].active() &&
                        state_[bystander].control == Control::Npc && !state_.hostile(shooter, bystander);
    return counts ? bystander : nobody;
}

void TapeReferee::measured(FigureId figure, FigureId other, double inches) {
    FigureState& measurer = state_[figure];
    const FigureId before = std::exchange(measurer.target, other);
    if (state_.range(figure, other) == inches) return;
    const Point centre = state_[other].at;
    std::optional<Point> spot;
    // Nobody has moved, so another range that the player gave should stay as it was.
    for (FigureId anchor = 0; anchor < state_.count(); ++anchor) {
        const bool known = anchor == before || (!spot && state_[anchor].target == figure);
        if (anchor == other || !known || !state_[anchor].active()) continue;
        if (const auto kept = keepingDistance(measurer.at, centre, inches, state_[anchor].at)) spot = kept;
    }
    const Point moved = spot.value_or(centre + direction(centre, measurer.at) * inches);
    if (measurer.goal) measurer.goal = *measurer.goal + (moved - measurer.at);
    measurer.at = moved;
}

Travel TapeReferee::move(FigureId figure, const Move& move) {
    FigureState& mover = state_[figure];
    const double rate = state_.movement / (mover.woods ? woodsCost : 1);
    const double allowance = move.inches * rate;
    const bool edgeMeasured = move.heading == Heading::ToEdge && !move.edge && mover.goal;
    Point goal = move.point;
    switch (move.heading) {
    case Heading::Toward: goal = state_[move.other].at; break;
    case Heading::Away: goal = mover.at + direction(state_[move.other].at, mover.at) * allowance; break;
    case Heading::ToEdge: goal = edgeMeasured ? *mover.goal : edgePoint(mover.at, move.edge); break;
    case Heading::Along: goal = mover.at + move.point * allowance; break;
    case Heading::Free: goal = mover.at; break;
    case Heading::ToCover:
    case Heading::ToPoint: break;
    }
    const double way = std::max(0.0, State::rounded(distance(mover.at, goal)) - move.stopAt);
    const double covered = std::min(way, allowance);
    // Only a way that the player measured may cut the order short.
    const bool known = move.heading == Heading::Toward || move.heading == Heading::ToCover || edgeMeasured;
    const Travel travel{.inches = known ? covered : allowance,
                        .spent = known ? covered / rate : move.inches,
                        .arrived = way <= allowance + 1e-9 && (known || move.place != none)};

    from_ = mover.at;
    if (covered > 0) {
        mover.facing = direction(mover.at, goal);
        mover.at = move.heading == Heading::Toward && travel.arrived ? goal - mover.facing * move.stopAt
                                                                     : mover.at + mover.facing * covered;
    }
    to_ = mover.at;
    mover.goal.reset();
    if (known && !travel.arrived && move.heading != Heading::Toward) mover.goal = goal;
    if (travel.inches > 0 && mover.control != Control::Human) {
        mover.cover = Cover::Open;
        mover.aloft = false;
    }
    if (move.heading == Heading::ToCover && travel.arrived) mover.cover = move.cover;
    return travel;
}

}  // namespace lonestar

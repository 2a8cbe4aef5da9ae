#include "core/referee/tape_referee.h"

#include <algorithm>
#include <utility>

#include "core/model/scenario.h"
#include "core/referee/map_referee.h"
#include "core/referee/watch.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

constexpr double sameRange = 0.06;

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

Question questionFor(const Query& query, std::vector<Option> options, Answer preset) {
    Question question{.kind = std::string(query.kind),
                      .figure = query.figure,
                      .subject = query.subject,
                      .other = query.other,
                      .options = std::move(options),
                      .preset = std::move(preset)};
    if (!query.waits) question.assumption = question.preset;
    return question;
}

}  // namespace

TapeReferee::TapeReferee(Table& table) : table_(table), state_(table.state), bare_(table.setup.terrain->bare()) {}

bool TapeReferee::looksAgain(FigureId figure) const {
    const FigureState& self = state_[figure];
    const bool hasWits = self.control == Control::Acc && table_.setup.sides[self.side].wits != Wits::Book;
    return table_.justMoved(figure) && (hasWits || !plotted_.empty());
}

Answer TapeReferee::askToMeasure(const std::function<Question()>& question) {
    if (table_.beforeMeasuring && !table_.assuming()) table_.beforeMeasuring();
    return table_.ask(question);
}

FigureList TapeReferee::possibleEnemies(FigureId figure) const {
    return state_.where([&](FigureId other) { return state_.isFreeEnemy(figure, other); });
}

FigureList TapeReferee::likelyInView(FigureId figure) const {
    return those(possibleEnemies(figure), [&](FigureId other) {
        if (isPassedOver(state_, figure, other) || beyondSight(offeredRange(state_, figure, other))) return false;
        const Measure* standing = standingRange(state_, figure, other);
        if (standing != nullptr && standing->how == Measured::Said) return true;
        const bool drawn = !bare_ && isPlaced(state_[figure]) && isPlaced(state_[other]);
        return drawn ? !seemsHidden(table_.setup, state_, figure, other) : !state_[figure].unsighted;
    });
}

Question TapeReferee::rangeQuestion(FigureId figure) const {
    Question question{.kind = asks::range, .figure = figure, .options = {{verbs::nobody}}, .preset = {verbs::nobody}};
    const FigureList enemies = possibleEnemies(figure);
    if (enemies.empty()) return question;
    question.options.insert(
        question.options.begin(),
        {.verb = verbs::enemy, .targets = enemies, .mostTargets = static_cast<int>(enemies.size()), .distance = true});
    const auto rangeTo = [&](FigureId other) {
        const Measure* standing = standingRange(state_, figure, other);
        return standing != nullptr ? standing->inches : state_.range(figure, other);
    };
    if (const FigureList seen = likelyInView(figure); !seen.empty()) {
        const FigureId nearest = std::ranges::min(seen, {}, rangeTo);
        question.preset = {.verb = verbs::enemy, .distance = offeredRange(state_, figure, nearest)};
        question.preset.targets =
            those(seen, [&](FigureId other) { return rangeTo(other) <= rangeTo(nearest) + sameRange; });
    }
    // A bystander looks about him again after his stroll.
    if ((state_[figure].control == Control::Npc && table_.justMoved(figure)) || looksAgain(figure))
        question.assumption = question.preset;
    return question;
}

Sighting TapeReferee::nearestEnemy(FigureId figure) {
    if (possibleEnemies(figure).empty()) return {};
    Answer expected;
    const Answer answer = table_.ask([&] {
        Question question = rangeQuestion(figure);
        expected = question.preset;
        return question;
    });
    state_[figure].unsighted = answer.targets.empty() && (!expected.targets.empty() || state_[figure].unsighted);
    for (const FigureId target : answer.targets)
        noteRange(figure, target, answer.distance, answer.assumed ? Measured::Reckoned : Measured::Said);
    // To agree with our guess says nothing of a man who was reckoned to be a little further off.
    const bool agrees =
        !answer.targets.empty() && answer.targets == expected.targets && answer.distance == expected.distance;
    for (const FigureId other : agrees ? FigureList() : likelyInView(figure)) {
        const bool nearer =
            answer.targets.empty() || offeredRange(state_, figure, other) <= answer.distance + measures::tie;
        if (nearer && std::ranges::count(answer.targets, other) == 0)
            noteMeasure(state_, {figure, other, 0, Measured::PassedOver});
    }
    // His toggle can be right for only one of a tie: the one whom the rules go on to measure to.
    for (const FigureId target : bare_ || answer.targets.size() < 2 ? FigureList() : answer.targets)
        doubted_[{target, figure}] = state_[figure].cover;
    if (answer.targets.empty()) unseen_ = figure;
    if (bare_) noteNoneNearer(figure, answer.targets.empty() ? state_.visibility : answer.distance - measures::tie);
    if (beyondSight(answer.distance)) return {};
    return {answer.targets, answer.distance};
}

/// Only the night can hide an enemy on a bare table.
void TapeReferee::noteNoneNearer(FigureId figure, double inches) {
    inches = state_.withinSight(inches);
    for (const FigureId other : possibleEnemies(figure)) {
        if (inches > 0 && !lines_.contains(pairOf(figure, other))) lines_[pairOf(figure, other)] = {.least = inches};
    }
}

TapeReferee::Line TapeReferee::lineOf(FigureId figure, FigureId other) const {
    const auto known = lines_.find(pairOf(figure, other));
    return known == lines_.end() ? Line{} : known->second;
}

Question TapeReferee::sightQuestion(FigureId figure, FigureId other) {
    const double least = leastRange(figure, other);
    const double offered = offeredRange(state_, figure, other);
    const double range = least == mostRange(figure, other) ? least : (offered < least ? offeredInches(least) : offered);
    Question question{.kind = asks::sight,
                      .figure = figure,
                      .other = other,
                      .options = {{.verb = verbs::seen, .distance = true}, {"hidden"}},
                      .preset = {.verb = verbs::seen, .distance = range}};
    if (standingRange(state_, figure, other) != nullptr || (isPlaced(state_[figure]) && isPlaced(state_[other])) ||
        looksAgain(figure))
        question.assumption = seemsHidden(table_.setup, state_, figure, other) ? Answer{"hidden"} : question.preset;
    return question;
}

std::optional<double> TapeReferee::look(FigureId figure, FigureId other) {
    const Line known = lineOf(figure, other);
    if (known.sight == Sight::Hidden) return std::nullopt;
    if (known.sight == Sight::Seen && !doubted_.contains({figure, other})) {
        // Another range may have shifted the estimates since.
        keepRange(figure, other, known.least);
    } else {
        if (beyondSight(leastRange(figure, other))) return std::nullopt;
        const Answer answer = askToMeasure([&] { return sightQuestion(figure, other); });
        if (answer.verb == verbs::seen) {
            noteRange(figure, other, answer.distance, answer.assumed ? Measured::Reckoned : Measured::Said);
        } else {
            noteCovers(figure, other);
        }
        lines_[pairOf(figure, other)].sight = answer.verb == verbs::seen ? Sight::Seen : Sight::Hidden;
    }
    return sees(figure, other) ? std::optional(state_.range(figure, other)) : std::nullopt;
}

bool TapeReferee::sees(FigureId figure, FigureId other) {
    const Line known = lineOf(figure, other);
    return known.sight != Sight::Hidden && !beyondSight(known.least);
}

FigureList TapeReferee::which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) {
    if (query.settled || candidates.empty()) return passingGeometry(query, candidates, test, state_, *this);
    const Answer answer = table_.ask([&] {
        const std::string verb(query.verb);
        const int most = std::min(query.most, static_cast<int>(candidates.size()));
        const FigureList likely = passingGeometry(query, candidates, test, state_, *this);
        std::vector<Option> options{{.verb = verb, .targets = candidates, .mostTargets = most}};
        if (!query.somebody) options.push_back({verbs::nobody});
        return questionFor(query, std::move(options),
                           {.verb = likely.empty() ? verbs::nobody : verb, .targets = likely});
    });
    noteCovers(query.figure, query.other == nobody ? answer.target() : query.other);
    return those(candidates, [&](FigureId id) { return std::ranges::count(answer.targets, id) > 0; });
}

bool TapeReferee::whether(const Query& query, const Geometry<bool>& test) {
    if (query.settled) return test(state_, *this);
    const auto question = [&] {
        return questionFor(query, {{verbs::yes}, {"no"}}, {test(state_, *this) ? verbs::yes : "no"});
    };
    return table_.ask(question).verb == verbs::yes;
}

double TapeReferee::howFar(const Query& query, const Geometry<double>& measure) {
    if (query.settled) return measure(state_, *this);
    const std::string verb(query.verb);
    const auto question = [&] {
        return questionFor(
            query, {{.verb = verb, .distance = true, .mostDistance = query.mostInches}},
            {.verb = verb, .distance = std::clamp(offeredInches(measure(state_, *this)), 0.0, query.mostInches)});
    };
    return table_.ask(question).distance;
}

Point TapeReferee::landmarkOf(FigureId figure) const {
    return state_[figure].landmark.value_or(table_.setup.start[figure].at);
}

double TapeReferee::leastDistance(FigureId figure, Point spot) {
    // The estimate has its say too, since the miniatures may not have started where the scenario puts them.
    const double sure = distance(landmarkOf(figure), spot) - state_[figure].strayed;
    return std::clamp(sure, 0.0, distance(state_[figure].at, spot));
}

double TapeReferee::leastRange(FigureId figure, FigureId other) {
    const Line line = lineOf(figure, other);
    if (line.exact()) return line.least;
    const double sure =
        distance(landmarkOf(figure), landmarkOf(other)) - state_[figure].strayed - state_[other].strayed;
    return std::max(line.least, std::clamp(State::rounded(sure), 0.0, state_.range(figure, other)));
}

std::optional<Shelter> TapeReferee::nearestCoverWithin(FigureId figure, FigureId threat, double /*within*/) {
    FigureState& runner = state_[figure];
    if (runner.cover != Cover::Open) return Shelter{runner.at, 0, runner.cover};
    std::optional<Shelter> drawn;
    if (!table_.setup.scenario->terrain.empty()) {
        State estimate = sketch();
        drawn = MapReferee(estimate, *table_.setup.terrain).nearestCover(figure, threat);
    }
    const std::optional<Shelter> guess = runner.goal ? Shelter{*runner.goal, distance(runner.at, *runner.goal)} : drawn;
    const auto naming = [](const Shelter& shelter) {
        return Answer{.verb = shelter.cover == Cover::Wall ? verbs::wall : verbs::cover,
                      .distance = offeredInches(shelter.inches)};
    };
    const Answer answer = table_.ask([&] {
        Question question{.kind = asks::cover,
                          .figure = figure,
                          .other = threat,
                          .options = {{.verb = verbs::cover, .distance = true},
                                      {.verb = verbs::wall, .distance = true},
                                      {.verb = verbs::none}},
                          .preset = {verbs::none}};
        if (guess) question.preset = naming(*guess);
        const bool undrawn = !guess && table_.setup.scenario->terrain.empty() && state_.usualCover > 0;
        question.assumption = undrawn ? naming({.inches = state_.usualCover}) : question.preset;
        if (drawn && isPlaced(runner)) question.assumption = naming(*drawn);
        return question;
    });
    coverAssumed_ = answer.assumed;
    coverSpot_.reset();
    if (drawn && std::abs(answer.distance - drawn->inches) <= 1.5) coverSpot_ = drawn->at;
    if (!guess && !answer.assumed)
        state_.usualCover = answer.verb == verbs::none ? 0 : std::round(state_.usualCover + answer.distance + 1) / 2;
    runner.goal.reset();
    if (answer.verb == verbs::none) return std::nullopt;
    const Cover kind = answer.verb == verbs::wall ? Cover::Wall : Cover::Cover;
    // No move will take him there, so he has it now.
    if (answer.distance == 0) runner.cover = kind;
    // With nothing to go by, cover lies to one side, which changes the range least.
    const Point ahead = threat == nobody ? runner.facing : direction(runner.at, state_[threat].at);
    const Point way = guess ? direction(runner.at, guess->at) : Point{-ahead.y, ahead.x};
    return Shelter{runner.at + way * answer.distance, answer.distance, kind};
}

double TapeReferee::wayToEdge(FigureId figure) {
    FigureState& runner = state_[figure];
    const Point guess = runner.goal.value_or(pointOnEdge(runner.at, table_.setup.tableSize));
    const Answer answer = table_.ask([&] {
        return questionFor({.kind = asks::edge, .figure = figure}, {{.verb = "edge", .distance = true}},
                           {.verb = "edge", .distance = offeredInches(distance(runner.at, guess))});
    });
    runner.goal = runner.at + direction(runner.at, guess) * answer.distance;
    return answer.distance;
}

Cover TapeReferee::cover(FigureId shooter, FigureId target) {
    const bool parapet = state_[target].aloft && (shooter == nobody || !state_[shooter].aloft);
    if (parapet) return Cover::Wall;
    const auto given = doubted_.find({shooter, target});
    return given == doubted_.end() ? state_[target].cover : given->second;
}

bool TapeReferee::underRoof(FigureId figure) {
    return !state_[figure].aloft && !state_[figure].mounted &&
           std::ranges::any_of(table_.setup.scenario->terrain, &TerrainPiece::roof);
}

FigureList TapeReferee::askWatchers(std::string_view kind, FigureId mover) {
    if (state_[mover].control == Control::Human) return {};
    const FigureList watchers = state_.where([&](FigureId id) {
        return onWatch(state_, id, mover) && sees(id, mover) && !beyondSight(leastRange(id, mover));
    });
    return which({.kind = kind, .figure = mover}, watchers, [](auto&&...) { return false; });
}

FigureList TapeReferee::crossedSights(FigureId figure) {
    return bare_ && state_.visibility == 0 ? FigureList() : askWatchers(asks::crossing, figure);
}

FigureList TapeReferee::lastSights(FigureId figure, const Move& move) {
    const bool staysInView = bare_ && state_.visibility == 0 && move.heading != Heading::ToEdge;
    return staysInView || figure == unseen_ ? FigureList() : askWatchers(asks::vanishing, figure);
}

FigureId TapeReferee::bystanderInLine(FigureId shooter, FigureId target) {
    const FigureId bystander = state_[shooter].inLine;
    return bystander != nobody && bystander != target && state_.isBystander(shooter, bystander) ? bystander : nobody;
}

/// A sheet has one cover toggle. Set at a question about these two, it no longer answers for the figure's other lines.
void TapeReferee::noteCovers(FigureId figure, FigureId other) {
    for (FigureId id = 0; id < state_.count(); ++id) {
        const Cover was = std::exchange(covers_.at(id), state_[id].cover);
        if (was == state_[id].cover) continue;
        const FigureId served = id == figure ? other : figure;
        doubted_.erase({served, id});
        for (const auto& [pair, line] : lines_) {
            if (line.sight != Sight::Seen || (pair.first != id && pair.second != id)) continue;
            const FigureId shooter = pair.first == id ? pair.second : pair.first;
            if (shooter != served) doubted_.try_emplace({shooter, id}, was);
        }
    }
}

void TapeReferee::measured(FigureId figure, FigureId other, double inches) {
    noteRange(figure, other, inches, Measured::Said);
    // A man who is shot at can see who shoots.
    std::erase(state_.measures, Measure{other, figure, 0, Measured::PassedOver});
}

void TapeReferee::noteRange(FigureId figure, FigureId other, double inches, Measured how) {
    const Measure* standing = standingRange(state_, figure, other);
    if (standing == nullptr || standing->inches != inches || (how == Measured::Said && standing->how != how))
        noteMeasure(state_, {figure, other, inches, how});
    // Later in a step the rules may be holding other ranges, so only the one who measures is shifted.
    const bool first = std::ranges::none_of(lines_, [](const auto& line) { return line.second.sight == Sight::Seen; });
    if (first && how == Measured::Said) fitEstimates(state_, figure, other, inches);
    noteCovers(figure, other);
    doubted_.erase({figure, other});
    doubted_.erase({other, figure});
    keepRange(figure, other, inches);
}

void TapeReferee::noNearerThan(FigureId figure, FigureId other, double inches) {
    Line& line = lines_[pairOf(figure, other)];
    line.least = std::clamp(inches, line.least, line.most);
}

void TapeReferee::keepRange(FigureId figure, FigureId other, double inches) {
    FigureState& measurer = state_[figure];
    const FigureId before = std::exchange(measurer.target, other);
    // Under a roof the nearest enemy may be overhead, and out of sight.
    const bool level = bare_ || measurer.aloft == state_[other].aloft;
    Line& line = lines_[pairOf(figure, other)];
    line = {inches, inches, level || line.sight == Sight::Seen ? Sight::Seen : Sight::Unknown};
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

}  // namespace lonestar

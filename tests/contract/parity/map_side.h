#pragma once

#include "core/rules/common/nearest.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/watched_table.h"

namespace lonestar::test {

/// Plays the player's figures on the map: mostly with a purpose, and now and then by whim.
class MapPlayer {
public:
    MapPlayer(Table& table, RandomPlayer& random)
        : table_(table), setup_(table.setup), state_(table.state), random_(random) {}

    Answer decide(const Question& question) {
        constexpr int mostChoices = 6;
        if (question.kind == "proceed" || ++choices_ > mostChoices * 4) return question.preset;
        if (question.kind == "destination") return fill(question, question.options.front());
        if (question.kind != "action") return fill(question, random_.among(question.options));
        if (++actions_[question.figure] > mostChoices) return question.preset;
        std::vector<Option> attacks;
        std::vector<Option> moves;
        std::vector<Option> others;
        for (Option option : question.options) {
            const bool aimed = !option.targets.empty();
            if (aimed && random_.below(30) > 0) keepEnemies(option.targets, question.figure);
            if (option.point && option.weapon == none) {
                if (!moved_[question.figure]) moves.push_back(option);
            } else if (aimed && !option.targets.empty()) {
                attacks.push_back(option);
            } else if (!aimed && (option.verb != "leave" || random_.below(10) == 0)) {
                others.push_back(option);
            }
        }
        const int mood = random_.below(10);
        if (!attacks.empty() && mood < 6) return fill(question, random_.among(attacks));
        if (!moves.empty() && mood < 9) {
            moved_[question.figure] = true;
            return fill(question, random_.among(moves));
        }
        return others.empty() ? question.preset : fill(question, random_.among(others));
    }

private:
    void keepEnemies(FigureList& targets, FigureId figure) const {
        const auto innocent = [&](FigureId id) { return !state_.isEnemy(figure, id); };
        targets.erase(std::remove_if(targets.begin(), targets.end(), innocent), targets.end());
    }

    Point goalFor(FigureId figure) {
        const FigureState& self = state_[figure];
        const FigureId enemy = nearestEnemyAnywhere(state_, figure);
        Point goal = enemy == nobody ? self.at : state_[enemy].at + direction(state_[enemy].at, self.at) * 0.9;
        if (self.plan != none && random_.below(4) > 0) goal = setup_.places[setup_.plans[self.plan].route.back()].at;
        if (random_.below(4) == 0) {
            const double east = random_.below(17) - 8;
            goal = self.at + Point{east, random_.below(17) - 8.0};
        }
        return clampedToTable(goal, setup_.tableSize, 0.3);
    }

    /// One range is given for a whole shell, so he names only men at that range, to the inch.
    bool sharesShell(FigureId figure, FigureId target, FigureId other) const {
        const Point from = state_[figure].at;
        return state_.range(target, other) < 3 &&
               std::ceil(state_.range(figure, target)) == std::ceil(state_.range(figure, other)) &&
               dot(direction(from, state_[target].at), direction(from, state_[other].at)) > 0.72;
    }

    bool canThrowTo(FigureId figure, Point spot, const Option& option) const {
        const double range = distance(state_[figure].at, spot);
        return range >= option.leastDistance && range <= option.mostDistance && table_.referee().seesSpot(figure, spot);
    }

    Answer fill(const Question& question, const Option& option) {
        Answer answer{option.verb, option.weapon};
        if (!option.targets.empty()) {
            answer.targets = {random_.below(3) > 0 ? option.targets.front() : random_.among(option.targets)};
        }
        for (const FigureId other : option.targets) {
            if (other == answer.target() || std::ssize(answer.targets) == option.mostTargets) continue;
            if (option.weapon == none ? random_.below(2) == 0 : sharesShell(question.figure, answer.target(), other))
                answer.targets.push_back(other);
        }
        if (option.most > 0) answer.amount = option.least + random_.below(option.most - option.least + 1);
        if (option.point) answer.point = goalFor(question.figure);
        if (option.distance) answer.distance = option.leastDistance;
        if (option.point && option.weapon != none && !canThrowTo(question.figure, *answer.point, option))
            return question.preset;
        return answer;
    }

    Table& table_;
    const Setup& setup_;
    const State& state_;
    RandomPlayer& random_;
    int choices_ = 0;
    std::map<FigureId, int> actions_;
    std::map<FigureId, bool> moved_;
};

/// One step on the map, noted down for the player to follow.
class MapSide final : public WatchedTable {
public:
    MapSide(const Setup& theSetup, State& theState, std::uint64_t seed, RandomPlayer& random)
        : WatchedTable(theSetup, theState, seed), player_(*this, random) {
        real = std::make_unique<MapReferee>(state, *setup.terrain);
    }

    Example play() {
        example_.before = Miniatures(state);
        const State& before = example_.start = state;
        playStep(*this);
        example_.after = Miniatures(state);
        example_.end = state;
        for (FigureId id = 0; id < state.count(); ++id) {
            if (before[id].status == Status::Waiting) example_.before.stands[id] = example_.after.stands[id];
        }
        return std::move(example_);
    }

    Answer ask(const std::function<Question()>& build) override {
        state.answered = true;
        // That move was only tried out, to say how long it would be.
        if (!events.empty() && events.back().kind == "boots.about-to-move" &&
            std::exchange(foreseenAt_, events.size()) != events.size())
            example_.deeds.pop_back();
        Question question = build();
        Answer answer = player_.decide(question);
        if (const Fault fault = faultIn(question, answer)) throw std::logic_error(fault->text());
        if (question.kind == "proceed") return answer;
        note({.kind = Deed::Kind::Choice, .figure = question.figure, .question = question, .answer = answer});
        return answer;
    }

private:
    void note(Deed deed) { example_.deeds.push_back(std::move(deed)); }

    Travel move(FigureId figure, const Move& order) override {
        const bool pair = order.heading == Heading::Toward || order.heading == Heading::Away;
        const double range = pair ? state.range(figure, order.other) : 0;
        const Travel travel = real->move(figure, order);
        const bool crowdedOut = order.within > 0 && distance(state[figure].at, order.point) > order.within;
        const bool cutShort = travel.barred || (travel.arrived ? crowdedOut : travel.spent < order.inches - 1e-6);
        const bool bent = pair && setup.terrain->bare() &&
                          std::abs(std::abs(state.range(figure, order.other) - range) - travel.inches) > 0.005;
        note({.figure = figure,
              .order = order,
              .travel = travel,
              .obstructed = cutShort || bent,
              .after = Miniatures(state)});
        return travel;
    }
    FigureList crossedSights(FigureId figure) override {
        note({.kind = Deed::Kind::Crossing, .figure = figure, .figures = real->crossedSights(figure)});
        return example_.deeds.back().figures;
    }
    FigureList lastSights(FigureId figure, const Move& order) override {
        note({.kind = Deed::Kind::Vanishing, .figure = figure, .figures = real->lastSights(figure, order)});
        return example_.deeds.back().figures;
    }
    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override {
        FigureList found = real->which(query, candidates, test);
        if (query.kind == "blast") note({.kind = Deed::Kind::Blast, .figure = query.figure, .figures = found});
        if (query.kind == "crossing") note({.kind = Deed::Kind::Crossing, .figure = query.figure, .figures = found});
        if (query.kind == "vanishing") note({.kind = Deed::Kind::Vanishing, .figure = query.figure, .figures = found});
        return found;
    }
    Cover coverFrom(Point spot, FigureId target) override {
        note({.kind = Deed::Kind::BlastCover, .figure = target, .order = {.point = spot}});
        return real->coverFrom(spot, target);
    }
    void measured(FigureId figure, FigureId other, double /*inches*/) override {
        example_.tiePicks[figure].push_back(other);
    }

    MapPlayer player_;
    Example example_;
    std::size_t foreseenAt_ = 0;
};

}  // namespace lonestar::test

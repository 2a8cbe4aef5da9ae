#include "core/analysis/balancing.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/simulation.h"
#include "core/model/input_error.h"
#include "core/rules/make_setup.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

/// A game whose score is this near its target needs no change.
constexpr double nearEnough = 0.04;
/// What one more change must gain in score to be worth making.
constexpr double costOfTweak = 0.015;
constexpr std::size_t mostCandidates = 36;
constexpr std::size_t finalists = 5;

struct Trial {
    std::vector<Tweak> tweaks;
    SetupPtr setup;
    SimulationResult result;
};

/// A greedy search. Each step screens every change with a few games, plays the best few longer, and builds on the best.
class EveningSearch {
public:
    EveningSearch(const Setup& setup, const EveningRequest& request)
        : request_(request), player_(playerSide(setup.start)), terrain_(setup.tableSize, setup.scenario->terrain) {}

    Evening run(const SetupPtr& setup) {
        Trial best{.setup = setup};
        play(best, fewestGames);
        // Big games get fewer plays, so that the search takes about as long whatever the roster.
        const std::int64_t turnsAGame = std::max<std::int64_t>(1, best.result.turns / fewestGames);
        screening_ = std::clamp<std::int64_t>(turnsAScreening / turnsAGame, fewestGames, 100);
        play(best, finalGames() - fewestGames);
        Evening evening{.before = Chances::of(best.result, player_), .alreadyThere = miss(best) <= nearEnough};
        const double missBefore = miss(best);

        std::vector<Trial> found;
        for (int step = 0; step < request_.mostTweaks && miss(best) > nearEnough; ++step) {
            const std::vector<Trial> trials = stepFrom(best, step);
            found.insert(found.end(), trials.begin(), trials.end());
            if (trials.empty()) break;
            best = trials.front();
        }
        keepBest(found, request_.mostSuggestions);
        for (Trial& trial : found) {
            // The winners of a noisy contest flatter themselves, so they are measured afresh.
            trial.result = {};
            play(trial, finalGames(), request_.seed + 1);
        }
        keepBest(found, found.size());
        for (const Trial& trial : found) {
            if (miss(trial) >= missBefore) continue;
            evening.suggestions.push_back({trial.tweaks, *trial.setup->scenario, Chances::of(trial.result, player_)});
        }
        return request_.stop.stop_requested() ? Evening() : evening;
    }

private:
    static constexpr std::int64_t fewestGames = 12;
    static constexpr std::int64_t turnsAScreening = 8000;

    std::int64_t finalGames() const { return 15 * screening_; }

    void play(Trial& trial, std::int64_t games) const { play(trial, games, request_.seed); }

    void play(Trial& trial, std::int64_t games, std::uint64_t seed) const {
        trial.result += simulate(*trial.setup, {.games = games,
                                                .seed = seed,
                                                .firstGame = trial.result.games,
                                                .terrain = &terrain_,
                                                .stop = request_.stop});
    }

    /// How far it is from the target. A change that makes games stall is no answer.
    double miss(const Trial& trial) const {
        const Chances chances = Chances::of(trial.result, player_);
        return std::abs(chances.score() - targetScore(request_.difficulty)) +
               trial.result.estimate(chances.unfinished).share / 2;
    }

    void keepBest(std::vector<Trial>& trials, std::size_t count) const {
        std::ranges::stable_sort(trials, {}, [&](const Trial& trial) {
            return miss(trial) + costOfTweak * static_cast<double>(trial.tweaks.size());
        });
        trials.resize(std::min(count, trials.size()));
    }

    std::vector<Trial> stepFrom(const Trial& from, int step) const {
        std::vector<Tweak> tweaks = possibleTweaks(*from.setup, player_, request_.seed + step);
        tweaks.resize(std::min(tweaks.size(), mostCandidates));
        std::vector<Trial> trials;
        for (std::size_t index = 0; index < tweaks.size() && !request_.stop.stop_requested(); ++index) {
            if (request_.progress) {
                request_.progress((step + static_cast<double>(index) / static_cast<double>(tweaks.size())) /
                                  (request_.mostTweaks + 0.5));
            }
            try {
                Trial trial{from.tweaks, makeSetup(tweaked(*from.setup, tweaks[index]), *from.setup->data)};
                trial.tweaks.push_back(tweaks[index]);
                play(trial, screening_);
                trials.push_back(std::move(trial));
            } catch (const InputError&) {
                // A special rule needs that figure, or the table is full.
            }
        }
        keepBest(trials, finalists);
        for (Trial& trial : trials) play(trial, 4 * screening_);
        keepBest(trials, finalists);
        return trials;
    }

    const EveningRequest& request_;
    SideId player_;
    Terrain terrain_;
    std::int64_t screening_ = 0;
};

}  // namespace

double targetScore(Difficulty difficulty) {
    return difficulty == Difficulty::Easy ? 0.7 : difficulty == Difficulty::Fair ? 0.5 : 0.3;
}

SideId playerSide(const State& state) {
    const auto found = std::ranges::find_if(state.figures, [](const FigureState& figure) {
        return figure.control == Control::Human && figure.status != Status::Removed;
    });
    return found == state.figures.end() ? none : found->side;
}

Chances Chances::of(const SimulationResult& result, SideId side) {
    return {result.games, result.wins(side), result.ties, result.unfinished};
}

double Chances::score() const {
    const std::int64_t finished = games - unfinished;
    return finished == 0 ? 0
                         : (static_cast<double>(wins) + static_cast<double>(ties) / 2) / static_cast<double>(finished);
}

Evening evenItUp(const SetupPtr& setup, const EveningRequest& request) {
    const SideId player = playerSide(setup->start);
    if (player == none) throw InputError("None of these figures is yours, so there is nobody to even the game up for.");
    if (possibleTweaks(*setup, player, request.seed).empty()) {
        throw InputError("Your side has no automatic enemy that could be changed.");
    }
    return EveningSearch(*setup, request).run(setup);
}

}  // namespace lonestar

#include "core/analysis/balancing.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/simulation.h"
#include "core/model/input_error.h"
#include "core/rules/common/placement.h"
#include "core/rules/make_setup.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

/// A game whose score is this near its target needs no change.
constexpr double nearEnough = 0.04;
/// Beyond this only more figures, or fewer, will tell, and a few games are enough to show it.
constexpr double farOff = 0.2;
/// What one more change must gain in score to be worth making.
constexpr double costOfTweak = 0.015;
constexpr int mostHeadCounts = 12;
/// Lone Star 7.2 advises no more extra opponents. Past them, better men and guns are tried before more miniatures.
constexpr int advisedExtra = 2;
constexpr int mostUpgrades = 8;
constexpr std::size_t mostCandidates = 36;
constexpr std::size_t finalists = 5;

struct Trial {
    std::vector<Tweak> tweaks;
    SetupPtr setup;
    SimulationResult result;
};

/// A second change to one class or weapon is told as one change.
void addTweak(std::vector<Tweak>& tweaks, Tweak tweak) {
    const auto earlier = std::ranges::find_if(tweaks, [&](const Tweak& other) {
        return other.kind == tweak.kind && other.label == tweak.label && !tweak.from.empty() && other.to == tweak.from;
    });
    if (earlier != tweaks.end()) {
        tweak.from = earlier->from;
        tweaks.erase(earlier);
    }
    if (tweak.to.empty() || tweak.from != tweak.to) tweaks.push_back(std::move(tweak));
}

/// A greedy search. Each step screens every change with a few games, plays the best few longer, and builds on the best.
class EveningSearch {
public:
    EveningSearch(const Setup& setup, const EveningRequest& request)
        : request_(request), player_(playerSide(setup.start)), terrain_(*setup.terrain) {}

    Evening run(const SetupPtr& setup) {
        Trial best{.setup = setup};
        play(best, fewestGames);
        // Big games get fewer plays, so that the search takes about as long whatever the roster.
        const std::int64_t turnsAGame = std::max<std::int64_t>(1, best.result.turns / fewestGames);
        screening_ = std::clamp<std::int64_t>(turnsAScreening / turnsAGame, fewestGames, 100);
        play(best, 4 * screening_);
        if (std::abs(surplus(best)) <= farOff) play(best, finalGames() - best.result.games);
        Evening evening{.before = Chances::of(best.result, player_), .alreadyThere = miss(best) <= nearEnough};
        evening.stall = stallOf(*setup, setup->start, best.result);
        // No class or gun opens a wall.
        if (evening.stall && !canReachEnemy(setup->start, terrain_, player_)) {
            return request_.stop.stop_requested() ? Evening() : evening;
        }
        const double missBefore = miss(best);

        std::vector<Trial> found;
        for (int step = 0; refinements_ < request_.mostTweaks && miss(best) > nearEnough; ++step) {
            const std::vector<Trial> trials = nextTrials(best, step);
            if (trials.empty()) break;
            found.insert(found.end(), trials.begin(), trials.end());
            best = trials.front();
        }
        keepBest(found, request_.mostSuggestions + 1);
        for (Trial& trial : found) {
            // The winners of a noisy contest flatter themselves, so they are measured afresh.
            trial.result = {};
            play(trial, finalGames(), request_.seed + 1);
        }
        keepBest(found, request_.mostSuggestions);
        for (const Trial& trial : found) {
            if (trial.tweaks.empty() || trial.result.stalls() || miss(trial) >= missBefore) continue;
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

    /// Above 0 for a game that is too easy.
    double surplus(const Trial& trial) const {
        return Chances::of(trial.result, player_).score() - targetScore(request_.difficulty);
    }

    /// The share of the player's figures, or of their enemies, that come through alive.
    double survivors(const Trial& trial, bool players) const {
        const State& start = trial.setup->start;
        double alive = 0;
        int count = 0;
        for (FigureId id = 0; id < start.count(); ++id) {
            if (players ? start[id].side != player_ : !start.enemies[player_][start[id].side]) continue;
            alive += trial.result.survival(id).share;
            ++count;
        }
        return alive / std::max(count, 1);
    }

    /// How far it is from the target. A change that makes games stall is no answer. In a walkover no one change moves
    /// the score, so there the winners' losses show the way.
    double miss(const Trial& trial) const {
        const double gap = std::abs(surplus(trial));
        const SimulationResult& result = trial.result;
        const double stalling = result.stalls() ? result.estimate(result.ties + result.unfinished).share
                                                : result.estimate(result.unfinished).share / 2;
        return gap + 2 * std::max(0.0, gap - farOff) * survivors(trial, surplus(trial) > 0) + stalling;
    }

    void keepBest(std::vector<Trial>& trials, std::size_t count) const {
        std::ranges::stable_sort(trials, {}, [&](const Trial& trial) {
            return miss(trial) + costOfTweak * static_cast<double>(trial.tweaks.size());
        });
        trials.resize(std::min(count, trials.size()));
    }

    enum class Changes { HeadCount, Quality, Any };

    std::ptrdiff_t opponentsIn(const Trial& trial) const {
        const State& start = trial.setup->start;
        return std::ranges::count_if(start.figures,
                                     [&](const FigureState& figure) { return start.enemies[player_][figure.side]; });
    }

    std::vector<Trial> nextTrials(const Trial& from, int step) {
        const auto yours = std::ranges::count(from.setup->start.figures, player_, &FigureState::side);
        const bool far = std::abs(surplus(from)) > farOff;
        std::vector<Trial> trials;
        if (surplus(from) > 0 && opponentsIn(from) >= yours + advisedExtra && upgrades_ < mostUpgrades) {
            trials = stepFrom(from, step, Changes::Quality);
            ++upgrades_;
        } else if (far && headCounts_ < mostHeadCounts) {
            trials = stepFrom(from, step, Changes::HeadCount);
            ++headCounts_;
        }
        if (!trials.empty()) return trials;
        ++refinements_;
        return stepFrom(from, step, Changes::Any);
    }

    std::vector<Trial> stepFrom(const Trial& from, int step, Changes changes) const {
        // New games for each step, or the search would learn to suit a few runs of the dice.
        const std::uint64_t seed = request_.seed + 2 + step;
        std::vector<Tweak> tweaks = possibleTweaks(*from.setup, player_, seed);
        const Tweak::Kind rightWay = surplus(from) > 0 ? Tweak::Kind::OneMore : Tweak::Kind::OneFewer;
        const auto opponents = opponentsIn(from);
        std::erase_if(tweaks, [&](const Tweak& tweak) {
            const bool headCount = tweak.kind == Tweak::Kind::OneMore || tweak.kind == Tweak::Kind::OneFewer;
            if (tweak.kind == Tweak::Kind::OneFewer && opponents <= request_.fewestOpponents) return true;
            return headCount ? tweak.kind != rightWay || changes == Changes::Quality : changes == Changes::HeadCount;
        });
        const std::int64_t games =
            std::abs(surplus(from)) > farOff ? std::max(fewestGames, screening_ / 3) : screening_;
        tweaks.resize(std::min(tweaks.size(), mostCandidates));
        std::vector<Trial> trials;
        for (std::size_t index = 0; index < tweaks.size() && !request_.stop.stop_requested(); ++index) {
            if (request_.progress) {
                // The number of steps is unknown, so each covers a quarter of what is left.
                request_.progress(
                    1 - std::pow(0.75, step + static_cast<double>(index) / static_cast<double>(tweaks.size())));
            }
            try {
                Trial trial{from.tweaks, makeSetup(tweaked(*from.setup, tweaks[index]), *from.setup->data)};
                addTweak(trial.tweaks, tweaks[index]);
                play(trial, games, seed);
                trials.push_back(std::move(trial));
            } catch (const InputError&) {
                // A special rule needs that figure, or the table is full.
            }
        }
        keepBest(trials, games < screening_ ? 2 : finalists);
        for (Trial& trial : trials) play(trial, 4 * games, seed);
        keepBest(trials, finalists);
        return trials;
    }

    const EveningRequest& request_;
    SideId player_;
    Terrain terrain_;
    std::int64_t screening_ = 0;
    int headCounts_ = 0;
    int upgrades_ = 0;
    int refinements_ = 0;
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
    if (player == none)
        throw InputError(
            {"nobody-to-even-for", "None of these figures is yours, so there is nobody to even the game up for."});
    if (possibleTweaks(*setup, player, request.seed).empty()) {
        throw InputError({"no-enemy-to-change", "Your side has no automatic enemy that could be changed."});
    }
    return EveningSearch(*setup, request).run(setup);
}

}  // namespace lonestar

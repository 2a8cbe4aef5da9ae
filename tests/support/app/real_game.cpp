#include "tests/support/app/real_game.h"

#include <algorithm>
#include <pcg_random.hpp>

#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "core/view/default_answer.h"
#include "tests/support/app/table_hand.h"

namespace lonestar::test {
namespace {

constexpr int lastRound = 12;

int timesAsked(const Step& step, const Question& question) {
    int times = 0;
    for (const Entry& entry : step.entries) {
        times += entry.kind == question.kind && entry.figure == question.figure && entry.subject == question.subject;
    }
    return times;
}

class RealGame {
public:
    RealGame(PlayedWindow& window, const Scenario& scenario, std::uint64_t seed, Habits habits, Effort& effort)
        : window_(window),
          hand_(window),
          truth_(setupFor(scenario)),
          seed_(seed),
          habits_(habits),
          effort_(effort),
          wobble_(seed) {
        Scenario known = scenario;
        if (!habits.drawn) known.terrain.clear();
        window.start(setupFor(known), seed);
        for (const FigureState& figure : truth_->start.figures) miniatures_.push_back({figure.at, figure.facing});
        for (const TerrainPiece& piece :
             habits.sketches && !habits.drawn ? scenario.terrain : std::vector<TerrainPiece>())
            hand_.drawBuilding(roughly(piece.outline[0]), roughly(piece.outline[2]));
    }

    void play() {
        for (int clicks = 0; clicks < 3000; ++clicks) {
            if (settleSteps()) continue;
            if (!game().question() || game().state().round > lastRound) break;
            answer();
        }
        ++effort_.games;
        effort_.rounds += std::min(game().state().round, lastRound);
        effort_.inputs += hand_.inputs();
    }

private:
    const Game& game() const { return window_.game(); }

    /// A token is put down within about three quarters of an inch of where the miniature stands.
    Point roughly(Point at) {
        const Point off{wobble_(101) / 100.0 - 0.5, wobble_(101) / 100.0 - 0.5};
        return clampedToTable(at + off, truth_->tableSize);
    }

    /// Those that he has yet to check against the table, with the open one last.
    std::vector<StepPtr> unsettled() const {
        std::vector<StepPtr> steps = game().recentSteps(1 << 20);
        std::erase_if(steps, [](const StepPtr& step) {
            return !step->entries.empty() && step->entries[0].role == EntryRole::Interlude;
        });
        return {steps.begin() + std::min<std::ptrdiff_t>(settled_, std::ssize(steps) - 1), steps.end()};
    }

    TrueStep truthOf(const Step& step) const {
        return playTruly(game().setup(), *truth_, game().history().step(step.parent)->after, miniatures_, seed_);
    }

    /// Reads the latest orders, and moves the miniatures. Whether he first had to amend one.
    bool settleSteps() {
        for (const StepPtr& step : unsettled()) {
            if (!step->closedBy && (step->entries.empty() || !game().question())) break;
            const TrueStep truth = truthOf(*step);
            const int before = hand_.inputs();
            const bool wrong = step->closedBy && resultOf(step->after, step->events) != truth.result;
            // He gives up on a step that eight amendments have not mended.
            const bool amended = amendments_ < 8 && hand_.amend(*step, truth, wrong);
            amendments_ += amended ? 1 : 0;
            inputs_ += hand_.inputs() - before;
            if (amended) return true;
            if (!step->closedBy) break;
            tally(*step, wrong);
            noteWhatStands(*step, truth);
            for (FigureId id = 0; id < game().state().count(); ++id) {
                if (truth.miniatures[id].at != miniatures_[id].at && game().state()[id].control == Control::Human)
                    undragged_.set(id);
            }
            miniatures_ = truth.miniatures;
        }
        for (FigureId id = 0; habits_.sketches && id < game().state().count() && game().question(); ++id) {
            if (undragged_[id] && game().state()[id].active()) hand_.drag(id, roughly(miniatures_[id].at));
            undragged_.reset(id);
        }
        return false;
    }

    void tally(const Step& step, bool wrong) {
        ++settled_;
        amendments_ = 0;
        const int inputs = std::exchange(inputs_, 0);
        effort_.steps += step.entries.empty() ? 0 : 1;
        effort_.untrue += wrong ? 1 : 0;
        if (step.actor == nobody || step.entries.empty()) return;
        if (step.after[step.actor].control == Control::Acc) {
            ++effort_.opponentsTurns;
            effort_.inOneInput += inputs <= 1 ? 1 : 0;
            effort_.trueByEnter += std::exchange(enterWrong_, false) ? 0 : 1;
        } else if (step.after[step.actor].control == Control::Human) {
            ++effort_.ownTurns;
            effort_.ownInputs += inputs;
        }
    }

    void noteWhatStands(const Step& step, const TrueStep& truth) {
        for (const Entry& entry : step.entries) {
            if (entry.answer.distance == 0 || entry.answer.assumed) continue;
            for (const FigureId target : entry.answer.targets)
                said_[std::minmax(entry.figure, target)] = entry.answer.distance;
        }
        FigureSet moved;
        for (const Event& event : step.events) {
            if (const auto move = event.as<Moved>()) moved.set(move->figure);
        }
        for (FigureId id = 0; id < step.after.count(); ++id)
            moved[id] = moved[id] || truth.miniatures[id].at != miniatures_[id].at;
        std::erase_if(said_, [&](const auto& pair) { return moved[pair.first.first] || moved[pair.first.second]; });
    }

    /// Every range that the form offers must be the one that he gave, if that still stands.
    void checkOffers(const Question& question, const Option& option) {
        for (const FigureId target : option.distance ? option.targets : FigureList()) {
            const auto said = said_.find(std::minmax(question.figure, target));
            if (said == said_.end()) continue;
            ++effort_.standing;
            effort_.offeredAgain +=
                defaultAnswer(question, option, game().state(), {target}).distance == said->second ? 1 : 0;
        }
    }

    /// Tries Enter alone on a copy of the game.
    bool enterSuffices(const TrueStep& truth) const {
        Game copy = game();
        const int index = copy.bookmark().openStep;
        TableHand::pressEnterIn(copy);
        const StepPtr step = copy.history().step(index);
        return step->closedBy && resultOf(step->after, step->events) == truth.result;
    }

    void answer() {
        const StepPtr open = unsettled().back();
        const TrueStep truth = truthOf(*open);
        const Question question = *game().question();
        const TrueAnswer* told = truth.answerTo(question, timesAsked(*open, question));
        if (open->entries.empty() && game().actor() != nobody && game().state()[game().actor()].control == Control::Acc)
            enterWrong_ = !enterSuffices(truth);
        if (open->entries.empty()) checkOffers(question, question.options.front());
        const int before = hand_.inputs();
        hand_.give(told != nullptr ? *told : TrueAnswer{question, question.preset});
        inputs_ += hand_.inputs() - before;
    }

    PlayedWindow& window_;
    TableHand hand_;
    SetupPtr truth_;
    std::uint64_t seed_;
    Habits habits_;
    Effort& effort_;
    pcg32 wobble_;
    std::vector<Miniature> miniatures_;
    std::map<std::pair<FigureId, FigureId>, double> said_;
    FigureSet undragged_;
    int settled_ = 0;
    int inputs_ = 0;  ///< For the first step that is not settled.
    int amendments_ = 0;
    bool enterWrong_ = false;
};

}  // namespace

void playRealGame(PlayedWindow& window, const Scenario& scenario, std::uint64_t seed, Habits habits, Effort& effort) {
    RealGame(window, scenario, seed, habits, effort).play();
}

}  // namespace lonestar::test

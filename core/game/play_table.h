#pragma once

#include <map>
#include <memory>

#include "core/game/step.h"
#include "core/table/table.h"

namespace lonestar {

/// The table in play. It runs one step, feeding it the step's entries, until it ends or an answer is missing.
class PlayTable final : public Table {
public:
    /// Plays on `step.after`, which must hold the checkpoint, and fills in the step's results.
    PlayTable(const Setup& theSetup, Step& step, std::uint64_t seed);
    ~PlayTable() override;

    /// The question that it stopped at; none if the step is finished.
    std::optional<Question> run();
    /// For previews: every question takes its prefilled answer.
    void answerWithPresets() { presets_ = true; }
    /// Adds each answer that is fed to this list, with its question.
    void noteAnswersIn(std::vector<Judgement>& judgements) { judgements_ = &judgements; }
    /// Some entries no longer fit, and nothing has been answered in their place.
    bool displaced() const { return displaced_; }

    int roll(const Die& die, FigureId roller) override;
    int draw(const Die& die, FigureId roller) override;
    Answer ask(const std::function<Question()>& question) override;
    bool assuming() const override;

private:
    struct Unanswered {
        Question question;
    };
    struct ActorLost {};

    void record(const Event& event) override;
    void play();
    void chooseReferee();
    std::optional<Answer> answerTo(const std::function<std::optional<Question>()>& build);
    std::optional<Answer> takeKept(const Question& question);
    void applyCorrection(const Entry& entry);

    Step& step_;
    std::uint64_t seed_;
    std::unique_ptr<Referee> ownReferee_;
    std::size_t next_ = 0;
    int click_;
    std::vector<const Entry*> kept_;
    std::map<std::pair<FigureId, std::string_view>, int> ordinals_;
    std::vector<Judgement>* judgements_ = nullptr;
    bool displaced_ = false;
    bool presets_ = false;
};

/// Lends a table over a copy of the state, for previews and odds. It asks nothing and changes nothing.
void preview(const Setup& setup, const State& state, const std::function<void(Table&)>& look);

/// Gives a state from an earlier version of the setup the figures added since, as removed ones.
void padState(State& state, const Setup& setup);

}  // namespace lonestar

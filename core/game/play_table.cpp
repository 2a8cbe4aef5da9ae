#include "core/game/play_table.h"

#include <algorithm>

#include "core/referee/map_referee.h"
#include "core/referee/tape_referee.h"
#include "core/rules/markers/turning.h"
#include "core/rules/play_step.h"
#include "core/table/events.h"
#include "core/table/names.h"
#include "core/table/players_sight.h"

namespace lonestar {
void padState(State& state, const Setup& setup) {
    for (FigureId id = state.count(); id < setup.start.count(); ++id) {
        state.figures.push_back(setup.start[id]);
        state[id].status = Status::Removed;
        state.order.push_back(id);
    }
}

void preview(const Setup& setup, const State& state, const std::function<void(Table&)>& look) {
    Step scratch{.after = state};
    PlayTable table(setup, scratch, 0);
    table.answerWithPresets();
    look(table);
}

PlayTable::PlayTable(const Setup& theSetup, Step& step, std::uint64_t seed)
    : Table(theSetup, step.after), step_(step), seed_(seed), click_(step.openedBy) {
    playerPresent_ = listening_ = true;
    interrupting_ = step.replay;
    for (const Entry& entry : step.kept) kept_.push_back(&entry);
    step.events.clear();
    padState(state, setup);
    chooseReferee();
}

PlayTable::~PlayTable() = default;

void PlayTable::chooseReferee() {
    if (state.onMap) {
        ownReferee_ = std::make_unique<MapReferee>(state, *setup.terrain);
    } else {
        ownReferee_ = std::make_unique<TapeReferee>(*this);
    }
    referee_ = ownReferee_.get();
}

std::optional<Question> PlayTable::run() {
    std::optional<Question> pending;
    step_.actor = nobody;
    try {
        play();
    } catch (Unanswered& unanswered) {
        pending = std::move(unanswered.question);
    }
    step_.interruptible = interruptible_;
    return pending;
}

void PlayTable::play() {
    if (!step_.entries.empty() && step_.entries.front().role == EntryRole::Interlude) {
        const bool wasOver = state.outcome.has_value();
        applyCorrection(step_.entries[next_++]);
        chooseReferee();
        if (!wasOver || !state.outcome) closeStep(*this);
        return;
    }
    try {
        playStep(*this);
    } catch (const ActorLost&) {
        endTurn(actor_);
        closeStep(*this);
    }
}

void PlayTable::record(const Event& event) {
    if (step_.actor == nobody) step_.actor = actor_;
    step_.events.emplace_back(event).click = click_;
}

int PlayTable::draw(const Die& die, FigureId roller) {
    return keyedRoll(die, {.seed = seed_,
                           .round = state.round,
                           .roller = roller,
                           .activation = roller == nobody ? 0 : state[roller].activations,
                           .ordinal = ordinals_[{roller, die.purpose}]++});
}

int PlayTable::roll(const Die& die, FigureId roller) {
    const int ours = draw(die, roller);
    const std::optional<Answer> theirs = answerTo([&]() -> std::optional<Question> {
        const bool theirSide = roller != nobody && state[roller].control == Control::Human;
        if (state.ownDice == OwnDice::None || (state.ownDice == OwnDice::Side && !theirSide)) return std::nullopt;
        if (roller != nobody && outOfSight(setup, state)[roller]) return std::nullopt;
        return Question{.kind = asks::roll,
                        .figure = roller,
                        .subject = std::string(die.purpose),
                        .other = die.about,
                        .options = {{.verb = verbs::roll, .least = 1, .most = die.sides}},
                        .preset = {.verb = verbs::roll, .amount = ours}};
    });
    return theirs ? theirs->amount : ours;
}

bool PlayTable::assuming() const { return next_ < step_.entries.size() && step_.entries[next_].answer.assumed; }

Answer PlayTable::ask(const std::function<Question()>& question) { return *answerTo(question); }

std::optional<Answer> PlayTable::answerTo(const std::function<std::optional<Question>()>& build) {
    for (std::optional<Question> question = build(); question; question = build()) {
        if (presets_) return question->preset;
        std::optional<Answer> answer = takeKept(*question);
        if (!answer) {
            if (next_ == step_.entries.size()) throw Unanswered{std::move(*question)};
            const Entry& entry = step_.entries[next_++];
            if (entry.corrected) {
                applyCorrection(entry);
                continue;
            }
            click_ = entry.click;
            displaced_ = !entry.fits(*question);
            if (displaced_) {
                kept_.push_back(&entry);
                continue;
            }
            answer = entry.answer;
            if (judgements_ != nullptr) judgements_->push_back({*question, entry, state});
        }
        state.answered = true;
        return answer;
    }
    return std::nullopt;
}

std::optional<Answer> PlayTable::takeKept(const Question& question) {
    const auto found = std::ranges::find_if(kept_, [&](const Entry* entry) { return entry->fits(question); });
    if (found == kept_.end()) return std::nullopt;
    Answer answer = (*found)->answer;
    kept_.erase(found);
    return answer;
}

void PlayTable::applyCorrection(const Entry& entry) {
    click_ = entry.click;
    State corrected = *entry.corrected;
    padState(corrected, setup);
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id] != corrected[id]) report(FigureCorrected{id, state[id], corrected[id]});
    }
    const bool lost = actor_ != nobody && state[actor_].alert() &&
                      (!corrected[actor_].alert() || (corrected[actor_].acted && !state[actor_].acted));
    // Copied, not moved, so that the rules' references into the figures stay valid.
    state = corrected;
    markers::turnOverThoseDue(*this);
    if (lost) throw ActorLost{};
}

}  // namespace lonestar

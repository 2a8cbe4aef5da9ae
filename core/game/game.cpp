#include "core/game/game.h"

#include <algorithm>
#include <utility>

#include "core/game/play_table.h"
#include "core/model/input_error.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/deployment_step.h"
#include "core/rules/nerve/call.h"
#include "core/rules/special/standing.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

struct LastTurn {
    int index = none;
    bool corrected = false;  ///< During it or since. A replay would lose that.
};

/// The turn just played, if somebody could have interrupted it.
LastTurn lastInterruptibleTurn(const History& history, const Step& open, const State& state) {
    if (!open.entries.empty() || open.replay) return {};
    bool corrected = false;
    for (int index = open.parent; index > 0;) {
        const StepPtr step = history.step(index);
        corrected = corrected || std::ranges::any_of(step->entries, [](const Entry& entry) {
                        return entry.corrected.has_value() && entry.kind != "sketch";
                    });
        const bool played = step->entries.empty() ? step->replay : step->entries.front().role != EntryRole::Interlude;
        // A turn that only shared the click does not stand in the way of the one before it.
        const bool shared = !step->entries.empty() && step->entries.front().answer.assumed && !step->interruptible;
        if (played && !shared) return {step->interruptible && !state[step->actor].subdued() ? index : none, corrected};
        index = step->parent;
    }
    return {};
}

}  // namespace

Game::Game(SetupPtr setup, std::uint64_t seed, OwnDice ownDice, bool onMap) : seed_(seed) {
    // The first step holds the starting state, so that a save depends on nothing but itself.
    Step start{.closedBy = 0, .after = setup->start};
    start.after.ownDice = ownDice;
    start.after.onMap = onMap;
    history_.addSetup(std::move(setup));
    history_.put(0, std::move(start));
    history_.put(1, Step{.parent = 0});
    openStored(1);
}

Game::Game(std::shared_ptr<Archive> archive, const Bookmark& bookmark)
    : history_(std::move(archive), bookmark.stepCount, bookmark.setupCount),
      seed_(bookmark.seed),
      click_(bookmark.click),
      lastClick_(bookmark.lastClick) {
    openStored(bookmark.openStep);
}

Bookmark Game::bookmark() const {
    return {seed_, click_, lastClick_, openIndex_, history_.stepCount(), history_.setupCount()};
}

void Game::checkAnswer(const Answer& answer) const {
    if (!question_) throw InputError({"game-over", "The game is over."});
    if (const Fault fault = faultIn(*question_, answer)) throw InputError(*fault);
    if (const Fault fault = faultInDeployment(*setup_, *question_, answer)) throw InputError(*fault);
}

Entry Game::entryFor(const Answer& answer) const {
    return {.kind = question_->kind, .figure = question_->figure, .subject = question_->subject, .answer = answer};
}

void Game::answer(const Answer& answer) {
    checkAnswer(answer);
    amendedClick_ = none;
    enter(entryFor(answer));
    while (passUnseenTurn()) {
    }
}

void Game::enter(Entry entry) {
    lastClick_ = ++click_;
    addToClick(std::move(entry));
}

void Game::addToClick(Entry entry) {
    entry.click = click_;
    open_.entries.push_back(std::move(entry));
    runOpenStep();
    playOn();
}

/// Whether the step is finished. With no entries after the end of the game there is nothing to run.
bool Game::runOpenStep() {
    int version = checkpoint_.setupVersion;
    for (const Entry& entry : open_.entries) {
        if (entry.corrected) version = entry.corrected->setupVersion;
    }
    setup_ = history_.setup(version);
    open_.after = checkpoint_;
    open_.closedBy.reset();
    question_.reset();
    askingAgain_ = false;
    if (checkpoint_.outcome && open_.entries.empty()) return false;

    PlayTable table(*setup_, open_, seed_);
    question_ = table.run();
    askingAgain_ = table.displaced();
    if (!question_) open_.closedBy = click_;
    return !question_;
}

/// Stores the open step, which has been run, and plays on to the next question.
void Game::playOn() {
    while (open_.closedBy) {
        checkpoint_ = open_.after;
        history_.put(openIndex_, std::exchange(open_, Step{.parent = openIndex_, .openedBy = click_}));
        ++openIndex_;
        runOpenStep();
    }
    history_.put(openIndex_, {.parent = open_.parent,
                              .openedBy = open_.openedBy,
                              .entries = open_.entries,
                              .replay = open_.replay,
                              .kept = open_.kept});
}

void Game::openStored(int index) {
    const StepPtr stored = history_.step(index);
    const StepPtr parent = history_.step(stored->parent);
    if (!parent->closedBy) throw InputError({"step-unfinished", "The saved game is damaged. A step is unfinished."});
    openIndex_ = index;
    checkpoint_ = parent->after;
    open_ = {.parent = stored->parent, .openedBy = stored->openedBy, .replay = stored->replay, .kept = stored->kept};
    std::ranges::copy_if(stored->entries, std::back_inserter(open_.entries),
                         [&](const Entry& entry) { return entry.click <= click_; });
    // A stored step finishes here only at the start of a game, or when a changed rule no longer asks its question.
    if (runOpenStep()) {
        lastClick_ = click_;
        playOn();
    }
}

void Game::moveCursor(int click) {
    int index = openIndex_;
    while (*history_.step(index - 1)->closedBy > click) --index;
    while (history_.step(index)->closedBy.value_or(click + 1) <= click) ++index;
    // Load before changing anything, since a damaged step throws.
    history_.step(history_.step(index)->parent);
    click_ = click;
    amendedClick_ = none;
    openStored(index);
}

std::optional<Entry> Game::entryOfClick(int click) const {
    if (click < 1 || click > lastClick_) return std::nullopt;
    std::optional<Entry> first;
    for (int index = openIndex_; index > 0; --index) {
        const StepPtr step = history_.step(index);
        for (std::size_t place = step->entries.size(); place-- > 0;) {
            const Entry& entry = step->entries[place];
            // An amended turn may open with a toggle, but is named for its answer.
            if (entry.click == click && (!first || entry.role == EntryRole::Answer)) first = entry;
        }
        if (step->openedBy < click) break;
    }
    return first;
}

std::optional<Entry> Game::undoable() const { return entryOfClick(click_); }
std::optional<Entry> Game::redoable() const { return entryOfClick(click_ + 1); }

void Game::undo() {
    if (click_ == 0) throw InputError({"nothing-to-undo", "There is nothing to undo."});
    moveCursor(click_ - 1);
}

void Game::redo() {
    if (click_ == lastClick_) throw InputError({"nothing-to-redo", "There is nothing to redo."});
    moveCursor(click_ + 1);
}

int Game::interruptibleStep() const {
    const LastTurn turn = lastInterruptibleTurn(history_, open_, state());
    return turn.corrected ? none : turn.index;
}

FigureId Game::interruptible() const {
    const int index = interruptibleStep();
    return index == none ? nobody : history_.step(index)->actor;
}

void Game::interrupt() {
    const auto [index, corrected] = lastInterruptibleTurn(history_, open_, state());
    if (index == none) throw InputError({"nothing-to-interrupt", "There is no move to interrupt."});
    if (corrected) {
        throw InputError({"interrupt-after-correction",
                          "That move cannot be interrupted: a toggle or correction was entered during or after it, and "
                          "the replay would lose it. Undo that first, or mark your figure Ready before the move."});
    }
    const StepPtr turn = history_.step(index);
    const StepPtr start = history_.step(turn->parent);
    lastClick_ = ++click_;
    history_.put(openIndex_++,
                 {.parent = open_.parent,
                  .openedBy = open_.openedBy,
                  .closedBy = click_,
                  .entries = {{.click = click_, .role = EntryRole::Rewind, .kind = "interrupt", .figure = turn->actor}},
                  .after = checkpoint_});
    checkpoint_ = start->after;
    open_ = {.parent = turn->parent, .openedBy = click_, .replay = true, .kept = turn->kept};
    // A chance to interrupt that the player let pass is offered again, and a shot may change where the move ends.
    std::ranges::copy_if(turn->entries, std::back_inserter(open_.kept), [](const Entry& entry) {
        if (entry.kind == asks::sight || entry.kind == asks::arrival) return false;
        return entry.kind != asks::interrupt || !entry.answer.targets.empty();
    });
    runOpenStep();
    playOn();
}

std::vector<StepPtr> Game::recentSteps(int count) const {
    std::vector<StepPtr> steps{std::make_shared<const Step>(open_)};
    for (; count > 0 && steps.back()->parent > 0; --count) steps.push_back(history_.step(steps.back()->parent));
    std::ranges::reverse(steps);
    return steps;
}

std::vector<Event> Game::latestEvents() const {
    std::vector<Event> events;
    StepPtr held;
    for (const Step* step = &open_;; step = held.get()) {
        std::copy_if(step->events.rbegin(), step->events.rend(), std::back_inserter(events),
                     [&](const Event& event) { return event.click == click_; });
        if (step->openedBy < click_ || step->replay || step->parent <= 0) break;
        held = history_.step(step->parent);
    }
    std::ranges::reverse(events);
    return events;
}

Step Game::rehearse(const Answer& answer) const {
    Step rehearsal = open_;
    rehearsal.after = checkpoint_;
    rehearsal.entries.push_back(entryFor(answer));
    PlayTable(*setup_, rehearsal, seed_).run();
    return rehearsal;
}

std::vector<Chance> Game::odds(const Answer& draft) const {
    std::vector<Chance> chances;
    if (!question_ || state().round == 0 || faultIn(*question_, draft)) return chances;
    const Step rehearsal = rehearse(draft);
    preview(*setup_, state(), [&](Table& table) {
        chances = draft.verb == nerve::verbs::call ? nerve::oddsOfCall(table, draft.target())
                                                   : setup_->rules->odds({table, *question_, draft, rehearsal.events});
    });
    return chances;
}

std::vector<special::Fact> Game::facts() const {
    std::vector<special::Fact> facts;
    const bool begun = !state().settingOut && !(question_ && question_->kind == asks::comeOn);
    if (setup_->script && begun) preview(*setup_, state(), [&](Table& table) { facts = special::openFacts(table); });
    return facts;
}

}  // namespace lonestar

#include <algorithm>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <span>

#include "core/game/game.h"
#include "core/game/play_table.h"
#include "core/model/input_error.h"
#include "core/model/scenario.h"
#include "core/rules/special/standing.h"
#include "core/table/events.h"

// The part of Game that assumes answers, lists what an order rests on, and amends it.
namespace lonestar {
namespace {

/// As many orders as the screen shows at a size that can be read from the table.
constexpr int turnsInOneClick = 3;

std::optional<Answer> assumptionFor(const Question& question, const Step& step) {
    if (!question.repeats) return question.assumption;
    const auto last = std::find_if(step.entries.rbegin(), step.entries.rend(), [&](const Entry& entry) {
        return entry.kind == question.kind && entry.figure == question.figure;
    });
    const bool same =
        last != step.entries.rend() && last->answer.verb == question.preset.verb && !faultIn(question, last->answer);
    return same ? std::optional(last->answer) : std::nullopt;
}

/// Who, how far, with what result, or a matter that may be assumed. Of the player's actions only the last is on show.
bool isWorthShowing(const Judgement& judged, int lastAction) {
    const Question& question = judged.question;
    const auto measures = [](const Option& option) { return option.distance || !option.targets.empty(); };
    if (question.kind == asks::proceed || question.kind == asks::activate || judged.state.settingOut) return false;
    if (question.kind == asks::action) {
        return (judged.entry.click >= lastAction || judged.entry.answer.more) &&
               (question.assumption || measures(*question.find(judged.entry.answer)));
    }
    return question.assumption || judged.entry.answer.assumed || question.kind == "result" ||
           std::ranges::any_of(question.options, measures);
}

/// Such a correction can be made again after an amendment.
bool canBeRepeated(const Entry& entry) {
    return entry.kind == "figure" || entry.kind == "sketch" || entry.kind == "terrain";
}

/// The whole of the figure's run, if the question is the way to cover.
std::optional<Travel> runForCover(const Question& question, const std::vector<Event>& events) {
    std::optional<Travel> run;
    for (const Event& event : events) {
        const auto moved = question.kind == asks::cover ? event.as<Moved>() : std::nullopt;
        if (!moved || moved->figure != question.figure || moved->heading != Heading::ToCover) continue;
        const double before = run ? run->inches : 0;
        run = {.inches = before + moved->inches,
               .arrived = moved->arrived,
               .upTo = moved->upTo > 0 ? before + moved->upTo : 0};
    }
    return run;
}

/// Makes on the figures as they are now the changes that the player made on them before.
State correctedAgain(State state, const Entry& correction, const std::vector<StepPtr>& steps) {
    using Members = boost::describe::describe_members<FigureState, boost::describe::mod_public>;
    for (const StepPtr& step : steps) {
        for (const Event& event : step->events) {
            const auto made = event.click == correction.click ? event.as<FigureCorrected>() : std::nullopt;
            if (!made || made->after != (*correction.corrected)[made->figure]) continue;
            boost::mp11::mp_for_each<Members>([&](auto member) {
                if (made->before.*member.pointer != made->after.*member.pointer)
                    state[made->figure].*member.pointer = made->after.*member.pointer;
            });
        }
    }
    return state;
}

/// What was entered before the answer that is amended, and what of the rest still holds.
struct Entries {
    std::vector<Entry> earlier;
    std::vector<Entry> later;
    std::vector<std::pair<FigureId, Cover>> covers;  ///< To be set just before it.
};

/// Whether a later answer of the same turn still holds. What followed from one target or range does not from another.
bool outlasts(const Entry& entry, const std::vector<Judgement>& all, const Amend& amend) {
    const Entry& amended = all[amend.judgement].entry;
    const bool measured = entry.kind == asks::range || entry.kind == asks::sight;
    if (entry.answer.assumed || entry.kind == asks::action || entry.kind == asks::roll || entry.kind == asks::cover ||
        entry.kind == asks::edge || (measured && entry.figure != amended.figure))
        return true;
    // His word is still better than an assumption.
    const auto judged = std::ranges::find(all, entry, &Judgement::entry);
    const bool wouldBeAssumed = judged != all.end() && judged->question.assumption && !measured;
    return amend.answer.targets == amended.answer.targets &&
           (amend.answer.distance == amended.answer.distance || wouldBeAssumed);
}

Entries splitAt(const std::vector<StepPtr>& steps, const std::vector<Judgement>& all, const Amend& amend) {
    const Judgement& judged = all[amend.judgement];
    Entries split;
    int answers = 0;
    for (const StepPtr& step : steps) {
        bool sameTurn = false;
        for (auto entry = step->entries.begin(); entry != step->entries.end(); ++entry) {
            if (entry->click < judged.entry.click) continue;
            const bool answer = entry->role == EntryRole::Answer;
            if (answers <= judged.ordinal) {
                sameTurn = answer && ++answers > judged.ordinal;
                if (!sameTurn) split.earlier.push_back(*entry);
                continue;
            }
            const Entry* next = sameTurn && entry + 1 != step->entries.end() ? &entry[1] : nullptr;
            const bool his = next != nullptr && next->role == EntryRole::Answer && next->figure == judged.entry.figure;
            // His shot may now come without the question at which its target's cover was amended.
            if (his && entry->kind == "figure" && next->click == entry->click && entry->figure != next->figure) {
                split.covers.emplace_back(entry->figure, (*entry->corrected)[entry->figure].cover);
                if (entry->figure == amend.covered) continue;
            }
            if (!answer || !sameTurn || outlasts(*entry, all, amend)) split.later.push_back(*entry);
        }
    }
    if (amend.covered != nobody) split.covers.emplace_back(amend.covered, amend.cover);
    return split;
}

}  // namespace

void Game::resolve(const Answer& answer) {
    Answer said = answer;
    said.assumed = false;
    this->answer(said);
    while (assumeNext()) {
    }
}

bool Game::assumeNext() {
    if (passUnseenTurn()) return true;
    std::optional<Answer> assumed = question_ ? assumptionFor(*question_, open_) : std::nullopt;
    if (!assumed || faultIn(*question_, *assumed) || (open_.entries.empty() && turnsInClick() >= turnsInOneClick))
        return false;
    // His move may have made a fact true, which he must be able to say before the next figure acts.
    const auto isHisMove = [&](const Event& event) {
        const auto moved = event.as<Moved>();
        return moved && state()[moved->figure].control == Control::Human;
    };
    if (open_.entries.empty() && !state().onMap && !facts().empty() && std::ranges::any_of(latestEvents(), isHisMove))
        return false;
    assumed->assumed = true;
    addToClick(entryFor(*assumed));
    return true;
}

int Game::turnsInClick() const {
    int turns = 0;
    for (const StepPtr& step : stepsSince(click_)) {
        if (step->entries.empty() || step->entries.front().role == EntryRole::Interlude) continue;
        turns += std::max(1, static_cast<int>(std::ranges::count(step->events, TurnBegan::kind, &Event::kind)));
    }
    return turns;
}

std::vector<StepPtr> Game::stepsSince(int click) const {
    std::vector<StepPtr> steps{std::make_shared<const Step>(open_)};
    while (steps.back()->openedBy >= click && !steps.back()->replay && steps.back()->parent > 0)
        steps.push_back(history_.step(steps.back()->parent));
    std::ranges::reverse(steps);
    return steps;
}

/// Dice apart. 0 if a correction has followed that cannot be repeated.
int Game::lastAnsweringClick() const {
    constexpr int mostCorrections = 30;
    for (int click = click_; click > std::max(0, click_ - mostCorrections); --click) {
        const std::optional<Entry> entry = entryOfClick(click);
        if (entry && entry->role == EntryRole::Answer && entry->kind != asks::roll) return click;
        if (!entry || (entry->role != EntryRole::Answer && !canBeRepeated(*entry))) break;
    }
    return 0;
}

std::vector<Judgement> Game::judgements() const {
    std::vector<Judgement> judged;
    const int click = lastAnsweringClick();
    if (click == 0) return judged;
    for (const StepPtr& step : stepsSince(click)) {
        const bool figuresOnly = std::ranges::all_of(
            step->entries, [](const Entry& entry) { return !entry.corrected || canBeRepeated(entry); });
        if (step->entries.empty() || step->entries.front().role == EntryRole::Interlude) continue;
        Step again{.openedBy = step->openedBy, .entries = step->entries, .replay = step->replay, .kept = step->kept};
        again.after = history_.step(step->parent)->after;
        const SetupPtr setup = history_.setup(step->after.setupVersion);
        PlayTable table(*setup, again, seed_);
        const std::size_t first = judged.size();
        table.noteAnswersIn(judged);
        table.run();
        for (Judgement& each : std::span(judged).subspan(first)) each.run = runForCover(each.question, again.events);
        if (!figuresOnly) std::erase_if(judged, [&](const Judgement& each) { return each.entry.click != click; });
    }
    for (std::size_t index = 1; index < judged.size(); ++index) {
        if (judged[index].entry.click == judged[index - 1].entry.click)
            judged[index].ordinal = judged[index - 1].ordinal + 1;
    }
    int lastAction = 0;
    for (const Judgement& each : judged) {
        if (each.question.kind == asks::action && !each.entry.answer.assumed) lastAction = each.entry.click;
    }
    std::erase_if(judged, [&](const Judgement& each) { return !isWorthShowing(each, lastAction); });
    return judged;
}

void Game::amend(const Amend& amend) {
    const std::vector<Judgement> all = judgements();
    if (amend.judgement < 0 || amend.judgement >= std::ssize(all) || amend.covered < nobody ||
        amend.covered >= all[amend.judgement].state.count()) {
        throw InputError({"no-such-item", "That is not in the game."});
    }
    const Judgement& judged = all[amend.judgement];
    if (const Fault fault = faultIn(judged.question, amend.answer)) throw InputError(*fault);
    const int click = judged.entry.click;
    const std::vector<StepPtr> steps = stepsSince(click);
    Entries entries = splitAt(steps, all, amend);
    // On a copy, since a toggle may be refused in the new state of things.
    Game amended = *this;
    amended.moveCursor(click - 1);
    amended.lastClick_ = ++amended.click_;
    for (const Entry& entry : entries.earlier) amended.addToClick(entry);
    State covered = amended.state();
    for (const auto& [figure, cover] : entries.covers) covered[figure].cover = cover;
    if (covered != amended.state()) amended.addToClick(amended.correctionTo(std::move(covered), amended.setup_));
    // To mend the cover is not to vouch for an assumed range.
    Answer said = amend.answer;
    said.assumed =
        judged.entry.answer.assumed && amend.covered != nobody && said.distance == judged.entry.answer.distance;
    if (amended.question_ && judged.entry.fits(*amended.question_)) amended.addToClick(amended.entryFor(said));
    amended.answerAgain(std::move(entries.later), steps);
    amended.amendedClick_ = click;
    *this = std::move(amended);
}

void Game::answerAgain(std::vector<Entry> later, const std::vector<StepPtr>& steps) {
    for (int click = click_;;) {
        const auto correction =
            std::ranges::find_if(later, [](const Entry& entry) { return entry.corrected.has_value(); });
        const auto fitting =
            std::ranges::find_if(later, [&](const Entry& entry) { return question_ && entry.fits(*question_); });
        if (fitting == later.end() && assumeNext()) continue;
        // A correction comes before the answer that it came before.
        const auto next = std::min(correction, fitting);
        if (next == later.end()) return;
        const Entry entry = *next;
        later.erase(next);
        if (entry.answer.assumed) {
            assumeNext();
        } else if (entry.kind == "sketch") {
            sketch(entry.figure, (*entry.corrected)[entry.figure].at);
        } else if (entry.kind == "terrain") {
            addTerrain(history_.setup(entry.corrected->setupVersion)->scenario->terrain.back());
        } else if (const State again = entry.corrected ? correctedAgain(state(), entry, steps) : State();
                   !entry.corrected || again != state()) {
            if (std::exchange(click, entry.click) != entry.click) lastClick_ = ++click_;
            addToClick(entry.corrected ? correctionTo(again, setup_) : entry);
        }
    }
}

}  // namespace lonestar

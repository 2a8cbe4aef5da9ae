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
    if (question.kind == asks::proceed || question.kind == asks::activate) return false;
    if (question.kind == asks::action) {
        return judged.entry.click >= lastAction &&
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

/// Makes on the figure as it is now the changes that the player made on it before.
void correctAgain(FigureState& figure, const FigureCorrected& earlier) {
    using Members = boost::describe::describe_members<FigureState, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>([&](auto member) {
        if (earlier.before.*member.pointer != earlier.after.*member.pointer)
            figure.*member.pointer = earlier.after.*member.pointer;
    });
}

std::vector<FigureCorrected> correctionsOfClick(const std::vector<StepPtr>& steps, int click) {
    std::vector<FigureCorrected> found;
    for (const StepPtr& step : steps) {
        for (const Event& event : step->events) {
            if (event.click == click && event.kind == FigureCorrected::kind)
                found.push_back(*event.as<FigureCorrected>());
        }
    }
    return found;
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
    std::vector<Entry> earlier;
    std::vector<Entry> later;
    int answers = 0;
    for (const StepPtr& step : steps) {
        bool aboutAnother = false;
        for (const Entry& entry : step->entries) {
            if (entry.click < click) continue;
            const bool before = answers <= judged.ordinal;
            answers += entry.role == EntryRole::Answer ? 1 : 0;
            // What he said of one target in that turn does not hold of another.
            const bool stale = aboutAnother && entry.role == EntryRole::Answer && entry.kind != asks::action &&
                               entry.kind != asks::roll;
            if (before) earlier.push_back(entry);
            if (!before && !stale && !entry.answer.assumed) later.push_back(entry);
            aboutAnother |= before && answers > judged.ordinal && amend.answer.targets != entry.answer.targets;
        }
    }
    // On a copy, since a toggle may be refused in the new state of things.
    Game amended = *this;
    amended.moveCursor(click - 1);
    amended.lastClick_ = ++amended.click_;
    for (std::size_t index = 0; index + 1 < earlier.size(); ++index) amended.addToClick(earlier[index]);
    const auto amendsCover = [&](const Entry& entry) { return entry.corrected && entry.click == click; };
    std::erase_if(later, [&](const Entry& entry) { return amendsCover(entry) && entry.figure == amend.covered; });
    State covered = amended.state();
    for (const Entry& entry : later) {
        if (amendsCover(entry)) covered[entry.figure].cover = (*entry.corrected)[entry.figure].cover;
    }
    if (amend.covered != nobody) covered[amend.covered].cover = amend.cover;
    if (covered != amended.state()) amended.addToClick(amended.correctionTo(std::move(covered), amended.setup_));
    // To mend the cover is not to vouch for an assumed range.
    Answer said = amend.answer;
    said.assumed =
        judged.entry.answer.assumed && amend.covered != nobody && said.distance == judged.entry.answer.distance;
    if (amended.question_ && judged.entry.fits(*amended.question_)) amended.addToClick(amended.entryFor(said));
    amended.answerAgain(std::move(later), steps);
    *this = std::move(amended);
}

void Game::answerAgain(std::vector<Entry> later, const std::vector<StepPtr>& steps) {
    const int amended = click_;
    for (int click = click_;;) {
        const auto correction =
            std::ranges::find_if(later, [](const Entry& entry) { return entry.corrected.has_value(); });
        const auto fitting = std::find_if(later.begin(), correction,
                                          [&](const Entry& entry) { return question_ && entry.fits(*question_); });
        if (fitting != correction) {
            std::exchange(click, fitting->click) == fitting->click ? addToClick(*fitting) : enter(*fitting);
            later.erase(fitting);
        } else if (correction != later.end() && correction->click == amended) {
            // A cover that was amended further on in this click, which a move may have cleared again.
            State covered = state();
            covered[correction->figure].cover = (*correction->corrected)[correction->figure].cover;
            if (covered != state()) addToClick(correctionTo(std::move(covered), setup_));
            later.erase(correction);
        } else if (assumeNext()) {
            continue;
        } else if (correction == later.end()) {
            return;
        } else {
            const std::vector<FigureCorrected> changes = correctionsOfClick(steps, correction->click);
            if (correction->kind == "sketch") {
                sketch(correction->figure, (*correction->corrected)[correction->figure].at);
            } else if (correction->kind == "terrain") {
                addTerrain(history_.setup(correction->corrected->setupVersion)->scenario->terrain.back());
            } else {
                correct([&](State& state) {
                    for (const FigureCorrected& change : changes) correctAgain(state[change.figure], change);
                });
            }
            later.erase(later.begin(), correction + 1);
        }
    }
}

}  // namespace lonestar

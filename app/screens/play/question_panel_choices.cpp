#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/files/document.h"
#include "app/screens/play/choice_row.h"
#include "app/screens/play/question_panel.h"
#include "app/words/actions.h"
#include "app/words/names.h"
#include "core/table/names.h"

// The part of QuestionPanel that makes its buttons.
namespace lonestar {
namespace {

constexpr int targetButtons = 4;
constexpr int mostFacesShown = 20;
/// More would crowd the large button.
constexpr int mostPasses = 2;

int fieldlessOptions(const Question& question) {
    return static_cast<int>(std::ssize(question.options) - std::ranges::count_if(question.options, hasFields));
}

}  // namespace

/// An action has its key for ever. Other options are numbered as they come.
QChar QuestionPanel::keyOf(int index) const {
    if (isOwnTurn()) return habitOf(draft_.question().options[index]).key;
    const int number = index + (index < draft_.presetIndex() ? 1 : 0);
    return buttonForEachOption() && index != draft_.presetIndex() && number <= 9 ? QChar(u'0' + number) : QChar();
}

Choice QuestionPanel::choiceFor(int index) {
    const Option& option = draft_.question().options[index];
    const OptionText text = textOf(option);
    return {.label = text.label,
            .note = option.cost > 0 ? tr("%1 AP").arg(option.cost) : QString(),
            .key = keyOf(index).isNull() ? QString() : keyOf(index),
            .keyWorks = !hasNumbers(draft_.option()) || (isOwnTurn() && draft_.untouched()),
            .hint = option.byTargets && isOwnTurn() && !draft_.state().onMap
                        ? tr("%1 A right-click on his strip says the same at once.").arg(text.hint)
                        : text.hint,
            .chosen = index == draft_.optionIndex() && !wouldWasteTurn(),
            .choose = [this, index] { chooseOption(index); }};
}

std::vector<Choice> QuestionPanel::optionChoices() {
    using Kind = ActionHabit::Kind;
    const Question& question = draft_.question();
    const bool passesBeneath =
        !buttonForEachOption() && fieldlessOptions(question) <= mostPasses && !draft_.state().onMap;
    std::vector<Choice> choices;
    for (int index = 0; index < std::ssize(question.options) && question.options.size() > 1; ++index) {
        const Option& option = question.options[index];
        const Kind kind = isOwnTurn() ? habitOf(option).kind : Kind::Usual;
        const bool onStrips =
            draft_.hasStrips(option) && (!isOwnTurn() || (kind == Kind::Result && draft_.shownIndex() != none &&
                                                          habitOf(question.options[draft_.shownIndex()]).kind == kind));
        const bool named = !buttonForEachOption() && !option.targets.empty();
        if ((index == draft_.presetIndex() && presetIsAPass()) || kind == Kind::Typed || onStrips || named ||
            option.ends || (passesBeneath && !hasFields(option))) {
            continue;
        }
        Choice& choice = choices.emplace_back(choiceFor(index));
        choice.overflow = !choice.chosen && (kind == Kind::Rare || (kind == Kind::Blow && !draft_.mayStrike(option)));
    }
    if (isOwnTurn()) {
        std::ranges::stable_sort(choices, {},
                                 [](const Choice& choice) { return std::pair(choice.key.isEmpty(), choice.key); });
        // A menu of one saves no room.
        if (std::ranges::count_if(choices, &Choice::overflow) == 1 || choices.size() <= 3) {
            for (Choice& choice : choices) choice.overflow = false;
        }
    }
    const bool strips = draft_.shownIndex() != none && isOwnTurn();
    if (strips && question.options[draft_.shownIndex()].mostTargets > 1)
        choices.push_back(severalChoice(draft_.shownIndex()));
    if (strips_.folded > 0) {
        choices.push_back(
            {.label = tr("Other targets (%1)").arg(strips_.folded), .overflow = isOwnTurn(), .choose = [this] {
                 unfolded_ = true;
                 showDraft();
             }});
    }
    return choices;
}

/// Beside the large button: what needs nothing filled in, and a tie.
std::vector<Choice> QuestionPanel::passChoices() {
    const Question& question = draft_.question();
    std::vector<Choice> choices;
    if (amending())
        choices.push_back({.label = tr("Leave it"), .key = tr("Esc"), .choose = [this] { stopAmending(); }});
    const bool beneath = !buttonForEachOption() && fieldlessOptions(question) <= mostPasses && !draft_.state().onMap;
    for (int index = 0; index < std::ssize(question.options) && question.options.size() > 1; ++index) {
        const bool pass = index == draft_.presetIndex() && presetIsAPass();
        const bool onButton = index == draft_.optionIndex() && !wouldWasteTurn();
        if (pass ? !onButton || (isOwnTurn() && !amending())
                 : beneath && !hasFields(question.options[index]) && !onButton)
            choices.push_back(choiceFor(index));
    }
    const Option& first = question.options.front();
    if (question.kind == asks::range && first.mostTargets > 1) choices.push_back(severalChoice(0));
    return choices;
}

Choice QuestionPanel::severalChoice(int optionIndex) {
    const Option& option = draft_.question().options[optionIndex];
    const bool tie = draft_.question().kind == asks::range;
    const QString hint =
        tie ? tr("Two or more are equally near: click their names, and then the distance. Or drag from "
                 "one’s strip to the other’s.")
            : tr("Choose up to %1 targets.").arg(option.mostTargets);
    return {.label = tie ? tr("Tie") : tr("Several"),
            .hint = hint,
            .chosen = several_ && optionIndex == draft_.optionIndex(),
            .choose = [this, optionIndex] {
                if (optionIndex != draft_.optionIndex()) draft_.chooseOption(optionIndex);
                several_ = !several_;
                if (!several_ && !draft_.answer().targets.empty()) draft_.chooseTarget(draft_.answer().target());
                draftChosen();
            }};
}

/// For an option whose targets have no strips.
std::vector<Choice> QuestionPanel::targetChoices() {
    const PlayerView& game = document_.view();
    const int optionIndex = buttonForEachOption() ? draft_.optionIndex() : 0;
    const Option& option = draft_.question().options[optionIndex];
    std::vector<Choice> choices;
    if (draft_.hasStrips(option)) return choices;
    const std::vector<FigureId> targets = draft_.targetsOf(option);
    const bool atOnce = !draft_.state().onMap && !hasNumbers(option) && option.mostTargets == 1;
    const int buttons = draft_.state().onMap ? targetButtons : 3 * targetButtons;
    for (int rank = 0; const FigureId figure : targets) {
        const bool chosen =
            optionIndex == draft_.optionIndex() && std::ranges::count(draft_.answer().targets, figure) > 0;
        choices.push_back({.label = labelOf(game.setup(), figure),
                           .side = theme::sideColour(game.setup(), game.state()[figure].side),
                           .chosen = chosen,
                           .overflow = rank++ >= buttons && !chosen && std::ssize(targets) > buttons + 1,
                           .choose = [this, optionIndex, figure, atOnce] {
                               if (atOnce && isSecondPress()) return;
                               if (optionIndex != draft_.optionIndex()) draft_.chooseOption(optionIndex);
                               draft_.chooseTarget(figure, several_);
                               atOnce ? give(draft_.answer()) : draftChosen();
                           }});
    }
    if (option.mostTargets > 1 && targets.size() > 1) choices.push_back(severalChoice(optionIndex));
    return choices;
}

/// For a die or any other small number that is all there is to say.
std::vector<Choice> QuestionPanel::faceChoices() {
    std::vector<Choice> faces;
    const Option& die = draft_.option();
    if (die.most == 0 || die.most > mostFacesShown || !die.targets.empty() || die.ends || die.point || die.distance)
        return faces;
    for (int face = die.least; face <= die.most; ++face) {
        faces.push_back({.label = QString::number(face), .choose = [this, face] {
                             if (isSecondPress()) return;
                             draft_.setAmount(face);
                             give(draft_.answer());
                         }});
    }
    return faces;
}

}  // namespace lonestar

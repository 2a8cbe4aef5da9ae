#include "app/screens/play/question_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <algorithm>
#include <utility>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/answer_fields.h"
#include "app/screens/play/choice_row.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/snug_scroll_area.h"
#include "app/words/answer_remarks.h"
#include "app/words/narrator.h"
#include "core/referee/estimates.h"
#include "core/rules/deployment_step.h"
#include "core/table/names.h"

namespace lonestar {

QuestionPanel::QuestionPanel(Document& document, QWidget* parent)
    : Panel({}, parent),
      document_(document),
      title_((new Label({}, theme::Font::Title))->wrapped()),
      points_(new Label({}, theme::Font::Heading, &theme::Colours::accent)),
      hint_(noteLabel()),
      moveBoard_(new StripBoard("moves")),
      options_(new ChoiceRow),
      board_(new StripBoard("strips")),
      targets_(new ChoiceRow),
      fields_(new AnswerFields(draft_, *this)),
      remarks_(noteLabel()),
      more_(new Chip(tr("Keep shots for another target"))),
      passes_(new ChoiceRow(ChoiceRow::Lines::One)),
      confirm_((new PrimaryButton)->large()) {
    setHighlighted(true);
    confirm_->setObjectName("confirm");
    // The large button gives way, since its words repeat the form.
    confirm_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    passes_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    more_->setToolTip(
        tr("All of a turn’s shots are declared before any is rolled. With this on, these wait while you "
           "declare more, at another target or with another weapon."));
    details_ = rowOf({{targets_, 1, Qt::AlignBottom}});
    foot_ = rowOf({{passes_, 0, Qt::AlignBottom}, {confirm_, 1, Qt::AlignBottom}});
    auto* form = new QWidget;
    columnIn(form, {hint_, moveBoard_, options_, board_, details_, rowOf({{remarks_, 1}, more_})}, 5);
    column()->setContentsMargins(18, 6, 18, 10);
    column()->setSpacing(5);
    scroll_ = new SnugScrollArea(form);
    addTo(column(), {rowOf({{title_, 1}, {points_, 0, Qt::AlignTop}}), scroll_, foot_});
    details_->addWidget(fields_, 0, Qt::AlignBottom);

    connect(confirm_, &QPushButton::clicked, this, &QuestionPanel::confirm);
    connect(more_, &QPushButton::clicked, this, [this](bool more) {
        draft_.setMore(more);
        showOdds();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (draftSelectedModel()) showDraft();
    });
    connect(fields_, &AnswerFields::edited, this, [this] {
        sinceAnswer_.invalidate();
        showStrips();
        showOdds();
    });
    connectStrips();
}

void QuestionPanel::refresh() {
    const PlayerView& game = document_.view();
    if (std::exchange(amend_, {}).judgement != none) draft_ = {};
    if (!game.question()) return;
    compact_ = false;
    Question question = *game.question();
    // Figures are set out by dragging, so the form only ends the step.
    if (question.kind == asks::deploy) question.options = {*question.find(question.preset)};
    if (draft_.fits(question, game.state())) {
        draft_.follow(game.state());
    } else {
        startDraft({std::move(question), game.setup(), game.state()});
        if (draft_.question().kind == asks::interrupt) document_.select(draft_.question().figure);
        draftSelectedModel();
    }
    showQuestion();
}

void QuestionPanel::amend(int judgement) {
    const Judgement judged = document_.view().judgements().at(judgement);
    amend_ = {judgement};
    startDraft({judged.question, document_.view().setup(), judged.state, judged.entry.answer});
    sinceAnswer_.invalidate();
    showQuestion();
}

void QuestionPanel::stopAmending() {
    refresh();
    Q_EMIT amendingEnded();
}

void QuestionPanel::startDraft(AnswerDraft draft) {
    draft_ = std::move(draft);
    unfolded_ = false;
    // Several that are offered together are edited as a group.
    several_ = draft_.answer().targets.size() > 1 && draft_.question().kind != asks::range;
}

void QuestionPanel::showQuestion() {
    const Question& question = draft_.question();
    prompt_ = promptFor(question, document_.view().setup(), draft_.state(), playersUnits());
    title_->setText(amending() ? tr("Amend. %1").arg(prompt_.title) : prompt_.title);
    setAccessibleName(title_->text());
    points_->setVisible(question.points != none);
    points_->setText(tr("%1 AP left").arg(question.points));
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    showDraft();
    if (hadFocus) focusForm();
}

// Beside the map the column is too narrow for the numbers to share a row with the button.
void QuestionPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool beneath = width() >= std::min(theme::scaled(560), 660);
    if ((foot_->indexOf(fields_) >= 0) == beneath) return;
    (beneath ? details_ : foot_)->removeWidget(fields_);
    (beneath ? foot_ : details_)->insertWidget(1, fields_, 0, Qt::AlignBottom);
}

/// Where the player chooses who acts, the figure that is selected is his choice. Whether that changed the draft.
bool QuestionPanel::draftSelectedModel() {
    const FigureId model = document_.selected();
    const Question& question = draft_.question();
    if (question.kind != asks::activate || draft_.answer().target() == model ||
        std::ranges::count(question.options.front().targets, model) == 0) {
        return false;
    }
    if (draft_.optionIndex() != 0) draft_.chooseOption(0);
    draft_.chooseTarget(model);
    return true;
}

void QuestionPanel::showDraft() {
    const bool onPreset = draft_.optionIndex() == draft_.presetIndex();
    hint_->setText(prompt_.hint);
    hint_->setVisible(!prompt_.hint.isEmpty() && (onPreset || draft_.untouched() || !buttonForEachOption()));
    confirm_->setQuiet(presetIsAPass() && onPreset && isOwnTurn());
    showStrips();
    std::vector<Choice> targets = faceChoices();
    const int height = targets.empty() && !buttonForEachOption() ? 38 : 32;
    if (targets.empty()) targets = targetChoices();
    std::vector<Choice> options = optionChoices();
    std::vector<Choice> passes = passChoices();
    // Beside the miniatures the strips need the height, and the last row has width to spare.
    if (!draft_.state().onMap) {
        std::ranges::copy_if(options, std::back_inserter(passes), &Choice::overflow);
        std::erase_if(options, [](const Choice& choice) { return choice.overflow; });
    }
    options_->setChoices(std::move(options), 28, tr("More…"));
    targets_->setChoices(std::move(targets), height, tr("Others…"));
    passes_->setChoices(std::move(passes), 50, tr("More…"));
    fields_->present(textOf(draft_.option()).amount);
    showOdds();
}

void QuestionPanel::showOdds() {
    Q_EMIT amountShown(draft_.answer().amount);
    const Option& option = draft_.option();
    // With every shot declared, there is nothing left to keep.
    const bool mayKeep =
        option.more && (draft_.answer().amount < option.most || option.most * option.cost < draft_.question().points);
    if (!mayKeep) draft_.setMore(false);
    more_->setChecked(draft_.answer().more);
    more_->setVisible(mayKeep);

    const QString objection = objectionTo(draft_.answer(), option, playersUnits());
    QStringList remarks{objection};
    if (objection.isEmpty()) {
        remarks = amending() ? QStringList{tr("The turn is played again with the same dice.")}
                             : remarksOn(draft_.answer(), option, document_.view(), playersUnits());
    }
    if (remarks.isEmpty() && (hint_->isHidden() || !presetIsAPass()) && !wouldWasteTurn())
        remarks << textOf(option).hint;
    confirm_->setText(withoutMnemonic(confirmText()));
    confirm_->setEnabled(objection.isEmpty() && !wouldWasteTurn());
    confirm_->setKeyHint(confirm_->isEnabled() ? tr("Enter") : QString());
    remarks_->setTone(objection.isEmpty() ? &theme::Colours::muted : &theme::Colours::accent);
    remarks_->setText(remarks.join("   "));
    // The strips above must not jump as it comes and goes.
    const bool steady = isOwnTurn() && !strips_.strips.empty();
    remarks_->setMinimumHeight(steady ? more_->sizeHint().height() : 0);
    remarks_->setVisible(steady || !remarks_->text().isEmpty());
}

QString QuestionPanel::confirmText() const {
    const Answer& answer = draft_.answer();
    const Option& option = draft_.option();
    const Units units = playersUnits();
    if (wouldWasteTurn()) return tr("Choose an action");
    const QString label = textOf(option).label;
    if (answer.ending) {
        return tr("Move %1, ending %2")
            .arg(units.way(option.pace * std::max(1, answer.amount)), coverPhrase(*answer.ending));
    }
    if (draft_.state().onMap) return buttonForEachOption() ? label : prompt_.button;
    if (answer.targets.size() != 1 || !option.distance) {
        if (option.distance && answer.targets.empty()) return tr("%1, %2").arg(label, units.distance(answer.distance));
        const bool oneOfSeveral = !hasFields(option) && draft_.question().options.size() > 1;
        return buttonForEachOption() || oneOfSeveral ? label : prompt_.button;
    }
    const FigureId figure = draft_.question().figure;
    const bool again = isOwnTurn() && draft_.untouched() && draft_.state()[figure].fired &&
                       draft_.state()[figure].target == answer.target() && !hasActed();
    const QString text =
        again ? tr("Same again: %1, %2") : (isOwnTurn() && !option.byTargets ? tr("At %1, %2") : tr("Resolve: %1, %2"));
    return text.arg(labelOf(document_.view().setup(), answer.target()), units.distance(answer.distance));
}

bool QuestionPanel::wouldWasteTurn() const {
    const Question& question = draft_.question();
    if (!isOwnTurn() || !draft_.untouched() || draft_.optionIndex() != draft_.presetIndex() || amending()) return false;
    // One who is already under way, aiming or fighting carries on, and one who can pay for nothing has no choice.
    const bool carriesOn = !question.subject.empty() && question.find({verbs::move}) == nullptr &&
                           question.options.front().verb != "actions";
    return !carriesOn && !question.assumption && question.options.size() > 1 && !hasActed();
}

bool QuestionPanel::hasActed() const {
    const Question& question = draft_.question();
    return std::ranges::any_of(document_.view().recentSteps(0).back()->entries, [&](const Entry& entry) {
        return entry.kind == question.kind && entry.figure == question.figure && entry.subject == question.subject;
    });
}

OptionText QuestionPanel::textOf(const Option& option) const {
    return textFor(draft_.question(), option, document_.view().setup(), playersUnits());
}

bool QuestionPanel::presetIsAPass() const {
    return buttonForEachOption() && !hasFields(draft_.question().options[draft_.presetIndex()]);
}

void QuestionPanel::chooseOption(int index) {
    const bool atOnce = !hasFields(draft_.question().options[index]) && !draft_.question().options[index].ends;
    if (atOnce && isSecondPress()) return;
    draft_.chooseOption(index);
    several_ = draft_.answer().targets.size() > 1 && isOwnTurn();
    atOnce ? give(draft_.answer()) : draftChosen();
}

void QuestionPanel::draftChosen() {
    sinceAnswer_.invalidate();
    showDraft();
    settleLayouts();
    // With large text the form may not fit, and its end is what the player needs now.
    if (hasFields(draft_.option()) && !draft_.option().ends) scroll_->ensureVisible(0, scroll_->widget()->height());
    focusForm();
    // The target's sheet has the toggles that the player may want next.
    document_.select(draft_.question().kind == asks::interrupt ? draft_.question().figure : draft_.answer().target());
    if (draft_.state().onMap && !amending()) Q_EMIT optionChosen(draft_.option());
}

bool QuestionPanel::isSecondPress() const {
    return sinceAnswer_.isValid() && sinceAnswer_.elapsed() < QApplication::doubleClickInterval();
}

void QuestionPanel::confirm() {
    if (isSecondPress() || (!document_.view().question() && !amending()) || wouldWasteTurn()) return;
    if (const QString objection = fields_->finishTyping(); !objection.isEmpty()) {
        Q_EMIT document_.refused(objection);
        return focusForm();
    }
    give(draft_.answer());
}

void QuestionPanel::give(const Answer& answer) {
    if (!objectionTo(answer, *draft_.question().find(answer), playersUnits()).isEmpty()) return draftChosen();
    Amend amend = amend_;
    amend.answer = answer;
    const Command command = amending() ? Command(amend) : Resolve{answer};
    AnswerDraft given = std::exchange(draft_, {});  // The next question may look the same, and starts afresh.
    if (document_.apply(command)) {
        sinceAnswer_.start();
    } else {
        draft_ = std::move(given);
        showDraft();
    }
    if (document_.view().question()) focusForm();
}

void QuestionPanel::focusForm() {
    if (isHidden()) return;
    if ((isOwnTurn() && draft_.untouched()) || !fields_->focusFirst())
        confirm_->isEnabled() ? confirm_->setFocus() : setFocus();
}

// The key or click that brought this screen up must not answer its first question too.
void QuestionPanel::showEvent(QShowEvent* /*event*/) {
    if (!amending()) sinceAnswer_.start();
}

}  // namespace lonestar

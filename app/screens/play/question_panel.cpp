#include "app/screens/play/question_panel.h"

#include <QApplication>
#include <QKeyEvent>
#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/answer_fields.h"
#include "app/screens/play/choice_row.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/distance_spin_box.h"
#include "app/widgets/label.h"
#include "app/widgets/snug_scroll_area.h"
#include "app/words/answer_remarks.h"
#include "app/words/narrator.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

/// In 7-1/2 the two signs are not the keys for the previous target and for undo. On the keypad they always are.
bool isPartOfAFraction(const QKeyEvent& key, const QObject* field) {
    const auto* distance = qobject_cast<const DistanceSpinBox*>(field);
    return (key.key() == Qt::Key_Slash || key.key() == Qt::Key_Minus) &&
           !key.modifiers().testFlag(Qt::KeypadModifier) && distance != nullptr && distance->isBeingTyped();
}

constexpr int targetsInView = 4;
constexpr int mostFacesShown = 20;

}  // namespace

QuestionPanel::QuestionPanel(Document& document, QWidget* parent)
    : Panel({}, parent),
      document_(document),
      title_((new Label({}, theme::Font::Title))->wrapped()),
      points_(new Label({}, theme::Font::Heading, &theme::Colours::accent)),
      hint_(noteLabel()),
      options_(new ChoiceRow),
      targets_(new ChoiceRow),
      fields_(new AnswerFields(draft_, *this)),
      remarks_(noteLabel()),
      more_(new Chip(tr("More to declare"))),
      pass_(new QPushButton),
      confirm_((new PrimaryButton)->large()) {
    setHighlighted(true);
    confirm_->setObjectName("confirm");
    confirm_->setKeyHint(tr("Enter"));
    pass_->setFocusPolicy(Qt::TabFocus);
    pass_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    more_->setToolTip(
        tr("All of a turn’s shots are declared before any is rolled. Turn this on to add another target or weapon."));
    auto* details = rowOf({{targets_, 1, Qt::AlignBottom}, {fields_, 0, Qt::AlignBottom}});
    auto* remarks = rowOf({{remarks_, 1}, more_});
    auto* form = new QWidget;
    columnIn(form, {hint_, options_, details, remarks}, 6);
    column()->setContentsMargins(18, 8, 18, 12);
    scroll_ = new SnugScrollArea(form);
    addTo(column(), {rowOf({{title_, 1}, {points_, 0, Qt::AlignTop}}), scroll_, rowOf({pass_, {confirm_, 1}})});

    connect(confirm_, &QPushButton::clicked, this, &QuestionPanel::confirm);
    connect(pass_, &QPushButton::clicked, this, [this] { chooseOption(draft_.presetIndex()); });
    connect(more_, &QPushButton::clicked, this, [this](bool more) { draft_.setMore(more); });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (draftSelectedModel()) showDraft();
    });
    connect(fields_, &AnswerFields::edited, this, [this] {
        sinceAnswer_.invalidate();
        showOdds();
    });
}

void QuestionPanel::refresh() {
    const PlayerView& game = document_.view();
    if (!game.question()) return;
    const bool same = draft_.fits(*game.question(), game.state());
    if (!same) {
        draft_ = AnswerDraft(*game.question(), game.state());
        // Several that are offered together are edited as a group.
        several_ = draft_.answer().targets.size() > 1 && draft_.question().kind != asks::range;
        if (draft_.question().kind == asks::interrupt) document_.select(draft_.question().figure);
        draftSelectedModel();
    }
    const Question& question = draft_.question();
    prompt_ = promptFor(question, game.setup(), game.state(), playersUnits());
    title_->setText(prompt_.title);
    setAccessibleName(prompt_.title);
    points_->setVisible(question.points != none);
    points_->setText(tr("%1 AP left").arg(question.points));
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    showDraft();
    if (hadFocus) focusForm();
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
    const OptionText text = textOf(draft_.option());
    const bool onPreset = draft_.optionIndex() == draft_.presetIndex();
    hint_->setText(prompt_.hint);
    hint_->setVisible(!prompt_.hint.isEmpty() && (onPreset || !buttonForEachOption()));
    more_->setChecked(draft_.answer().more);
    more_->setVisible(draft_.option().more);
    pass_->setText(withoutMnemonic(textOf(draft_.question().options[draft_.presetIndex()]).label));
    pass_->setVisible(presetIsAPass() && !onPreset);
    confirm_->setQuiet(presetIsAPass() && onPreset && draft_.question().kind == asks::action);

    // A short form has one row: its targets, then the options that have none.
    std::vector<Choice> targets = faceChoices();
    const bool faces = !targets.empty();
    std::vector<Choice> options = optionChoices();
    const bool oneRow =
        !buttonForEachOption() && std::ranges::all_of(draft_.question().options, [&](const Option& option) {
            return option.targets.empty() || &option == &draft_.question().options.front();
        });
    addTargetChoices(oneRow ? 0 : draft_.optionIndex(), targets);
    if (oneRow) {
        const bool firstIsTargets = !draft_.question().options.front().targets.empty();
        if (!options.empty()) targets.insert(targets.end(), options.begin() + firstIsTargets, options.end());
        options.clear();
    }
    const int height = oneRow && !faces && targets.size() <= 5 ? 42 : 32;
    options_->setChoices(std::move(options), 30);
    targets_->setChoices(std::move(targets), height);
    fields_->present(text.amount, !buttonForEachOption());
    confirm_->setText(withoutMnemonic(buttonForEachOption() ? text.label : prompt_.button));
    showOdds();
}

void QuestionPanel::showOdds() {
    Q_EMIT amountShown(draft_.answer().amount);
    const Option& option = draft_.option();
    const QString objection = objectionTo(draft_.answer(), option, playersUnits());
    QStringList remarks = objection.isEmpty() ? remarksOn(draft_.answer(), option, document_.view(), playersUnits())
                                              : QStringList{objection};
    if (remarks.isEmpty() && (hint_->isHidden() || !presetIsAPass())) remarks << textOf(option).hint;
    confirm_->setEnabled(objection.isEmpty());
    remarks_->setTone(objection.isEmpty() ? &theme::Colours::muted : &theme::Colours::accent);
    remarks_->setText(remarks.join("   "));
    remarks_->setVisible(!remarks_->text().isEmpty());
}

OptionText QuestionPanel::textOf(const Option& option) const {
    return textFor(draft_.question(), option, document_.view().setup(), playersUnits());
}

bool QuestionPanel::presetIsAPass() const {
    return buttonForEachOption() && !hasFields(draft_.question().options[draft_.presetIndex()]);
}

std::vector<int> QuestionPanel::numberedOptions() const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(draft_.question().options); ++index) {
        if (index != draft_.presetIndex()) indices.push_back(index);
    }
    return indices;
}

std::vector<Choice> QuestionPanel::optionChoices() {
    const Question& question = draft_.question();
    std::vector<Choice> choices;
    if (question.options.size() < 2) return choices;
    const std::vector<int> numbered = numberedOptions();
    for (int index = 0; index < std::ssize(question.options); ++index) {
        if (index == draft_.presetIndex() && presetIsAPass()) continue;
        const Option& option = question.options[index];
        const OptionText text = textOf(option);
        const auto number = std::ranges::find(numbered, index) - numbered.begin() + 1;
        choices.push_back({.label = text.label,
                           .note = option.cost > 0 ? tr("%1 AP").arg(option.cost) : QString(),
                           .key = buttonForEachOption() && index != draft_.presetIndex() && number <= 9
                                      ? QString::number(number)
                                      : QString(),
                           .keyWorks = !hasNumbers(draft_.option()),
                           .hint = text.hint,
                           .chosen = index == draft_.optionIndex(),
                           .choose = [this, index] { chooseOption(index); }});
    }
    return choices;
}

void QuestionPanel::addTargetChoices(int optionIndex, std::vector<Choice>& choices) {
    const PlayerView& game = document_.view();
    const Option& option = draft_.question().options[optionIndex];
    const std::vector<FigureId> targets = draft_.targetsOf(option);
    const bool current = optionIndex == draft_.optionIndex();
    for (int rank = 0; const FigureId figure : targets) {
        const bool chosen = current && std::ranges::count(draft_.answer().targets, figure) > 0;
        choices.push_back({.label = labelOf(game.setup(), figure),
                           .side = theme::sideColour(game.setup(), game.state()[figure].side),
                           .chosen = chosen,
                           .overflow = rank++ >= targetsInView && !chosen && targets.size() > targetsInView + 1,
                           .choose = [this, optionIndex, figure] {
                               if (optionIndex != draft_.optionIndex()) draft_.chooseOption(optionIndex);
                               draft_.chooseTarget(figure, several_);
                               draftChosen();
                           }});
    }
    if (option.mostTargets < 2 || targets.size() < 2) return;
    const bool tie = draft_.question().kind == asks::range;
    choices.push_back({.label = tie ? tr("Tie") : tr("Several"),
                       .hint = tie ? tr("Two or more are equally near: choose each of them.")
                                   : tr("Choose up to %1 targets.").arg(option.mostTargets),
                       .chosen = several_ && current,
                       .choose = [this, optionIndex] {
                           if (optionIndex != draft_.optionIndex()) draft_.chooseOption(optionIndex);
                           several_ = !several_;
                           if (!several_ && !draft_.answer().targets.empty())
                               draft_.chooseTarget(draft_.answer().target());
                           draftChosen();
                       }});
}

std::vector<Choice> QuestionPanel::faceChoices() {
    std::vector<Choice> faces;
    const Option& die = draft_.option();
    if (draft_.question().kind != asks::roll || die.most > mostFacesShown) return faces;
    for (int face = die.least; face <= die.most; ++face) {
        faces.push_back({.label = QString::number(face), .choose = [this, face] {
                             if (isSecondPress()) return;
                             draft_.setAmount(face);
                             fields_->present({});
                             confirm();
                         }});
    }
    return faces;
}

void QuestionPanel::chooseOption(int index) {
    const bool atOnce = buttonForEachOption() && !hasFields(draft_.question().options[index]);
    if (atOnce && isSecondPress()) return;
    draft_.chooseOption(index);
    several_ = false;
    draftChosen();
    if (atOnce) confirm();
}

void QuestionPanel::draftChosen() {
    sinceAnswer_.invalidate();
    showDraft();
    settleLayouts();
    // With large text the form may not fit, and its end is what the player needs now.
    if (hasFields(draft_.option())) scroll_->ensureVisible(0, scroll_->widget()->height());
    focusForm();
    // The target's sheet has the cover toggles that the player may want next.
    document_.select(draft_.question().kind == asks::interrupt ? draft_.question().figure : draft_.answer().target());
    if (document_.view().state().onMap) Q_EMIT optionChosen(draft_.option());
}

bool QuestionPanel::isSecondPress() const {
    return sinceAnswer_.isValid() && sinceAnswer_.elapsed() < QApplication::doubleClickInterval();
}

void QuestionPanel::confirm() {
    if (isSecondPress() || !document_.view().question()) return;
    if (const QString objection = fields_->finishTyping(); !objection.isEmpty()) {
        Q_EMIT document_.refused(objection);
        return focusForm();
    }
    if (!objectionTo(draft_.answer(), draft_.option(), playersUnits()).isEmpty()) return focusForm();
    const AnswerDraft given = std::exchange(draft_, {});  // The next question may look the same, and starts afresh.
    if (document_.apply(given.answer())) {
        sinceAnswer_.start();
    } else {
        draft_ = given;
    }
    if (document_.view().question()) focusForm();
}

void QuestionPanel::focusForm() {
    if (!fields_->focusFirst()) confirm_->setFocus();
}

bool QuestionPanel::handleKey(const QKeyEvent& key) {
    if (!document_.view().question() ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!key.isAutoRepeat()) confirm();
        return true;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        several_ = false;
        draft_.step(key.key() == Qt::Key_Plus ? 1 : -1);
        draftChosen();
        return true;
    case Qt::Key_Asterisk: fields_->focusNext(); return true;
    case Qt::Key_Escape:
        // From elsewhere on the screen it only brings the keyboard back.
        if (isAncestorOf(window()->focusWidget())) draft_.chooseOption(draft_.presetIndex());
        draftChosen();
        return true;
    default: break;
    }
    if (key.key() < Qt::Key_0 || key.key() > Qt::Key_9 || fields_->isTyping()) return false;
    const std::vector<int> numbered = numberedOptions();
    // Where the options have no digits, a digit begins the distance of the first that has one.
    if (!buttonForEachOption() && !hasNumbers(draft_.option()) && hasNumbers(draft_.question().options.front())) {
        chooseOption(0);
    }
    if (fields_->focusFirst()) {
        QKeyEvent digit(QEvent::KeyPress, key.key(), key.modifiers(), key.text());
        QApplication::sendEvent(window()->focusWidget(), &digit);
    } else if (const int number = key.key() - Qt::Key_0; number >= 1 && number <= std::ssize(numbered)) {
        draft_.chooseOption(numbered[number - 1]);
        draftChosen();
    }
    return true;
}

// The key or click that brought this screen up must not answer its first question too.
void QuestionPanel::showEvent(QShowEvent* /*event*/) { sinceAnswer_.start(); }

bool QuestionPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A number field would keep undo and redo for its own text.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (isPartOfAFraction(*key, watched)) return false;
        return key->text().isEmpty() || !key->text().front().isDigit();
    }
    if (event->type() != QEvent::KeyPress) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    // With nothing to undo, its key comes here.
    return !isPartOfAFraction(key, watched) && (key.key() == Qt::Key_Slash || handleKey(key));
}

}  // namespace lonestar

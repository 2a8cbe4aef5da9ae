#pragma once

#include <QElapsedTimer>

#include "app/screens/play/answer_draft.h"
#include "app/widgets/panel.h"
#include "app/words/wording.h"

class QKeyEvent;
class QPushButton;

namespace lonestar {

class AnswerFields;
class Chip;
class ChoiceRow;
class Document;
class Label;
class PrimaryButton;
struct Choice;

/// The game's pending question as a form, whatever the rule set.
class QuestionPanel : public Panel {
    Q_OBJECT
public:
    explicit QuestionPanel(Document& document, QWidget* parent = nullptr);

    /// Shows the pending question, keeping what the player has filled in if it is still the same one.
    void refresh();
    /// Answers with the form as it stands.
    void confirm();
    /// Puts the keyboard where typing a number or Enter will work.
    void focusForm();
    /// The keys that work anywhere on the play screen. Whether it was one of them.
    bool handleKey(const QKeyEvent& key);

Q_SIGNALS:
    /// On the map, where a click can finish the answer.
    void optionChosen(const lonestar::Option& option);
    /// The number in the form, such as the dice for a model that a click on the map may pick.
    void amountShown(int amount);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool draftSelectedModel();
    void showDraft();
    void showOdds();
    /// After the player has chosen something by hand.
    void draftChosen();
    void chooseOption(int index);
    std::vector<Choice> optionChoices();
    void addTargetChoices(int optionIndex, std::vector<Choice>& choices);
    std::vector<Choice> faceChoices();
    std::vector<int> numberedOptions() const;
    bool buttonForEachOption() const { return prompt_.button.isEmpty(); }
    /// The preset is "Done" or the like, which has a button of its own apart from the choices.
    bool presetIsAPass() const;
    OptionText textOf(const Option& option) const;
    bool isSecondPress() const;

    Document& document_;
    AnswerDraft draft_;
    Prompt prompt_;
    /// Runs from an answer until the player does anything else in the form.
    QElapsedTimer sinceAnswer_;

    QScrollArea* scroll_ = nullptr;
    Label* title_;
    Label* points_;
    Label* hint_;
    ChoiceRow* options_;
    ChoiceRow* targets_;
    AnswerFields* fields_;
    Label* remarks_;
    Chip* more_;
    QPushButton* pass_;
    PrimaryButton* confirm_;
    bool several_ = false;
};

}  // namespace lonestar

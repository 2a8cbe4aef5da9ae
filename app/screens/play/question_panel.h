#pragma once

#include <QElapsedTimer>
#include <vector>

#include "app/screens/play/answer_draft.h"
#include "app/screens/play/answer_strips.h"
#include "app/widgets/panel.h"
#include "app/words/wording.h"
#include "core/game/step.h"

class QHBoxLayout;
class QKeyEvent;

namespace lonestar {

class AnswerFields;
class Chip;
class ChoiceRow;
class Document;
class Label;
class PrimaryButton;
struct Choice;

/// The game's pending question as a form, whatever the rule set; or an earlier one that is being amended.
class QuestionPanel : public Panel {
    Q_OBJECT

public:
    explicit QuestionPanel(Document& document, QWidget* parent = nullptr);

    /// Shows the pending question, keeping what the player has filled in if it is still the same one.
    void refresh();
    /// Shows one of PlayerView::judgements() in its place, until that is answered or left.
    void amend(int judgement);
    bool amending() const { return amend_.judgement != none; }
    /// Answers with the form as it stands.
    void confirm();
    /// Makes the strips as low as can be, until the next refresh.
    void compact();
    /// Puts the keyboard where typing a number or Enter will work.
    void focusForm();
    /// The keys that work anywhere on the play screen. Whether it was one of them.
    bool handleKey(const QKeyEvent& key);

Q_SIGNALS:
    /// On the map, where a click can finish the answer.
    void optionChosen(const lonestar::Option& option);
    /// The number in the form, such as the dice for a model that a click on the map may pick.
    void amountShown(int amount);
    void amendingEnded();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startDraft(AnswerDraft draft);
    void showQuestion();
    bool draftSelectedModel();
    void showDraft();
    void showOdds();
    QString confirmText() const;
    /// After the player has chosen something by hand.
    void draftChosen();
    void chooseOption(int index);
    void give(const Answer& answer);
    void stopAmending();
    bool isOwnTurn() const { return draft_.question().kind == asks::action; }
    /// Enter would end a turn in which he has done nothing.
    bool wouldWasteTurn() const;
    bool hasActed() const;
    bool buttonForEachOption() const { return prompt_.button.isEmpty(); }
    /// The preset is "Done" or the like, which has a button of its own apart from the choices.
    bool presetIsAPass() const;
    OptionText textOf(const Option& option) const;
    bool isSecondPress() const;

    // question_panel_choices.cpp
    QChar keyOf(int index) const;
    Choice choiceFor(int index);
    std::vector<Choice> optionChoices();
    std::vector<Choice> targetChoices();
    std::vector<Choice> faceChoices();
    std::vector<Choice> passChoices();
    Choice severalChoice(int optionIndex);

    // question_panel_strips.cpp
    void connectStrips();
    void showStrips();
    void noteOddsOf(int row);
    void pickRow(int row);
    void measure(int row, double inches, int also);
    void drawFire(int row, double inches);
    void setCover(int row, Cover cover);

    // question_panel_keys.cpp
    bool chooseByKey(QChar key);

    Document& document_;
    AnswerDraft draft_;
    Amend amend_;
    Prompt prompt_;
    AnswerStrips strips_;
    AnswerStrips moves_;
    /// Runs from an answer until the player does anything else in the form.
    QElapsedTimer sinceAnswer_;
    QScrollArea* scroll_ = nullptr;
    QHBoxLayout* details_ = nullptr;
    QHBoxLayout* foot_ = nullptr;
    Label* title_;
    Label* points_;
    Label* hint_;
    StripBoard* moveBoard_;
    ChoiceRow* options_;
    StripBoard* board_;
    ChoiceRow* targets_;
    AnswerFields* fields_;
    Label* remarks_;
    Chip* more_;
    ChoiceRow* passes_;
    PrimaryButton* confirm_;
    bool several_ = false;
    bool unfolded_ = false;
    bool compact_ = false;
};

}  // namespace lonestar

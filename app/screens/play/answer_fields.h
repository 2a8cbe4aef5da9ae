#pragma once

#include <QWidget>
#include <vector>

class QAbstractSpinBox;

namespace lonestar {

class AmountSpinBox;
class AnswerDraft;
class DistanceSpinBox;
class Label;

/// The numbers of an answer: those of distance, amount and map spot that the chosen option needs.
class AnswerFields : public QWidget {
    Q_OBJECT
public:
    /// `keys` sees each key before the number fields do.
    AnswerFields(AnswerDraft& draft, QObject& keys, QWidget* parent = nullptr);

    /// Shows the draft. The label says what its amount counts.
    void present(const QString& amountLabel);
    /// Puts half-typed text into the draft.
    /// Why a field's text cannot be taken; empty if all can.
    QString finishTyping();

    /// Whether there is a number to type.
    bool focusFirst();
    void focusNext();
    bool isTyping() const;

Q_SIGNALS:
    void edited();

private:
    struct Field {
        Label* label;
        QAbstractSpinBox* box;
    };

    void addField(QAbstractSpinBox* box, const QString& name, QObject& keys);
    void showField(QAbstractSpinBox* box, bool shown, const QString& label);
    std::vector<QAbstractSpinBox*> shownBoxes() const;

    AnswerDraft& draft_;
    DistanceSpinBox* distance_;
    AmountSpinBox* amount_;
    DistanceSpinBox* east_;
    DistanceSpinBox* south_;

    std::vector<Field> fields_;
    bool captioned_ = false;
};

}  // namespace lonestar

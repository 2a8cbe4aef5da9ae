#pragma once

#include <QPushButton>
#include <functional>
#include <vector>

namespace lonestar {

struct Choice {
    QString label;
    QString note;          ///< Small, after the label: "2 AP".
    QString key;           ///< Small, before the label: the digit that chooses it.
    bool keyWorks = true;  ///< Not while digits go to a number field. The key keeps its room.
    QString hint;
    QColor side;  ///< A stripe, for a figure.
    bool chosen = false;
    bool overflow = false;  ///< It goes in a menu at the end of the row.
    std::function<void()> choose;
};

class ChoiceButton;

/// A wrapping row of buttons. It reuses them from question to question, since making widgets is slow.
class ChoiceRow : public QWidget {
    Q_OBJECT
public:
    enum class Lines { Wrapping, One };

    explicit ChoiceRow(Lines lines = Lines::Wrapping, QWidget* parent = nullptr);

    /// `height` is each button's at the usual text size. The row hides itself when it has no choices.
    void setChoices(std::vector<Choice> choices, int height, const QString& menuLabel = {});

private:
    ChoiceButton* buttonAt(size_t index);
    void offerOthers(const QWidget& below);

    std::vector<Choice> choices_;
    std::vector<ChoiceButton*> buttons_;
};

}  // namespace lonestar

#include "app/screens/play/choice_row.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <utility>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/label.h"

namespace lonestar {

class ChoiceButton : public QPushButton {
public:
    explicit ChoiceButton(QWidget* parent) : QPushButton(parent) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(this, &QPushButton::clicked, this, [this] {
            const std::function<void()> choose = choice_.choose;  // Choosing replaces choice_.
            choose();
        });
    }

    void present(const Choice& choice, int height) {
        choice_ = choice;
        setText(withoutMnemonic(choice.label));
        setAccessibleDescription(choice.note);
        setToolTip(plainToolTip(choice.hint));
        setChecked(choice.chosen);
        const int grown = height + theme::scaled(18) - 18;  // By as much as a line of text grows.
        const int label =
            std::min(QFontMetrics(theme::font(theme::Font::Body)).horizontalAdvance(choice.label), theme::scaled(230));
        const int padding = grown / 4;
        const QSize size(
            std::max(grown, label + smallWidth(choice.key) + smallWidth(choice.note) + stripeWidth() + 2 * padding + 2),
            grown);
        if (std::exchange(size_, size) != size) updateGeometry();
        show();
        update();
    }

    QSize sizeHint() const override { return size_; }
    QSize minimumSizeHint() const override { return {size_.height(), size_.height()}; }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& c = theme::colours();
        const bool lit = underMouse() || isDown();
        QPainter painter(this);
        theme::drawBox(painter, rect(), isChecked() ? c.ink : theme::mix(c.panel, c.wash, lit ? 0.5 : 0),
                       isChecked() ? c.ink : theme::mix(c.line, c.muted, lit ? 1 : 0.25), 1, 6);
        if (showsFocus(*this)) theme::drawFocusRing(painter, rect(), 6);
        const int padding = height() / 4;
        QRect box = rect().adjusted(padding, 0, -padding, 0);
        if (choice_.side.isValid()) {
            const QRectF dot(box.left(), height() / 2.0 - 5, 10, 10);
            theme::drawBox(painter, dot, choice_.side, isChecked() ? c.panel : QColor(), 1, 5);
            box.setLeft(box.left() + stripeWidth());
        }
        painter.setPen(isChecked() ? c.panel : c.ink);
        // Two figures of one name differ only in the number at its end.
        const QRect middle = box.adjusted(smallWidth(choice_.key), 0, -smallWidth(choice_.note), 0);
        painter.drawText(middle, Qt::AlignCenter,
                         fontMetrics().elidedText(choice_.label, Qt::ElideMiddle, middle.width()));
        painter.setFont(theme::font(theme::Font::Small));
        painter.setPen(isChecked() ? c.wash : c.muted);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, choice_.note);
        painter.setPen(isChecked() ? c.wash : c.accent);
        if (choice_.keyWorks) painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter, choice_.key);
    }

private:
    static int smallWidth(const QString& text) {
        return text.isEmpty() ? 0 : QFontMetrics(theme::font(theme::Font::Small)).horizontalAdvance(text) + 6;
    }
    int stripeWidth() const { return choice_.side.isValid() ? 16 : 0; }

    Choice choice_;
    QSize size_;
};

ChoiceRow::ChoiceRow(Lines lines, QWidget* parent) : QWidget(parent) {
    if (lines == Lines::Wrapping) {
        new FlowLayout(this, 5);
    } else {
        rowIn(this, {}, 5);
    }
}

ChoiceButton* ChoiceRow::buttonAt(size_t index) {
    if (index == buttons_.size()) {
        auto* button = new ChoiceButton(this);
        setTabOrder(buttons_.empty() ? static_cast<QWidget*>(this) : buttons_.back(), button);
        layout()->addWidget(button);
        buttons_.push_back(button);
    }
    return buttons_[index];
}

void ChoiceRow::setChoices(std::vector<Choice> choices, int height, const QString& menuLabel) {
    choices_ = std::move(choices);
    size_t used = 0;
    for (const Choice& choice : choices_) {
        if (!choice.overflow) buttonAt(used++)->present(choice, height);
    }
    if (used < choices_.size()) {
        ChoiceButton* others = buttonAt(used++);
        others->present({.label = menuLabel, .choose = [this, others] { offerOthers(*others); }}, height);
    }
    for (size_t spare = used; spare < buttons_.size(); ++spare) buttons_[spare]->hide();
    setVisible(used > 0);
}

void ChoiceRow::offerOthers(const QWidget& below) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Choice& choice : choices_) {
        if (choice.overflow) menu->addAction(withoutMnemonic(choice.label) + '\t' + choice.key, this, choice.choose);
    }
    menu->popup(below.mapToGlobal(below.rect().bottomLeft()));
}

}  // namespace lonestar

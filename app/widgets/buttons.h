#pragma once

#include <QPushButton>

#include "app/drawing/theme/theme.h"

namespace lonestar {

/// The one red button of a screen. Pass users' text through withoutMnemonic(), as for any button.
class PrimaryButton : public QPushButton {
    Q_OBJECT
public:
    using QPushButton::QPushButton;

    /// Tall, with large lettering, to be hit from a metre away. Returns this button.
    PrimaryButton* large();
    /// The key that presses it, shown small at the right: "Enter".
    void setKeyHint(const QString& key);
    /// In ink and not red, where it only passes or ends something.
    void setQuiet(bool quiet);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int hintWidth() const;

    theme::Font role_ = theme::Font::Subheading;
    QString keyHint_;
    bool quiet_ = false;
};

/// A small pill that stays on or off.
class Chip : public QPushButton {
    Q_OBJECT
public:
    explicit Chip(const QString& text = {}, QWidget* parent = nullptr);
    static int widthFor(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A plain button that calls `slot` for as long as `receiver` lasts.
template <class Receiver, class Slot>
QPushButton* pushButton(const QString& text, const Receiver* receiver, Slot slot) {
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, receiver, slot);
    return button;
}

/// Whether a drawn control should show the focus ring: it has the focus, and the keyboard brought it there.
bool showsFocus(const QWidget& widget);

/// Draws a button's text in `box`, cut short with "…" where it does not fit.
void drawButtonText(QPainter& painter, const QRect& box, const QString& text,
                    Qt::Alignment alignment = Qt::AlignCenter);

struct ChipButton : Chip {
    explicit ChipButton(const QString& text = {}) : Chip(text) { setCheckable(false); }
};

}  // namespace lonestar

#pragma once

#include <QLabel>

#include "app/drawing/theme/theme.h"

namespace lonestar {

/// One of the theme's colours, by name: `&theme::Colours::muted`.
using Tone = QColor theme::Colours::*;

/// Plain text, never markup, in one of the theme's fonts and colours.
class Label : public QLabel {
    Q_OBJECT
public:
    explicit Label(const QString& text = {}, theme::Font role = theme::Font::Body, Tone tone = &theme::Colours::ink,
                   QWidget* parent = nullptr);

    void setRole(theme::Font role);
    void setTone(Tone tone);

    /// Breaks into lines where it is too wide. Returns this label.
    Label* wrapped();
    /// Ends in "…" where it is too wide, with the whole text as its tooltip. Returns this label.
    Label* elided();

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showTone();

    theme::Font role_;
    Tone tone_;
    bool elided_ = false;
};

/// The small capitals above a group: "INITIATIVE".
Label* captionLabel(const QString& text);
/// Small muted text that wraps.
Label* noteLabel(const QString& text = {});

/// Users' text for a button, menu item or tab, where "&" would otherwise mark a shortcut.
QString withoutMnemonic(QString text);
/// Users' text for a tooltip, which would otherwise be read as HTML. It also wraps.
QString plainToolTip(const QString& text);

}  // namespace lonestar

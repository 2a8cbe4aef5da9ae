#pragma once

#include <QColor>
#include <QFont>

/// Colours and fonts. Ask for them when painting, or inside followPreferences(): both change while the program runs.
namespace lonestar::theme {

struct Colours {
    QColor window;  ///< Behind the panels.
    QColor panel;
    QColor field;  ///< Where one types.
    QColor wash;   ///< Silhouettes, hovered rows, the grooves of bars.
    QColor line;   ///< Borders and rules.
    QColor ink;
    QColor muted;   ///< Captions and reasons.
    QColor accent;  ///< Wounds, errors and the active figure, as text or outline.
    QColor action;  ///< The fill of the primary button.
    QColor onAction;
    QColor brass;  ///< Cartridges and ornaments.
    QColor good;
    QColor focus;
    QColor bar;  ///< The top bar.
    QColor onBar;
    QColor onBarMuted;
    QColor onBarGood;
    QColor onBarBad;
    bool dark = false;

    /// The colour of the side at this index in the scenario. The colours repeat after eight.
    QColor side(int index) const;
};

const Colours& colours();
/// Ink on white, whatever the screen shows.
const Colours& paperColours();
/// The colour `share` of the way from one to the other.
QColor mix(const QColor& from, const QColor& to, double share);

/// Pixel sizes at 100 % are in the comments. The first five are slab serifs.
enum class Font {
    Display,     ///< 46
    Order,       ///< 32
    Title,       ///< 22
    Heading,     ///< 17
    Subheading,  ///< 15
    Number,      ///< 22, bold
    Body,        ///< 14
    Strong,      ///< 14, bold
    Small,       ///< 12
    Caption,     ///< 11, bold capitals
};

/// At the player's text size.
QFont font(Font role);
/// Whatever the text size, for pages and for drawings that the painter scales.
QFont fontOfSize(Font role, int pixels);
/// A length that grows with the player's text size.
int scaled(int pixels);

inline constexpr int radius = 8;
/// The space between panels.
inline constexpr int gap = 12;

}  // namespace lonestar::theme

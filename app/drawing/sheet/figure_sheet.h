#pragma once

#include <QColor>
#include <QPixmap>
#include <optional>
#include <vector>

#include "app/drawing/theme/theme.h"
#include "app/words/sheet_facts.h"
#include "core/model/playing_card.h"

namespace lonestar {

enum class RoundShape { Chamber, Cartridge, Shell, Arrow, Knife, Bomb };

struct SheetWeapon {
    QString name;
    QString ranges;  ///< "8 / 16 / 24″"
    QString note;
    RoundShape shape = RoundShape::Cartridge;
    int load = 0;    ///< 0: no ammunition is shown.
    int issued = 0;  ///< The spare rounds that it starts with.
    Ammo ammo;
};

struct SheetArea {
    std::string id;
    QString name;
    int boxes = 0;
    int marked = 0;
};

/// All that the player may know of one figure, ready to draw on the screen or on paper.
struct FigureSheet {
    QString name;  ///< Empty on a blank sheet.
    QString className;
    QString side;
    QStringList traits;
    QString note;
    QString fate;     ///< "Dead". Empty while it is in the game or yet to arrive.
    QString effects;  ///< What its wounds are doing to it, on one line.
    QColor sideColour;
    QColor baseColour;  ///< Invalid if it has none.
    QPixmap photo;
    std::optional<PlayingCard> card;  ///< Absent in a rule set that deals none.
    std::vector<SheetArea> areas;
    std::vector<SheetWeapon> weapons;  ///< By slot.
    SheetFacts facts;
};

FigureSheet sheetOf(const Setup& setup, const State& state, FigureId figure, const theme::Colours& colours);
/// The rule set's sheet with nothing filled in.
FigureSheet blankSheet(const Setup& setup);

/// FigureEntry::photo as a picture; null if it holds none.
QPixmap photoFrom(const std::string& base64);
/// Whether the roster shows playing cards, and not tokens of the rule set's own.
bool dealsCards(const Setup& setup);

}  // namespace lonestar

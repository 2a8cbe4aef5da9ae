#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "core/game/command.h"
#include "core/model/setup.h"

namespace lonestar {

/// A chip on the sheet that stays set.
struct SheetToggle {
    QString label;
    bool on = false;
    SetField flip;
    QString tip;  ///< What it means and what it does.
};

/// A row of pips beside the wounds and weapons, such as Fame or action points held back.
struct SheetTrack {
    QString label;
    int value = 0;
    int most = 0;
    std::string field;  ///< For SetField.
};

/// What a rule set puts on a figure's sheet, on screen and on paper. The wound boxes, weapons and ammunition come from
/// the Setup: six areas are drawn on the silhouette, fewer as rows.
struct SheetFacts {
    std::vector<std::pair<QString, QString>> numbers;  ///< {"Actions", "+2"}
    std::vector<SheetToggle> toggles;
    std::vector<SheetTrack> tracks;
    QStringList weaponNotes;  ///< By slot, beside the ranges: "2 AP, damage 1". May be shorter than the weapons.
    QStringList effects;      ///< What its wounds are doing to it now.
    QStringList woundRules;   ///< What wounds do, in a few short lines for paper.
    QStringList counters;     ///< The status counters to print for this rule set.
    int cards = 1;            ///< Its cards or markers in the printed deck.
    QStringList extraCards;   ///< Cards of the deck that are nobody's, such as "End of turn".
    QString art;              ///< A silhouette in resources/art. Empty: the gunfighter.
};

}  // namespace lonestar

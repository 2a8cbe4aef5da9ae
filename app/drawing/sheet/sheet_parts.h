#pragma once

#include <vector>

#include "app/drawing/sheet/drawing.h"
#include "app/drawing/sheet/figure_sheet.h"

// The parts of a figure's sheet, which the panel and the printed pages put together.
namespace lonestar {

/// Something counted on a sheet, and where the player clicks to correct it.
struct Tally {
    enum class Kind { Wounds, Loaded, Spare, Track };

    Kind kind = Kind::Wounds;
    int index = 0;  ///< The area, weapon slot or track.
    QString name;
    int value = 0;
    int most = 0;
    std::vector<QRectF> cells;  ///< One for each box or round. Spare rounds have two: fewer and more.
};

/// A sheet in the making. Each part is added below the last.
struct SheetCanvas {
    SheetCanvas(double width, const theme::Colours& theColours) : drawing(width), colours(theColours) {}

    Drawing drawing;
    const theme::Colours& colours;
    std::vector<Tally> tallies;
};

/// The name, class, side, traits, note, base colour and photo.
Drawing drawIdentity(const FigureSheet& sheet, double width, int nameSize, const theme::Colours& colours);
/// The class's numbers, side by side.
Drawing drawNumbers(const FigureSheet& sheet, double width, const theme::Colours& colours);
/// A card's face, 36 by 48. It is empty without a card.
Drawing drawCardFace(std::optional<PlayingCard> card, const theme::Colours& colours);
/// The middle of the picture, as much as fills the box.
void addPhoto(Drawing& drawing, const QPixmap& photo, const QRectF& box, const theme::Colours& colours);

/// The silhouette with its wound boxes and the rule set's tracks, in `height` if that leaves the silhouette `least`.
void addWounds(SheetCanvas& canvas, const FigureSheet& sheet, double height, double least);
/// The same boxes without the silhouette, three areas to a row.
void addWoundGrid(SheetCanvas& canvas, const FigureSheet& sheet);

/// For the screen: the rounds in the weapon, and a count of the spare ones.
void addWeapon(SheetCanvas& canvas, const SheetWeapon& weapon, int slot);
/// For a pencil: every round, load by load, with those spent crossed out. `small` draws each as a dot.
Drawing drawWeaponByLoads(const SheetWeapon& weapon, double width, bool small, const theme::Colours& colours);

void addCross(Drawing& drawing, const QRectF& box, const QColor& colour, double thickness);

}  // namespace lonestar

#pragma once

#include <QCoreApplication>

#include "app/screens/map_editor/map_draft.h"

namespace lonestar {

inline bool hasLooseHorse(const FigureEntry& figure) { return (figure.horse || figure.horseAt) && !figure.mounted; }

/// Finding and changing the parts of a scenario's table. A change that cannot be made throws an InputError.
class MapEdits {
    Q_DECLARE_TR_FUNCTIONS(MapEdits)

public:
    static QString nameOf(const Scenario& scenario, MapPart part);
    /// For a figure, ask with MapDraft::placed().
    static Point spotOf(const Scenario& scenario, MapPart part);
    /// The figures, horses, places, doors and windows: whatever is picked by its spot.
    static std::vector<MapPart> pointParts(const Scenario& scenario);
    /// The topmost part at a spot. `reach` is the radius of a token, in inches.
    static MapPart partAt(const Scenario& scenario, Point at, double reach);
    /// The building, wall or fence whose outline runs within `reach`, or `none`.
    static int wallAt(const Scenario& scenario, Point at, double reach);

    /// Door or Window, if the part is either: a piece of its own, or one in a building or wall.
    static std::optional<TerrainKind> openingKind(const Scenario& scenario, MapPart part);
    /// The nearest door or window within `reach`.
    static MapPart openingAt(const Scenario& scenario, Point at, double reach);
    /// Makes a door a window or a window a door, and gives the part that it now is.
    static MapPart swapOpening(Scenario& scenario, MapPart part);

    static void moveTo(Scenario& scenario, MapPart part, Point to);
    /// A figure is not removed: it goes back to its side's edge.
    static void remove(Scenario& scenario, MapPart part);
    /// For a place or plan. Every mention of it follows.
    static void rename(Scenario& scenario, MapPart part, const std::string& name);

    static void addPlace(Scenario& scenario, Point at);
    /// A plan through these spots, with a new place for each that has none.
    static void addRoute(Scenario& scenario, const Path& stops);

private:
    static void removePlace(Scenario& scenario, int index);
    static void removePlan(Scenario& scenario, int index);
};

}  // namespace lonestar

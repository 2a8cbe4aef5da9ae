#pragma once

#include <QObject>
#include <functional>

#include "core/model/ids.h"
#include "core/model/scenario.h"

namespace lonestar {

/// One thing on the editor's table.
struct MapPart {
    enum class Kind { Nothing, Piece, Door, Window, Figure, Horse, Place, Plan };

    Kind kind = Kind::Nothing;
    int index = none;  ///< The piece, side, place or plan.
    int item = none;   ///< The piece's door or window, or the side's figure.

    bool existsIn(const Scenario& scenario) const;
    bool operator==(const MapPart&) const = default;
};

/// The scenario in the map editor and what is selected in it, which the table and the inspector share.
class MapDraft : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    const Scenario& scenario() const { return scenario_; }
    /// The same with every figure's `at` where it will really stand, and without the picture.
    const Scenario& placed() const { return layout().placed; }
    /// Empty unless somebody is sealed in.
    const QString& warning() const { return layout().warning; }
    void setScenario(const Scenario& scenario);
    /// One step for undo. If the change throws an InputError, refused() is emitted and nothing changes.
    bool edit(const QString& label, const std::function<void(Scenario&)>& change);

    MapPart selected() const { return selected_; }
    void select(MapPart part);
    void removeSelected();
    void duplicateSelected();
    void turnSelected(double degrees);
    /// Makes a door a window, or a window a door.
    void swapOpening(MapPart part);

Q_SIGNALS:
    /// The scenario or the selection.
    void changed();
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);
    void refused(const QString& message);

private:
    struct Layout {
        Scenario placed;
        QString warning;
    };

    const Layout& layout() const;

    Scenario scenario_;
    mutable std::optional<Layout> layout_;  ///< Worked out when it is first shown.
    MapPart selected_;
};

}  // namespace lonestar

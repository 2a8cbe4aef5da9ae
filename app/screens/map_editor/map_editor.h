#pragma once

#include <QWidget>

#include "app/screens/map_editor/map_inspector.h"
#include "app/widgets/banner.h"
#include "core/model/scenario.h"

namespace lonestar {

/// Edits a scenario's table: its terrain, picture, places and routes, and where the figures start.
class MapEditor : public QWidget {
    Q_OBJECT
public:
    explicit MapEditor(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);

    /// A Universal VTT file. A plain picture is offered as the background.
    void importMapFile(const QString& path);
    void importPictureFile(const QString& path);

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    void chooseFile(const QString& title, const QString& filter, void (MapEditor::*use)(const QString&));

    MapDraft* draft_ = new MapDraft(this);
    MapInspector* inspector_ = new MapInspector(*draft_);
    Banner* banner_ = new Banner;
};

}  // namespace lonestar

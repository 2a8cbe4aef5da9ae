#pragma once

#include <QListWidget>

#include "app/screens/map_editor/edit_controls.h"

namespace lonestar {

/// The editor's tools, each with a sample of what it draws.
class MapToolList : public QListWidget {
    Q_OBJECT
public:
    explicit MapToolList(EditControls& controls, QWidget* parent = nullptr);

private:
    void add(const MapTool& tool, const QString& name, const QString& tip);

    std::vector<MapTool> tools_;
};

}  // namespace lonestar

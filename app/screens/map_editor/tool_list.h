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
    std::vector<MapTool> tools_;
};

}  // namespace lonestar

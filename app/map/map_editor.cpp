#include "app/map/map_editor.h"

namespace lonestar {

MapEditor::MapEditor(QWidget* parent) : QWidget(parent) {}

void MapEditor::setScenario(const Scenario& scenario) { scenario_ = scenario; }

}  // namespace lonestar

#include "app/map/map_view.h"

namespace lonestar {

MapView::MapView(Document& /*document*/, QWidget* parent) : QWidget(parent) {}

void MapView::setWanted(bool on) {
    wanted_ = on;
    Q_EMIT wantedChanged(on);
}

void MapView::choose(const Option& /*option*/) { setFocus(); }

}  // namespace lonestar

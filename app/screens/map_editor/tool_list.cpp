#include "app/screens/map_editor/tool_list.h"

#include <algorithm>

#include "app/drawing/map/ground_drawing.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "app/screens/map_editor/terrain_words.h"
#include "app/widgets/panel.h"

namespace lonestar {
namespace {

/// Drawn on a tile of 3.4 by 2.4 inches.
TerrainPiece sampleOf(TerrainKind kind) {
    const Path line{{0.2, 1.3}, {3.2, 1.3}};
    if (kind == TerrainKind::Door) return {.kind = TerrainKind::HighWall, .outline = line, .doors = {{1.7, 1.3}}};
    if (kind == TerrainKind::Window) return {.kind = TerrainKind::HighWall, .outline = line, .windows = {{1.7, 1.3}}};
    if (kind == TerrainKind::Road) return {.kind = kind, .outline = {{0, 1}, {3.4, 0.3}, {3.4, 1.5}, {0, 2.2}}};
    return {.kind = kind, .outline = isLine(kind) ? line : draggedOutline(kind, {0.4, 0.35}, {3, 2.05})};
}

QIcon toolIcon(const MapTool& tool, QSize size) {
    constexpr int sharpness = 2;
    const QRectF tile(0, 0, 3.4, 2.4);
    const MapPalette& palette = screenPalette();
    QPixmap pixmap(size * sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixmap.width() / tile.width(), pixmap.width() / tile.width());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.ground);
    painter.drawRoundedRect(tile, 0.4, 0.4);
    if (tool.kind == MapTool::Kind::Terrain) {
        GroundDrawing().paintPiece(painter, palette, sampleOf(tool.terrain));
    } else {
        const char* name = tool.kind == MapTool::Kind::Place   ? "map/flag"
                           : tool.kind == MapTool::Kind::Route ? "map/route"
                                                               : "map/pointer";
        art::paint(painter, name, grown(tile, -0.3), palette.ink);
    }
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

}  // namespace

MapToolList::MapToolList(EditControls& controls, QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Tools"));
    layBare(*this);
    const auto add = [this](const MapTool& tool, const QString& name, const QString& tip) {
        tools_.push_back(tool);
        (new QListWidgetItem(name, this))->setToolTip(tip);
    };
    add({}, tr("Select"), tr("Move and change what is on the table."));
    for (const TerrainKind kind : TerrainWords::kinds) {
        add({MapTool::Kind::Terrain, kind}, TerrainWords::name(kind), TerrainWords::effect(kind));
    }
    add({MapTool::Kind::Place}, tr("Place"), tr("A named spot or table edge, for routes and special rules."));
    add({MapTool::Kind::Route}, tr("Route"), tr("A planned move for automatic figures."));
    setCurrentRow(0);
    followPreferences(this, [this] {
        setIconSize({theme::scaled(34), theme::scaled(24)});
        setFixedWidth(theme::scaled(172));
        for (int row = 0; row < count(); ++row) {
            item(row)->setIcon(toolIcon(tools_[row], iconSize()));
            item(row)->setSizeHint({0, theme::scaled(30)});
        }
    });
    connect(this, &QListWidget::currentRowChanged, this, [this, &controls](int row) {
        if (row >= 0) controls.setTool(tools_[row]);
    });
    connect(&controls, &EditControls::toolChanged, this, [this, &controls] {
        const auto found = std::ranges::find(tools_, controls.tool());
        setCurrentRow(found == tools_.end() ? -1 : static_cast<int>(found - tools_.begin()));
    });
}

}  // namespace lonestar

#include "app/screens/briefing/table_plan.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "app/drawing/map/ground_drawing.h"
#include "app/drawing/map/map_painter.h"
#include "app/drawing/map/setting_out.h"
#include "app/drawing/map/tokens.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "app/widgets/label.h"
#include "app/words/spots.h"
#include "core/model/scenario.h"

namespace lonestar {
namespace {

MapStyle planStyle(QSize room) {
    const bool large = room.width() > 800;
    return {.look = theme::colours().dark ? MapLook::Dark : MapLook::Light,
            .textSize = 1.0 * theme::scaled(large ? 14 : 11),
            .sizes = true};
}

}  // namespace

TablePlan::TablePlan(QWidget* parent) : QWidget(parent) { setAccessibleName(tr("Plan of the table")); }

void TablePlan::setSetup(SetupPtr setup) {
    setup_ = std::move(setup);
    QStringList spots;
    if (setup_) {
        for (const Token& token : tokensOf(*setup_, setup_->start))
            spots << tr("%1 starts %2.")
                         .arg(token.name, spotFromEdges(token.figure.at, setup_->tableSize, playersUnits()));
    }
    setAccessibleDescription(spots.join(' '));
    update();
}

QString TablePlan::describe(QPointF point) const {
    if (!setup_) return {};
    const Point table = setup_->tableSize;
    const QRectF place = mapPlace(rect(), table, planStyle(size()));
    if (!place.contains(point)) return {};
    const double perInch = place.width() / table.x;
    const Point spot = fromQt((point - place.topLeft()) / perInch);
    const auto fromEdges = [&](Point at) { return spotFromEdges(at, table, playersUnits()); };

    const std::vector<Token> tokens = tokensOf(*setup_, setup_->start);
    const double reach = 1.3 * tokenRadius(perInch) / perInch;
    if (const Token* token = tokenAt(tokens, spot, reach))
        return tr("%1 starts %2.").arg(token->name, fromEdges(token->figure.at));
    for (const Point horse : setup_->start.horses) {
        if (distance(horse, spot) <= reach) return tr("A horse stands %1.").arg(fromEdges(horse));
    }
    const TerrainPiece* top = nullptr;
    for (const TerrainPiece& piece : setup_->scenario->terrain) {
        if (isLine(piece.kind) || !polygonOf(piece.outline).containsPoint(toQt(spot), Qt::OddEvenFill)) continue;
        if (top == nullptr || layerOf(piece.kind) >= layerOf(top->kind)) top = &piece;
    }
    if (top == nullptr) return tr("This spot is %1.").arg(fromEdges(spot));
    const Point corner = std::ranges::min(top->outline, {}, [&](Point each) { return distance(each, spot); });
    return (QString::fromStdString(top->name) + ' ' + pieceSize(*top, playersUnits())).trimmed() + '\n' +
           tr("The nearest corner is %1.").arg(fromEdges(corner));
}

bool TablePlan::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(help->pos())), this);
    return true;
}

void TablePlan::paintEvent(QPaintEvent* /*event*/) {
    if (!setup_) return;
    QPainter painter(this);
    paintMap(painter, rect(), *setup_, setup_->start, planStyle(size()));
}

}  // namespace lonestar

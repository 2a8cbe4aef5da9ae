#pragma once

#include <QColor>
#include <QRectF>

#include "app/drawing/theme/theme.h"

class QPainter;

namespace lonestar::theme {

/// A rounded box with its border inside `rect`. An invalid colour leaves that part out.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border = {},
             double borderWidth = 1, double cornerRadius = radius);

/// The ring that shows where the keyboard is, inside `rect`.
void drawFocusRing(QPainter& painter, const QRectF& rect, double cornerRadius = radius);

/// A small arrowhead centred on `centre`.
void drawChevron(QPainter& painter, QPointF centre, Qt::ArrowType direction, const QColor& colour);

}  // namespace lonestar::theme

#pragma once

#include <QColor>
#include <QIcon>
#include <QPixmap>
#include <QRectF>

class QPainter;

/// The SVG files of resources/art, named without the extension: "star", "map/cactus".
/// A tint replaces `currentColor` in the file. It defaults to the theme's ink. For the GUI thread only.
namespace lonestar::art {

/// Draws the art centred in `box`, keeping its shape: from a cached pixmap on screen, as vectors on paper.
void paint(QPainter& painter, const QString& name, const QRectF& box, const QColor& tint = {});

/// Where paint() puts the art inside `box`.
QRectF fitted(const QString& name, const QRectF& box);

/// The art centred on a transparent pixmap of `size` device pixels.
QPixmap pixmap(const QString& name, QSize size, const QColor& tint = {});

/// For buttons and menus. Without a tint it follows the theme.
QIcon icon(const QString& name, const QColor& tint = {});

}  // namespace lonestar::art

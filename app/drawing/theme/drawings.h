#pragma once

#include <QImage>

#include "app/words/passage.h"
#include "core/model/playing_card.h"

class QPainter;

// The small pictures of the play screen.
namespace lonestar {

void drawCard(QPainter& painter, const QRectF& box, PlayingCard card);
/// A numbered counter or other token, for rule sets without cards.
void drawToken(QPainter& painter, const QRectF& box, const QString& text);

/// A die as it fell, `side` pixels square.
QImage dieImage(const ShownDie& die, int side, double pixelRatio);
/// A wanderer's way, with straight ahead at the top.
QImage arrowImage(const Path& path, int side, double pixelRatio);

}  // namespace lonestar

#include "app/widgets/picture.h"

#include <QPainter>
#include <utility>

#include "app/drawing/theme/art.h"

namespace lonestar {

Picture::Picture(QString artName, QSize size, Tone tone, QWidget* parent)
    : QWidget(parent), artName_(std::move(artName)), size_(size), tone_(tone) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    art::paint(painter, artName_, rect(), theme::colours().*tone_);
}

}  // namespace lonestar

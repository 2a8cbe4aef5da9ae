#include "app/screens/print/page_preview.h"

#include <QPainter>
#include <QScrollBar>

#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

constexpr int previewGap = 14;
constexpr int pagesKept = 16;

}  // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent), pixels_(pagesKept) {
    setAccessibleName(tr("Preview"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(300, 300);
}

void PagePreview::setBooklet(Booklet booklet) {
    booklet_ = std::move(booklet);
    setAccessibleDescription(tr("Pages: %1").arg(booklet_.pages.size()));
    layOutPages();
}

void PagePreview::setWholePage(bool on) {
    wholePage_ = on;
    layOutPages();
}

void PagePreview::layOutPages() {
    QScrollBar& bar = *verticalScrollBar();
    const double rowsAbove = static_cast<double>(bar.value()) / (std::max(pageSize_.height(), 0) + previewGap);
    const double pagesAbove = rowsAbove * across_;
    const QSize room = viewport()->size().shrunkBy({previewGap, previewGap, previewGap, previewGap});
    pageSize_ = sheetSize(booklet_.paper)
                    .scaled(room.width(), wholePage_ ? room.height() : 1e6, Qt::KeepAspectRatio)
                    .toSize()
                    .expandedTo({1, 1});
    const int count = static_cast<int>(booklet_.pages.size());
    across_ = std::max(1, std::min(count, (room.width() + previewGap) / (pageSize_.width() + previewGap)));
    const int pitch = pageSize_.height() + previewGap;
    const int rows = (count + across_ - 1) / across_;
    bar.setRange(0, std::max(0, rows * pitch + previewGap - viewport()->height()));
    bar.setPageStep(viewport()->height() - previewGap);
    bar.setSingleStep(40);
    bar.setValue(qRound(pagesAbove / across_ * pitch));
    pixels_.clear();
    viewport()->update();
}

const QPixmap& PagePreview::pixelsOf(int page) {
    if (const QPixmap* kept = pixels_.object(page)) return *kept;
    auto* pixels = new QPixmap(pageSize_ * devicePixelRatio());
    pixels->setDevicePixelRatio(devicePixelRatio());
    pixels->fill(Qt::white);
    QPainter painter(pixels);
    const double scale = pageSize_.width() / sheetSize(booklet_.paper).width();
    painter.scale(scale, scale);
    booklet_.pages[page]().paint(painter);
    pixels_.insert(page, pixels);
    return *pixels;
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.wash);
    if (booklet_.pages.empty()) {
        painter.setPen(colours.muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("There is nothing to print."));
    }
    const QSize pitch = pageSize_ + QSize(previewGap, previewGap);
    const int left = (viewport()->width() - across_ * pitch.width() + previewGap) / 2;
    const int top = previewGap - verticalScrollBar()->value();
    for (int page = 0; page < std::ssize(booklet_.pages); ++page) {
        const QRect box({left + page % across_ * pitch.width(), top + page / across_ * pitch.height()}, pageSize_);
        if (!box.intersects(viewport()->rect())) continue;
        painter.fillRect(box.translated(2, 3), QColor(0, 0, 0, 50));
        painter.drawPixmap(box.topLeft(), pixelsOf(page));
    }
}

}  // namespace lonestar

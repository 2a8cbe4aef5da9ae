#pragma once

#include <QAbstractScrollArea>
#include <QCache>
#include <QPixmap>

#include "app/drawing/pages/booklet.h"

namespace lonestar {

/// A booklet's pages, one below another. Only those in view are drawn.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setBooklet(Booklet booklet);
    const Booklet& booklet() const { return booklet_; }
    /// Shows a whole page at a time, or fills the width.
    void setWholePage(bool on);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOutPages(); }

private:
    void layOutPages();
    const QPixmap& pixelsOf(int page);

    Booklet booklet_;
    bool wholePage_ = true;
    QSize pageSize_;
    int across_ = 1;
    QCache<int, QPixmap> pixels_;
};

}  // namespace lonestar

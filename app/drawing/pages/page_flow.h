#pragma once

#include <QString>
#include <memory>
#include <span>
#include <vector>

#include "app/drawing/pages/booklet.h"

namespace lonestar {

/// Something that is never split between two columns: a line of text, a row of a table or a picture.
struct Block {
    Drawing drawing;
    double spaceAbove = 0;  ///< Dropped at the top of a column.
    bool keepWithNext = false;
    std::shared_ptr<const Drawing> head = {};  ///< Repeated above it when it starts a column.
};

using Blocks = std::vector<Block>;

/// Fills pages from the top, in bands of one or more columns.
class PageFlow {
public:
    /// The title and the part's name go in each page's footer.
    PageFlow(Paper paper, QString title, QString part);

    double width() const { return area_.width(); }
    double columnWidth(int columns) const;
    /// What is left of this page.
    double room() const { return area_.bottom() - y_; }

    void add(Drawing drawing, double spaceAbove = 0);
    /// The columns of the band's last page are made as even as they can be.
    void addColumns(const Blocks& blocks, int columns, double spaceAbove = 0);
    std::vector<Page> finish();

private:
    void turnPage();
    void placeColumn(std::span<const Block> blocks, QPointF at);

    Paper paper_;
    QString title_;
    QString part_;
    QRectF area_;
    double y_;
    std::vector<Drawing> pages_;
};

}  // namespace lonestar

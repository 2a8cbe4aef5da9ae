#include "app/drawing/pages/page_flow.h"

#include <QObject>
#include <utility>

#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

constexpr double columnGap = 22;
/// Text that must run on starts a new page rather than columns shorter than this.
constexpr double shortestColumn = 120;

/// How many of the blocks go in a column of this height. With `force`, blocks that belong together may be parted.
std::size_t blocksFitting(std::span<const Block> blocks, double height, bool force) {
    if (blocks.empty()) return 0;
    double used = (blocks[0].head ? blocks[0].head->height() : 0) - blocks[0].spaceAbove;
    std::size_t count = 0;
    std::size_t lastBreak = 0;
    while (count < blocks.size()) {
        used += blocks[count].spaceAbove + blocks[count].drawing.height();
        if (used > height + 0.01) break;
        ++count;
        if (!blocks[count - 1].keepWithNext || count == blocks.size()) lastBreak = count;
    }
    return lastBreak == 0 && force ? std::max<std::size_t>(count, 1) : lastBreak;
}

bool allFit(std::span<const Block> blocks, int columns, double height) {
    for (int column = 0; column < columns; ++column) blocks = blocks.subspan(blocksFitting(blocks, height, false));
    return blocks.empty();
}

double evenHeight(std::span<const Block> blocks, int columns, double most) {
    double least = 0;
    while (most - least > 1) {
        const double middle = (least + most) / 2;
        (allFit(blocks, columns, middle) ? most : least) = middle;
    }
    return most;
}

}  // namespace

PageFlow::PageFlow(Paper paper, QString title, QString part)
    : paper_(paper), title_(std::move(title)), part_(std::move(part)), area_(typeArea(paper)), y_(area_.top()) {
    turnPage();
}

double PageFlow::columnWidth(int columns) const { return (width() - columnGap * (columns - 1)) / columns; }

void PageFlow::turnPage() {
    pages_.emplace_back();
    y_ = area_.top();
}

void PageFlow::add(Drawing drawing, double spaceAbove) { addColumns({{std::move(drawing)}}, 1, spaceAbove); }

void PageFlow::placeColumn(std::span<const Block> blocks, QPointF at) {
    if (blocks[0].head) {
        pages_.back().place(*blocks[0].head, at);
        at.ry() += blocks[0].head->height();
    }
    at.ry() -= blocks[0].spaceAbove;
    for (const Block& block : blocks) {
        at.ry() += block.spaceAbove;
        const double scale = std::min(1.0, (area_.bottom() - at.y() + 0.02) / std::max(block.drawing.height(), 0.01));
        pages_.back().place(block.drawing, at, scale);
        at.ry() += block.drawing.height() * scale;
    }
    y_ = std::max(y_, at.y());
}

void PageFlow::addColumns(const Blocks& blocks, int columns, double spaceAbove) {
    std::span<const Block> left(blocks);
    if (!left.empty() && y_ > area_.top()) y_ += spaceAbove;
    if (columns > 1 && room() < shortestColumn && !allFit(left, columns, room())) turnPage();
    while (!left.empty()) {
        const double top = y_;
        const bool wholePage = top == area_.top();
        const double height = allFit(left, columns, room()) ? evenHeight(left, columns, room()) : room();
        for (int column = 0; column < columns; ++column) {
            const std::size_t count = blocksFitting(left, height, wholePage);
            if (count == 0) break;
            const double x = area_.left() + column * (columnWidth(columns) + columnGap);
            placeColumn(left.first(count), {x, top});
            left = left.subspan(count);
            const double rule = x - columnGap / 2;
            if (column > 0) pages_.back().line({rule, top}, {rule, y_}, theme::paperColours().line, 0.5);
        }
        if (!left.empty()) turnPage();
    }
}

std::vector<Page> PageFlow::finish() {
    std::vector<Page> pages;
    for (Drawing& contents : pages_) {
        const QString part = pages_.size() == 1
                                 ? part_
                                 : QObject::tr("%1, page %2 of %3")
                                       .arg(part_, QString::number(pages.size() + 1), QString::number(pages_.size()));
        pages.emplace_back([paper = paper_, title = title_, part, contents = std::move(contents)] {
            Drawing page = emptyPage(paper, title, part);
            page.place(contents, {});
            return page;
        });
    }
    return pages;
}

}  // namespace lonestar

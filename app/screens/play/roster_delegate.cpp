#include "app/screens/play/roster_delegate.h"

#include <QPainter>
#include <algorithm>
#include <numeric>
#include <utility>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/drawings.h"
#include "app/drawing/theme/shapes.h"
#include "app/screens/play/roster_model.h"

namespace lonestar {
namespace {

void drawRosterBlock(QPainter& painter, const RosterLayout::Block& block, const RosterRow& row) {
    using enum RosterLayout::Style;
    const theme::Colours& c = theme::colours();
    QFont font = RosterLayout::fontOf(block.style);
    QColor ink = block.style == State ? c.accent : c.muted;
    if (block.style == Mark) {
        // Each kind has its own fill or outline as well as its words.
        const bool empty = block.mark == RosterMark::Kind::Empty;
        const QColor fill = block.mark == RosterMark::Kind::Shelter   ? c.ink
                            : block.mark == RosterMark::Kind::Carried ? theme::mix(c.panel, c.brass, 0.45)
                            : empty                                   ? c.panel
                                                                      : c.wash;
        theme::drawBox(painter, block.box, fill, empty ? c.accent : QColor(), 1, 4);
        ink = block.mark == RosterMark::Kind::Shelter ? c.panel : empty ? c.accent : c.ink;
    } else if (block.style != Quiet && block.style != State) {
        font.setStrikeOut(row.out);
        if (!row.spent) ink = c.ink;
    }
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(block.box,
                     (block.style == Mark ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter | Qt::TextDontClip,
                     block.text);
}

int contentsTop(const QRect& card, const RosterLayout& layout) {
    return card.top() + (card.height() - layout.height) / 2;
}

void drawMarker(QPainter& painter, const QRect& box, const RosterRow& row) {
    painter.setOpacity(row.spent ? 0.55 : 1);
    if (!row.token.isEmpty()) {
        drawToken(painter, box, row.token);
    } else if (row.card == none) {
        art::paint(painter, "card-back", box);
    } else {
        drawCard(painter, box, {row.card});
    }
    painter.setOpacity(1);
}

}  // namespace

RosterDelegate::RosterDelegate(const RosterModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), model_(model) {}

std::vector<int> RosterDelegate::layOutRows(int rowWidth, int buttonWidth) {
    std::vector<int> heights;
    heights.reserve(model_.rows().size());
    for (const RosterRow& row : model_.rows()) {
        if (row.figure >= std::ssize(figures_)) figures_.resize(row.figure + 1);
        LaidOut& known = figures_[row.figure];
        const int button = row.acting ? buttonWidth : 0;
        if (known.width != rowWidth || known.buttonWidth != button || known.density != density_ || known.row != row)
            known = {row, rowWidth, button, density_, typesetter_.layOut(row, rowWidth, density_, button)};
        heights.push_back(known.layout.height + (known.layout.tight ? 5 : 7) + gap_);
    }
    return heights;
}

bool RosterDelegate::arrange(QSize view, int rowWidth, int buttonWidth) {
    const int count = model_.rowCount();
    const int share = std::min(view.height() / std::max(1, count), theme::scaled(72));
    // Otherwise the rows only ever get denser, so that they do not jump to and fro as states come and go.
    if (std::exchange(view_, view) != view || count != std::ssize(heights_)) {
        typesetter_.forget();
        figures_.clear();
        density_ = share >= theme::scaled(46) ? RosterDensity::Roomy : RosterDensity::Tight;
        gap_ = share > theme::scaled(60) ? 6 : 3;
    }
    std::vector<int> heights = layOutRows(rowWidth, buttonWidth);
    const auto spare = [&] { return view.height() - std::accumulate(heights.begin(), heights.end(), 0); };
    while (spare() < 0 && density_ != RosterDensity::Tight) {
        density_ = density_ == RosterDensity::Roomy ? RosterDensity::Snug : RosterDensity::Tight;
        heights = layOutRows(rowWidth, buttonWidth);
    }
    // The shortest rows take up what is left, a pixel at a time.
    for (int least = 1, left = spare(); least <= share; ++least) {
        const auto grows = [&](int row) { return heights[row] < least && !model_.rows()[row].sunk; };
        for (int row = 0; row < count; ++row) left -= grows(row) ? 1 : 0;
        if (left < 0) break;
        for (int row = 0; row < count; ++row) heights[row] += grows(row) ? 1 : 0;
    }
    heights_.swap(heights);
    return heights_ != heights;
}

bool RosterDelegate::fitsBesideName(const RosterRow& row, int buttonWidth, int rowWidth) {
    return typesetter_.fitsBesideName(row, rowWidth, density_, buttonWidth);
}

const RosterLayout& RosterDelegate::layoutOf(const QModelIndex& index) const {
    static const RosterLayout notYet;
    const FigureId figure = model_.rows()[index.row()].figure;
    return figure < std::ssize(figures_) ? figures_[figure].layout : notYet;
}

QRect RosterDelegate::buttonRect(const QModelIndex& index, const QRect& row) const {
    const RosterLayout& layout = layoutOf(index);
    return layout.button.translated(row.left(), contentsTop(cardOf(row), layout));
}

QSize RosterDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {100, index.row() < std::ssize(heights_) ? heights_[index.row()] : theme::scaled(30)};
}

void RosterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const theme::Colours& c = theme::colours();
    const RosterRow& row = model_.rows()[index.row()];
    const RosterLayout& layout = layoutOf(index);
    const QRect card = cardOf(option.rect);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const int radius = layout.tight ? 5 : theme::radius;
    painter->save();
    theme::drawBox(*painter, card, row.spent ? c.window : c.panel,
                   row.acting ? c.accent
                   : selected ? c.ink
                              : c.line,
                   row.acting ? 2.5 : 1, radius);
    if (option.state.testFlag(QStyle::State_HasFocus)) theme::drawFocusRing(*painter, card, radius);
    const int inset = layout.tight ? 3 : 6;
    theme::drawBox(*painter, QRectF(card.left() + 4, card.top() + inset, 5, card.height() - 2 * inset), row.colour, {},
                   0, 2);
    const int markerHeight = std::min(card.height() - 2 * inset, theme::scaled(layout.tight ? 22 : 46));
    drawMarker(*painter,
               QRect(card.left() + 14, card.top() + (card.height() - markerHeight) / 2,
                     RosterLayout::markerWidth(layout.tight), markerHeight),
               row);
    painter->translate(card.left(), contentsTop(card, layout));
    for (const RosterLayout::Block& block : layout.blocks) drawRosterBlock(*painter, block, row);
    painter->restore();
}

}  // namespace lonestar

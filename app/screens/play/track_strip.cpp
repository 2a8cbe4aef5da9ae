#include "app/screens/play/track_strip.h"

#include <QPainter>
#include <algorithm>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/label.h"

namespace lonestar {

void TrackStrip::setCells(std::vector<TrackCell> cells) {
    cells_ = std::move(cells);
    QStringList lines;
    for (const TrackCell& cell : cells_) lines << (cell.current ? "▸ " : "") + cell.title + ": " + cell.text;
    setAccessibleName(lines.join('\n'));
    setToolTip(plainToolTip(accessibleName()));
    const QFontMetrics small(theme::font(theme::Font::Small));
    int textLines = 0;
    for (const TrackCell& cell : cells_) {
        if (!cell.text.isEmpty())
            textLines =
                std::max(textLines, small.horizontalAdvance(cell.text) + 14 > width() / std::ssize(cells_) ? 2 : 1);
    }
    setFixedHeight(theme::scaled(28) + textLines * small.height());
    setVisible(!cells_.empty());
    update();
}

void TrackStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr int between = 4;
    const theme::Colours& c = theme::colours();
    const double pitch = (width() + between) / static_cast<double>(cells_.size());
    QPainter painter(this);
    for (int index = 0; const TrackCell& cell : cells_) {
        const QRect box(qRound(pitch * index++), 0, qRound(pitch) - between, height());
        theme::drawBox(painter, box,
                       cell.current ? c.ink
                       : cell.past  ? c.window
                                    : c.panel,
                       cell.current ? c.ink : c.line, 1, 6);
        QRect line = box.adjusted(5, 3, -5, -2);
        painter.setPen(cell.current ? c.panel : cell.past ? c.muted : c.ink);
        painter.setFont(theme::font(theme::Font::Subheading));
        if (painter.fontMetrics().horizontalAdvance(cell.title) > line.width())
            painter.setFont(theme::font(theme::Font::Small));
        painter.drawText(line, Qt::AlignHCenter | Qt::AlignTop,
                         painter.fontMetrics().elidedText(cell.title, Qt::ElideMiddle, line.width()));
        line.setTop(line.top() + theme::scaled(20));
        painter.setFont(theme::font(theme::Font::Small));
        painter.drawText(line, Qt::AlignHCenter | Qt::TextWordWrap,
                         painter.fontMetrics().elidedText(cell.text, Qt::ElideRight, line.width() * 7 / 4));
    }
}

}  // namespace lonestar

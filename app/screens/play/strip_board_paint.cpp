#include <QPaintEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/drawing/theme/shapes.h"
#include "app/files/preferences.h"
#include "app/screens/play/strip_board.h"

namespace lonestar {

void StripBoard::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (event->rect().top() < headHeight_) paintNumbers(painter);
    const std::pair<Cover, QString> covers[]{
        {Cover::Open, tr("open")}, {Cover::Cover, tr("cover")}, {Cover::Wall, tr("wall")}};
    for (int row = 0; row < std::ssize(strips_); ++row) {
        if (!event->rect().intersects(rowBox(row))) continue;
        const Strip& strip = strips_[row];
        const auto lit = [&](Hit::Part part, int index) { return hovered_ == Hit{part, row, index}; };
        paintLabel(painter, row);
        painter.setFont(theme::font(theme::Font::Small));
        for (const auto& [cover, word] : covers) {
            if (!strip.cover) break;
            const QRect box = coverBox(row, cover);
            const theme::Colours& c = theme::colours();
            const bool on = cover == *strip.cover;
            if (on || lit(Hit::Part::Cover, static_cast<int>(cover))) {
                const QColor fill = !on ? c.wash : (cover == Cover::Open ? c.panel : c.ink);
                const int inset = std::max(1, (box.height() - theme::scaled(22)) / 2);
                theme::drawBox(painter, box.adjusted(0, inset, 0, -inset), fill,
                               on ? theme::mix(c.line, c.muted, 0.4) : QColor(), 1, 6);
            }
            painter.setPen(!on ? theme::mix(c.muted, c.panel, 0.3) : (cover == Cover::Open ? c.ink : c.panel));
            painter.drawText(box, Qt::AlignCenter, word);
        }
        if (strip.cells.isEmpty()) paintRuler(painter, row);
        painter.setFont(theme::font(theme::Font::Body));
        for (int cell = 0; cell < strip.cells.size(); ++cell)
            paintCell(painter, cellBox(row, cell), strip.cells[cell], cell == strip.chosenCell,
                      lit(Hit::Part::Cell, cell));
    }
}

/// The lines that matter are numbered first, and round numbers fill the room between them.
void StripBoard::paintNumbers(QPainter& painter) const {
    painter.setFont(theme::font(theme::Font::Small));
    painter.setPen(theme::colours().muted);
    if (!heading_.isEmpty())
        return painter.drawText(QRect(rulerBox(0).left(), 0, width(), headHeight_), Qt::AlignVCenter, heading_);
    const Units units = playersUnits();
    const auto chosen = std::ranges::find_if(strips_, &Strip::chosen);
    std::vector<double> marks = (chosen == strips_.end() ? strips_.front() : *chosen).lines;
    const std::size_t lines = marks.size();
    const double step = units.centimetres ? units.toInches(10) : (scale_.top() <= 18 ? 3 : 6);
    for (int index = 0; index * step <= scale_.top(); ++index) marks.push_back(index * step);
    std::vector<QRect> taken;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const QString number = units.number(std::round(marks[index] * 20) / 20);
        const int wide = painter.fontMetrics().horizontalAdvance(number) + 6;
        const QRect box(std::min(xOf(marks[index]) - wide / 2, width() - wide + 2), 0, wide, headHeight_);
        if (marks[index] > scale_.top() ||
            std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(box); }))
            continue;
        taken.push_back(box);
        painter.setPen(index < lines ? theme::colours().ink
                                     : theme::mix(theme::colours().muted, theme::colours().panel, 0.25));
        painter.drawText(box, Qt::AlignCenter, number);
    }
}

void StripBoard::paintLabel(QPainter& painter, int row) const {
    const Strip& strip = strips_[row];
    QRect box = rowBox(row);
    box.setRight(coverBox(row, Cover::Open).left() - 4);
    if (strip.side.isValid()) {
        theme::drawBox(painter, QRectF(0, box.center().y() - 4, 10, 10), strip.side, {}, 1, 5);
        box.setLeft(16);
    }
    painter.setFont(theme::font(strip.chosen ? theme::Font::Strong : theme::Font::Body));
    if (painter.fontMetrics().horizontalAdvance(strip.label) > box.width())
        painter.setFont(theme::font(theme::Font::Small));
    const theme::Colours& c = theme::colours();
    painter.setPen(strip.faint && !strip.chosen ? theme::mix(c.muted, c.panel, 0.25) : c.ink);
    painter.drawText(box, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(strip.label, Qt::ElideMiddle, box.width()));
}

void StripBoard::paintCell(QPainter& painter, const QRect& box, const QString& text, bool chosen, bool lit) const {
    const theme::Colours& c = theme::colours();
    theme::drawBox(painter, box, chosen ? c.action : theme::mix(c.panel, c.wash, lit ? 0.9 : 0.25),
                   lit ? c.muted : QColor(), 1, 4);
    painter.setPen(chosen ? c.onAction : c.ink);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void StripBoard::paintRuler(QPainter& painter, int row) const {
    const theme::Colours& c = theme::colours();
    const Strip& strip = strips_[row];
    const QRect box = rulerBox(row);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const Units units = playersUnits();
    double from = strip.least;
    bool dark = false;
    for (int band = 0; from < strip.most; ++band) {
        const double to = band < std::ssize(strip.lines) ? std::clamp(strip.lines[band], from, strip.most) : strip.most;
        const QRect part(QPoint(xOf(from), box.top()), QPoint(xOf(to), box.bottom()));
        // Two tables can have a line at the same inch, on either side of it.
        if (part.width() > 2)
            painter.fillRect(part, theme::mix(c.panel, c.wash, std::exchange(dark, !dark) ? 0.85 : 0.3));
        painter.setPen(c.muted);
        // A note goes at whichever end of its band the guess leaves free.
        const QString note = strip.bandNotes.value(band);
        const int wide = painter.fontMetrics().horizontalAdvance(note);
        const int guess = strip.guess ? xOf(*strip.guess) : -wide;
        for (const int left : {part.left() + 4, part.right() - 3 - wide}) {
            const int lettered = strip.chosen ? theme::scaled(units.centimetres ? 66 : 54) : 6;
            if (wide + 6 > part.width() || (left + wide > guess - 8 && left < guess + lettered)) continue;
            painter.drawText(QRect(left, part.top() - 1, wide + 1, part.height()), Qt::AlignTop, note);
            break;
        }
        from = to;
    }
    QList<QLine> ticks;
    const double step = units.centimetres ? units.toInches(2) : 1;
    for (int index = 1; index * step < strip.most; ++index) {
        const int x = xOf(index * step);
        const bool round = index % (units.centimetres ? 5 : 6) == 0;
        if (round || xOf((index + 1) * step) - x >= 4)
            ticks << QLine(x, box.bottom(), x, box.bottom() - (round ? 6 : 2));
    }
    painter.setPen(theme::mix(c.line, c.muted, 0.5));
    painter.drawLines(ticks);
    const bool hovered = hovered_.row == row && hovered_.part == Hit::Part::Ruler;
    if (strip.guess && (strip.chosen || *strip.guess <= strip.most)) paintGuess(painter, row);
    if (hovered) paintPill(painter, row, hovered_.inches);
}

/// A dot, since anything wider would invite a click that falls in another band.
void StripBoard::paintGuess(QPainter& painter, int row) const {
    const theme::Colours& c = theme::colours();
    const Strip& strip = strips_[row];
    const QRect ruler = rulerBox(row);
    const QColor fill = strip.chosen ? c.accent : (strip.measured ? c.ink : QColor());
    const double radius = strip.chosen ? 6.5 : 4.5;
    const int x = xOf(*strip.guess);
    theme::drawBox(painter, QRectF(x - radius, ruler.center().y() + 0.5 - radius, 2 * radius, 2 * radius), fill,
                   fill.isValid() ? fill : c.muted, 1.5, radius);
    if (!strip.chosen) return;
    const QString text = playersUnits().distance(*strip.guess);
    painter.setFont(theme::font(theme::Font::Strong));
    painter.setPen(c.accent);
    const int wide = painter.fontMetrics().horizontalAdvance(text);
    painter.drawText(QRect(x + 9 + wide > ruler.right() ? x - 9 - wide : x + 9, ruler.top(), wide + 1, ruler.height()),
                     Qt::AlignVCenter, text);
}

void StripBoard::paintPill(QPainter& painter, int row, double inches) const {
    const QRect ruler = rulerBox(row);
    const QString text = playersUnits().distance(inches);
    painter.setFont(theme::font(theme::Font::Strong));
    QRect pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, std::min(ruler.height(), theme::scaled(22)));
    pill.moveCenter({xOf(inches), ruler.center().y()});
    pill.moveLeft(std::max(ruler.left(), std::min(pill.left(), ruler.right() - pill.width() + 1)));
    theme::drawBox(painter, pill, theme::colours().ink, {}, 1, pill.height() / 2.0);
    painter.setPen(theme::colours().panel);
    painter.drawText(pill, Qt::AlignCenter, text);
}

}  // namespace lonestar

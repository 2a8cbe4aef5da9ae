#include <QObject>
#include <QPainter>
#include <array>

#include "app/drawing/sheet/sheet_parts.h"

namespace lonestar {

void addPhoto(Drawing& drawing, const QPixmap& photo, const QRectF& box, const theme::Colours& colours) {
    QRectF middle({}, box.size().scaled(photo.size(), Qt::KeepAspectRatio));
    middle.moveCenter(QRectF(photo.rect()).center());
    drawing.custom(box, [=](QPainter& painter) { painter.drawPixmap(box, photo, middle); });
    drawing.box(box, {}, colours.muted, 1, 1);
}

Drawing drawCardFace(std::optional<PlayingCard> card, const theme::Colours& colours) {
    Drawing face(36, 48);
    face.box(face.rect(), colours.field, colours.ink, 1, 4);
    if (!card) return face;
    const QColor colour = card->red() ? colours.accent : colours.ink;
    face.fitText(QString::fromStdString(card->rank()), lettering::slab(19, colour).aligned(Qt::AlignHCenter),
                 {2, 1, 32, 25});
    static constexpr std::array suits{"suit-spades", "suit-hearts", "suit-clubs", "suit-diamonds"};
    face.art(suits.at(static_cast<std::size_t>(card->suit())), {10, 27, 16, 16}, colour);
    if (card->pack() > 0) face.text(QString::number(card->pack() + 1), lettering::strong(9, colour), {27, 35}, 9);
    return face;
}

Drawing drawIdentity(const FigureSheet& sheet, double width, int nameSize, const theme::Colours& colours) {
    constexpr double photoSide = 56;
    Drawing drawing(width);
    const double room = sheet.photo.isNull() ? width : width - photoSide - 8;
    const TextStyle title = lettering::slab(nameSize, colours.ink).spaced(1.2);
    const double lines = title.widthOf(sheet.name) > room * 1.25 ? 1.7 : 1;
    drawing.fitText(sheet.name, title, {0, 0, room, title.lineHeight() * lines});

    const TextStyle small = lettering::plain(12, colours.muted);
    const auto addLine = [&](const QColor& swatch, double radius, const QString& text) {
        const double top = drawing.height() + 2;
        if (swatch.isValid()) drawing.box({0.5, top + 2.5, 10, 10}, swatch, colours.muted, 0.8, radius);
        const double indent = swatch.isValid() ? 16 : 0;
        drawing.text(text, small, {indent, top}, room - indent);
    };
    addLine(sheet.sideColour, 2, (QStringList{sheet.side, sheet.className} + sheet.traits).join(" · "));
    if (!sheet.note.isEmpty()) {
        addLine(sheet.baseColour, 5, sheet.note);
    } else if (sheet.baseColour.isValid()) {
        addLine(sheet.baseColour, 5, QObject::tr("Base colour"));
    }
    if (!sheet.photo.isNull())
        addPhoto(drawing, sheet.photo, {width - photoSide - 1, 1, photoSide, photoSide}, colours);
    return drawing;
}

Drawing drawNumbers(const FigureSheet& sheet, double width, const theme::Colours& colours) {
    Drawing drawing(width);
    const auto& numbers = sheet.facts.numbers;
    if (numbers.empty()) return drawing;
    constexpr double height = 34;
    const int count = static_cast<int>(numbers.size());
    const int fitting = std::max(1, static_cast<int>(width / 54));
    const int rows = (count + fitting - 1) / fitting;
    const int across = (count + rows - 1) / rows;
    const double cellWidth = width / across;
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const QRectF cell((index % across) * cellWidth, row * height, cellWidth, height);
        if (index % across > 0)
            drawing.line(cell.topLeft() + QPointF(0, 5), cell.bottomLeft() - QPointF(0, 5), colours.line);
        drawing.fitText(numbers[index].second, lettering::slab(15, colours.ink).spaced(1.1).aligned(Qt::AlignHCenter),
                        cell.adjusted(3, 2, -3, -14));
        drawing.fitText(numbers[index].first, lettering::plain(10, colours.muted).aligned(Qt::AlignHCenter),
                        cell.adjusted(3, 19, -3, -2));
    }
    drawing.box({0.5, 0.5, width - 1, rows * height}, {}, colours.line, 1, 5);
    drawing.skip(1);
    return drawing;
}

}  // namespace lonestar

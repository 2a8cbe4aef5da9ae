#include <QObject>
#include <algorithm>

#include "app/drawing/pages/pages.h"
#include "app/drawing/sheet/sheet_parts.h"

namespace lonestar {
namespace {

void addWriteIn(Drawing& drawing, const QString& label, double left, double right, double y) {
    const theme::Colours& colours = theme::paperColours();
    const double width = drawing.text(label, lettering::plain(11, colours.muted), {left, y - 14}, right - left).width();
    drawing.line({left + (width > 0 ? width + 4 : 0), y}, {right, y}, colours.muted, 0.7);
}

/// The playing card, the name and the class's numbers.
Drawing drawSheetHead(const FigureSheet& sheet, double width, int nameSize) {
    const theme::Colours& colours = theme::paperColours();
    Drawing head(width);
    const bool blank = sheet.name.isEmpty();
    const double left = sheet.card || blank ? 46 : 0;
    if (left > 0) head.place(drawCardFace(sheet.card, colours), {0.5, 0.5});
    if (blank) {
        addWriteIn(head, QObject::tr("Name"), left, width, 22);
        addWriteIn(head, QObject::tr("Side"), left, (left + width) / 2 - 4, 47);
        addWriteIn(head, QObject::tr("Class"), (left + width) / 2 + 4, width, 47);
    } else {
        head.place(drawIdentity(sheet, width - left, nameSize, colours), {left, 0});
    }
    head.skip(7);
    head.append(drawNumbers(sheet, width, colours));
    head.skip(6);
    return head;
}

Drawing drawBlankWeapons(double width, int count) {
    Drawing drawing(width);
    for (int weapon = 0; weapon < count; ++weapon) {
        const double y = drawing.height() + 22;
        addWriteIn(drawing, QObject::tr("Weapon"), 0, width * 0.58, y);
        addWriteIn(drawing, QObject::tr("Ranges"), width * 0.6, width, y);
        constexpr double pitch = 11.5;
        for (int round = 0; (round + 1) * pitch <= width; ++round) {
            drawing.circle({5 + round * pitch, y + 11}, 4.4, {}, theme::paperColours().ink, 0.8);
        }
    }
    return drawing;
}

Drawing drawWeapons(const FigureSheet& sheet, double width, bool small) {
    const theme::Colours& colours = theme::paperColours();
    if (sheet.name.isEmpty()) return drawBlankWeapons(width, small ? 2 : 3);
    constexpr double gap = 14;
    const int columns = width > 430 && sheet.weapons.size() > 3 ? 2 : 1;
    const double columnWidth = (width - gap * (columns - 1)) / columns;
    Drawing drawing(width);
    double top = 0;
    for (int slot = 0; slot < std::ssize(sheet.weapons); ++slot) {
        if (slot % columns == 0) {
            top = drawing.height() + (small ? 4 : 6);
            drawing.line({0, top}, {width, top}, colours.line, 0.7);
        }
        drawing.place(drawWeaponByLoads(sheet.weapons[slot], columnWidth, small, colours),
                      {(slot % columns) * (columnWidth + gap), top + 2});
    }
    return drawing;
}

Drawing drawWoundRules(const FigureSheet& sheet, double width) {
    const theme::Colours& colours = theme::paperColours();
    Drawing drawing(width);
    drawing.paragraph(sheet.effects, lettering::strong(11, colours.accent));
    if (sheet.facts.woundRules.isEmpty()) return drawing;
    Drawing words(width - 12, 4);
    words.paragraph(sheet.facts.woundRules.join(' '), lettering::serif(11, colours.ink).spaced(1.25));
    const QRectF box(0, drawing.height() + 3, width, words.height() + 5);
    drawing.box(box, theme::mix(colours.wash, colours.panel, 0.4), {}, 0, 4);
    drawing.place(std::move(words), box.topLeft() + QPointF(6, 0));
    return drawing;
}

/// The whole sheet at this width. The silhouette takes up whatever the rest leaves of `height`.
Drawing drawSheetBody(const FigureSheet& sheet, QSizeF size, bool small, bool silhouette) {
    SheetCanvas canvas(size.width(), theme::paperColours());
    Drawing& drawing = canvas.drawing;
    drawing.append(drawSheetHead(sheet, size.width(), small ? 20 : 25));
    Drawing weapons = drawWeapons(sheet, size.width(), small);
    Drawing rules = drawWoundRules(sheet, size.width());
    const double spare = size.height() - drawing.height() - weapons.height() - rules.height() - 9;
    SheetCanvas wounds(size.width(), theme::paperColours());
    addWounds(wounds, sheet, spare, silhouette ? 170 : 128);
    if (silhouette || wounds.drawing.height() <= spare + 0.5) {
        drawing.append(std::move(wounds.drawing));
    } else {
        addWoundGrid(canvas, sheet);
    }
    drawing.skip(2);
    drawing.append(std::move(weapons));
    const double foot = size.height() - rules.height() - 1;
    for (int line = 0; drawing.height() + 32 < foot; ++line) {
        addWriteIn(drawing, line == 0 ? QObject::tr("Notes") : QString(), 0, size.width(), drawing.height() + 23);
    }
    drawing.growTo(std::max(drawing.height() + 5, foot));
    drawing.append(std::move(rules));
    return std::move(drawing);
}

/// Lays the sheet out ever smaller until all of it fits the box.
void placeFitted(Drawing& frame, const FigureSheet& sheet, const QRectF& box, double scale, bool card) {
    constexpr double smallestRoomy = 0.7;
    while (true) {
        const bool roomy = !card && scale >= smallestRoomy;
        Drawing body = drawSheetBody(sheet, box.size() / scale, !roomy, roomy);
        if (body.height() * scale <= box.height()) return frame.place(std::move(body), box.topLeft(), scale);
        scale *= 0.94;
    }
}

}  // namespace

Drawing drawCharacterSheet(const FigureSheet& sheet, QSizeF size) {
    const theme::Colours& colours = theme::paperColours();
    Drawing frame(size.width(), size.height());
    const QRectF edge = frame.rect().adjusted(1, 1, -1, -1);
    frame.box(edge, {}, colours.ink, 1.8, 3);
    const QRectF inner = edge.adjusted(4, 4, -4, -4);
    frame.box(inner, {}, colours.ink, 0.5);
    for (const QPointF corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()}) {
        const QPointF centre =
            corner + QPointF(corner.x() < inner.center().x() ? 2 : -2, corner.y() < inner.center().y() ? 2 : -2);
        frame.circle(centre, 6, colours.panel, colours.ink, 0.6);
        frame.art("star", {centre - QPointF(4.5, 4.8), QSizeF(9, 9)}, colours.accent);
    }
    placeFitted(frame, sheet, inner.adjusted(11, 11, -11, -11), 0.82, false);
    return frame;
}

Drawing drawFigureCard(const FigureSheet& sheet, QSizeF size) {
    Drawing frame(size.width(), size.height());
    const QRectF edge = frame.rect().adjusted(5, 5, -5, -5);
    frame.box(edge, {}, sheet.sideColour.isValid() ? sheet.sideColour : theme::paperColours().ink, 2, 8);
    placeFitted(frame, sheet, edge.adjusted(7, 7, -7, -7), 0.72, true);
    return frame;
}

}  // namespace lonestar

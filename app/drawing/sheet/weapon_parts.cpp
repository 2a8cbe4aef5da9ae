#include <QObject>
#include <QTransform>
#include <cmath>
#include <numbers>

#include "app/drawing/sheet/sheet_parts.h"

namespace lonestar {
namespace {

constexpr int mostSpareRounds = 1000;
/// A round's outline is drawn in a box of this size.
constexpr QSizeF roundSize(10, 24);

/// Each corner is an x and then a y.
QPainterPath polygonPath(const std::vector<double>& corners) {
    QPainterPath path({corners[0], corners[1]});
    for (std::size_t at = 2; at < corners.size(); at += 2) path.lineTo(corners[at], corners[at + 1]);
    path.closeSubpath();
    return path;
}

QPainterPath outlineOf(RoundShape shape) {
    QPainterPath path;
    switch (shape) {
    case RoundShape::Arrow:
        return polygonPath({5, 0, 9, 7, 6.2, 6, 6.2, 15, 9, 18, 9, 24, 5, 21, 1, 24, 1, 18, 3.8, 15, 3.8, 6, 1, 7});
    case RoundShape::Knife:
        return polygonPath(
            {3, 0, 7, 4, 8, 8, 8, 14, 10, 14, 10, 16, 7, 16, 7.5, 24, 3, 24, 3.5, 16, 0.5, 16, 0.5, 14, 3, 14});
    case RoundShape::Bomb:
        path.addRoundedRect(1, 7, 8, 17, 2, 2);
        path.addRect(1, 13, 8, 5);
        path.moveTo(5, 7);
        path.cubicTo(4, 2, 9, 5, 8.5, 0.5);
        path.cubicTo(9, 5, 4, 2, 5, 7);
        break;
    case RoundShape::Shell:
        path.addRoundedRect(0.5, 2, 9, 15, 1.5, 1.5);
        path.addRect(0.5, 17, 9, 5);
        path.addRect(-0.3, 22, 10.6, 2);
        break;
    default:
        path.moveTo(1.8, 9);
        path.cubicTo(1.8, -2.5, 8.2, -2.5, 8.2, 9);
        path.closeSubpath();
        path.addRect(1, 9, 8, 13);
        path.addRect(0, 22, 10, 2);
    }
    path.setFillRule(Qt::WindingFill);
    return path;
}

/// Draws a revolver's cylinder, and returns its chambers, clockwise from the top.
std::vector<QRectF> addCylinder(Drawing& drawing, QPointF centre, double radius, int chambers, const QColor& metal,
                                const QColor& ink) {
    const auto around = [&](double step, double reach) {
        const double angle = 2 * std::numbers::pi * step / chambers;
        return centre + QPointF(std::sin(angle), -std::cos(angle)) * reach * radius;
    };
    QPainterPath body(around(-0.3, 1));
    std::vector<QRectF> cells;
    const double bore = radius * (chambers > 6 ? 0.235 : 0.265);
    for (int chamber = 0; chamber < chambers; ++chamber) {
        body.quadTo(around(chamber, 1.05), around(chamber + 0.3, 1));
        body.quadTo(around(chamber + 0.5, 0.8), around(chamber + 0.7, 1));
        cells.emplace_back(around(chamber, 0.61) - QPointF(bore, bore), QSizeF(2 * bore, 2 * bore));
    }
    drawing.shape(body, metal, ink, 1.1);
    drawing.circle(centre, radius * 0.12, ink);
    return cells;
}

/// A knife, say: its one round goes on the line of its name.
bool isSingle(const SheetWeapon& weapon) { return weapon.load == 1 && weapon.issued == 0 && weapon.ammo.spare == 0; }

/// The name at the left and the ranges at the right, with the note between or beneath them. Returns their foot.
double addWeaponTitle(Drawing& drawing, const SheetWeapon& weapon, QPointF at, int size,
                      const theme::Colours& colours) {
    const double width = drawing.width() - at.x();
    const TextStyle name = lettering::slab(size, colours.ink);
    const TextStyle small = lettering::plain(12, colours.muted);
    QStringList facts{weapon.note, weapon.ranges};
    facts.removeAll(QString());
    const bool oneLine =
        weapon.note.isEmpty() || name.widthOf(weapon.name) + small.widthOf(facts.join(" · ")) + 10 < width;
    const QString right = oneLine ? facts.join(" · ") : weapon.ranges;
    const double rightWidth = right.isEmpty() ? 0 : std::min(small.widthOf(right), width * 0.8);
    const QPointF below = at + QPointF(0, drawing.text(weapon.name, name, at, width - rightWidth - 6).height());
    drawing.fitText(right, small.aligned(Qt::AlignRight),
                    {drawing.width() - rightWidth, at.y(), rightWidth, name.lineHeight()});
    return below.y() +
           drawing.text(oneLine ? QString() : weapon.note, lettering::plain(11, colours.muted), below, width).height();
}

/// "− 18 spare +", ending at the right edge. Returns its left end.
double addSpareCount(SheetCanvas& canvas, const SheetWeapon& weapon, int slot, double middle) {
    Drawing& drawing = canvas.drawing;
    if (weapon.issued == 0 && weapon.ammo.spare == 0) return drawing.width();
    const theme::Colours& colours = canvas.colours;
    const QRectF more(drawing.width() - 22, middle - 11, 22, 22);
    const QRectF fewer = more.translated(-84, 0);
    for (const QRectF& button : {fewer, more}) {
        drawing.circle(button.center(), 8.5, {}, colours.line, 1.2);
        drawing.line(button.center() - QPointF(4, 0), button.center() + QPointF(4, 0), colours.muted, 1.5);
    }
    drawing.line(more.center() - QPointF(0, 4), more.center() + QPointF(0, 4), colours.muted, 1.5);
    drawing.fitText(
        QObject::tr("%1 spare").arg(weapon.ammo.spare),
        lettering::plain(12, weapon.ammo.spare > 0 ? colours.ink : colours.accent).aligned(Qt::AlignHCenter),
        {fewer.topRight(), more.bottomLeft()});
    canvas.tallies.push_back({Tally::Kind::Spare,
                              slot,
                              QObject::tr("%1: spare rounds").arg(weapon.name),
                              weapon.ammo.spare,
                              mostSpareRounds,
                              {fewer, more}});
    return fewer.left();
}

/// One load for a pencil: `rounds` of them, of which the first `left` are still there.
Drawing drawLoad(RoundShape shape, int rounds, int left, bool small, double width, const theme::Colours& colours) {
    constexpr double shrink = 0.74;
    const QColor pale = theme::mix(colours.brass, colours.field, 0.72);
    const bool cylinder = shape == RoundShape::Chamber && !small && rounds >= 5;
    const bool dots = small || shape == RoundShape::Chamber;
    const QSizeF size = dots ? QSizeF(9.4, 9.4) : roundSize * shrink;
    const double pitch = size.width() + 1.5;
    const int across = std::clamp(static_cast<int>(width / pitch), 1, rounds);
    Drawing load(cylinder ? 44 : across * pitch);
    std::vector<QRectF> cells;
    if (cylinder) cells = addCylinder(load, {22, 22}, 21, rounds, colours.wash, colours.ink);
    for (int round = 0; round < rounds; ++round) {
        const int row = round / across;
        if (!cylinder) cells.emplace_back(QPointF((round % across) * pitch, row * (size.height() + 2)), size);
        const QRectF& cell = cells[round];
        const QColor fill = round < left ? pale : colours.field;
        if (dots) {
            load.circle(cell.center(), cell.width() / 2, fill, colours.ink, 0.8);
        } else {
            const QTransform toCell = QTransform::fromTranslate(cell.left(), cell.top()).scale(shrink, shrink);
            load.shape(toCell.map(outlineOf(shape)), fill, colours.ink, 0.8);
        }
        if (round >= left) addCross(load, cell.adjusted(0.8, 0.8, -0.8, -0.8), colours.accent, 1.6);
    }
    return load;
}

}  // namespace

void addWeapon(SheetCanvas& canvas, const SheetWeapon& weapon, int slot) {
    Drawing& drawing = canvas.drawing;
    const theme::Colours& colours = canvas.colours;
    const double top = drawing.height();
    const bool revolver = weapon.shape == RoundShape::Chamber;
    const double foot = addWeaponTitle(drawing, weapon,
                                       revolver           ? QPointF(68, top + 4)
                                       : isSingle(weapon) ? QPointF(20, top + 2)
                                                          : QPointF(0, top),
                                       15, colours);
    if (weapon.load == 0) return;

    Tally loaded{Tally::Kind::Loaded, slot,        QObject::tr("%1: rounds loaded").arg(weapon.name),
                 weapon.ammo.loaded,  weapon.load, {}};
    const std::size_t place = canvas.tallies.size();
    const double middle = isSingle(weapon) ? top + 12 : foot + 15;
    const double room = addSpareCount(canvas, weapon, slot, middle);
    if (revolver) loaded.cells = addCylinder(drawing, {30, top + 30}, 29, weapon.load, colours.wash, colours.muted);
    constexpr double pitch = 15;
    const int across = std::max(1, static_cast<int>(room / pitch));
    for (int round = 0; round < weapon.load; ++round) {
        const bool there = round < weapon.ammo.loaded;
        const QColor fill = there ? colours.brass : colours.panel;
        const QColor outline = there ? colours.ink : theme::mix(colours.line, colours.muted, 0.4);
        if (revolver) {
            const QRectF& chamber = loaded.cells[round];
            drawing.circle(chamber.center(), chamber.width() / 2, fill, outline);
            if (there) drawing.circle(chamber.center(), 2.2, {}, colours.ink, 0.8);
        } else {
            const int row = round / across;
            const QRectF cell(QPointF(2 + (round % across) * pitch, middle - 12 + row * 28), roundSize);
            drawing.shape(outlineOf(weapon.shape).translated(cell.topLeft()), fill, outline);
            loaded.cells.push_back(cell.adjusted(-2.5, -2, 2.5, 2));
        }
    }
    canvas.tallies.insert(canvas.tallies.begin() + place, std::move(loaded));
    drawing.skip(1);
}

Drawing drawWeaponByLoads(const SheetWeapon& weapon, double width, bool small, const theme::Colours& colours) {
    constexpr int mostDrawn = 60;
    Drawing drawing(width);
    const double foot = addWeaponTitle(drawing, weapon, {isSingle(weapon) ? 15.0 : 0.0, 0}, small ? 13 : 14, colours);
    QPointF at(0, isSingle(weapon) ? (small ? 4 : 1) : foot + 2);
    if (weapon.load == 0) return drawing;
    const auto add = [&](int rounds, int left) {
        Drawing load = drawLoad(weapon.shape, rounds, left, small, width, colours);
        if (at.x() > 0 && at.x() + load.width() > width + 1.5) at = {0, drawing.height() + 3};
        const double advance = load.width() + (weapon.load == 1 ? 0 : 4);
        drawing.place(std::move(load), at);
        at.rx() += advance;
    };
    add(weapon.load, weapon.ammo.loaded);
    const int spare = std::max(weapon.issued, weapon.ammo.spare);
    if (spare > mostDrawn) {
        drawing.paragraph(QObject::tr("%1 spare").arg(weapon.ammo.spare), lettering::plain(12, colours.ink));
        return drawing;
    }
    if (spare > 0) {
        // The rounds in the weapon stand apart from those in the belt.
        drawing.line(at + QPointF(2, 0), {at.x() + 2, drawing.height()}, colours.muted, 0.8);
        at.rx() += 9;
    }
    for (int first = 0; first < spare; first += weapon.load) {
        add(std::min(weapon.load, spare - first), weapon.ammo.spare - first);
    }
    return drawing;
}

}  // namespace lonestar

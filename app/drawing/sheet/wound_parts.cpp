#include <QObject>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

#include "app/drawing/sheet/sheet_parts.h"
#include "app/drawing/theme/art.h"

namespace lonestar {
namespace {

constexpr double woundPitch = 21;
constexpr double woundLabelHeight = 16;

/// Where an area is on a silhouette that faces the player, and where its boxes go: all in shares of the picture.
struct BodyPart {
    std::string_view id;
    QPointF spot;
    double row;
    bool onRight;
};
constexpr std::array<BodyPart, 6> bodyParts{{{"head", {0.5, 0.155}, 0.02, true},
                                             {"body", {0.5, 0.35}, 0.08, false},
                                             {"left-arm", {0.76, 0.44}, 0.52, true},
                                             {"right-arm", {0.24, 0.44}, 0.52, false},
                                             {"left-leg", {0.625, 0.76}, 0.97, true},
                                             {"right-leg", {0.375, 0.76}, 0.97, false}}};

const BodyPart* bodyPartOf(const SheetArea& area) {
    const auto part = std::ranges::find(bodyParts, area.id, &BodyPart::id);
    return part == bodyParts.end() ? nullptr : part;
}

bool fitsSilhouette(const FigureSheet& sheet) {
    return sheet.areas.size() == bodyParts.size() &&
           std::ranges::all_of(sheet.areas, [](const SheetArea& area) { return bodyPartOf(area) && area.boxes <= 4; });
}

/// A label over a row of boxes or pips, which wraps to the width. Returns its foot.
double addBoxRow(SheetCanvas& canvas, Tally tally, const QString& label, QPointF at, double width) {
    Drawing& drawing = canvas.drawing;
    const theme::Colours& colours = canvas.colours;
    const bool wounds = tally.kind == Tally::Kind::Wounds;
    const TextStyle style =
        wounds && tally.value > 0 ? lettering::strong(12, colours.accent) : lettering::plain(12, colours.muted);
    drawing.fitText(label, style, {at, QSizeF(width, woundLabelHeight)});
    const int across = std::max(1, static_cast<int>((width + 3) / woundPitch));
    double foot = at.y() + woundLabelHeight;
    for (int index = 0; index < tally.most; ++index) {
        const int row = index / across;
        const QRectF box(at.x() + 1 + (index % across) * woundPitch, at.y() + woundLabelHeight + 1 + row * woundPitch,
                         17, 17);
        const bool marked = index < tally.value;
        if (wounds) {
            drawing.box(box, colours.field, colours.ink, 1.3, 3);
            if (marked) addCross(drawing, box.adjusted(4, 4, -4, -4), colours.accent, 2.4);
        } else {
            drawing.circle(box.center(), 8, marked ? theme::mix(colours.brass, colours.field, 0.3) : colours.field,
                           colours.ink, 1.2);
            if (marked) drawing.circle(box.center(), 2.4, colours.ink);
        }
        tally.cells.push_back(box.adjusted(-2, -2, 2, 2));
        foot = box.bottom() + 2;
    }
    drawing.growTo(foot);
    if (tally.most > 0) canvas.tallies.push_back(std::move(tally));
    return foot;
}

double addAreaRow(SheetCanvas& canvas, const FigureSheet& sheet, int index, QPointF at, double width) {
    const SheetArea& area = sheet.areas[index];
    const Tally tally{Tally::Kind::Wounds, index,      QObject::tr("%1: wounds").arg(area.name),
                      area.marked,         area.boxes, {}};
    return addBoxRow(canvas, tally, area.name, at, width);
}

/// Tracks stand side by side where they fit.
void addTrackRows(SheetCanvas& canvas, const FigureSheet& sheet, QPointF corner, double width) {
    QPointF at = corner;
    double foot = corner.y();
    for (int index = 0; index < std::ssize(sheet.facts.tracks); ++index) {
        const SheetTrack& track = sheet.facts.tracks[index];
        const double wanted =
            std::min(width, std::max(track.most * woundPitch, lettering::plain(12, {}).widthOf(track.label)));
        if (at.x() + wanted > corner.x() + width) at = {corner.x(), foot};
        const Tally tally{Tally::Kind::Track, index, track.label, track.value, track.most, {}};
        foot = std::max(foot, addBoxRow(canvas, tally, track.label, at + QPointF(0, 4), wanted));
        at.rx() += wanted + 16;
    }
}

/// A ragged hole, larger for each box.
QPainterPath bulletHole(QPointF centre, int boxes) {
    constexpr int points = 18;
    const double radius = 5.0 + 1.6 * boxes;
    QPolygonF outline;
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        const double reach = radius * (point % 2 == 1 ? 0.55 : point % 6 == 0 ? 1.1 : 0.88);
        outline << centre + QPointF(std::cos(angle), std::sin(angle)) * reach;
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

void addFateStamp(SheetCanvas& canvas, const QString& fate, QPointF centre) {
    if (fate.isEmpty()) return;
    Drawing stamp(96, 26);
    stamp.box(stamp.rect(), canvas.colours.panel, canvas.colours.accent, 2, 4);
    stamp.fitText(fate, lettering::capitals(15, canvas.colours.accent).aligned(Qt::AlignHCenter),
                  stamp.rect().adjusted(5, 2, -5, -2));
    canvas.drawing.place(std::move(stamp), centre - QPointF(49, 5), 1, -9);
}

QColor silhouetteTint(const theme::Colours& colours) { return theme::mix(colours.wash, colours.muted, 0.16); }

void addLabelledSilhouette(SheetCanvas& canvas, const FigureSheet& sheet, double height) {
    Drawing& drawing = canvas.drawing;
    const theme::Colours& colours = canvas.colours;
    constexpr double rowWidth = 4 * woundPitch - 2;
    constexpr double rowHeight = woundLabelHeight + woundPitch;
    const double top = drawing.height();
    // The picture has empty margins, which may lie under the boxes.
    const double room = std::min(drawing.width(), (drawing.width() - 2 * rowWidth - 6) / 0.68);
    const QRectF figure = art::fitted(sheet.facts.art, {(drawing.width() - room) / 2, top, room, height});
    drawing.art(sheet.facts.art, figure, silhouetteTint(colours));
    const double inset = std::max(0.0, drawing.width() / 2 - figure.width() * 0.34 - rowWidth - 22);
    for (int index = 0; index < std::ssize(sheet.areas); ++index) {
        const SheetArea& area = sheet.areas[index];
        const BodyPart& part = *bodyPartOf(area);
        const QPointF at(part.onRight ? drawing.width() - rowWidth - inset : inset,
                         top + part.row * (height - rowHeight));
        const QPointF spot =
            figure.topLeft() + QPointF(part.spot.x() * figure.width(), part.spot.y() * figure.height());
        const QPointF edge = at + QPointF(part.onRight ? 1 : area.boxes * woundPitch - 3, woundLabelHeight + 9.5);
        drawing.line(edge, spot, area.marked > 0 ? colours.accent : colours.muted, 0.6);
        if (area.marked > 0) {
            drawing.shape(bulletHole(spot, area.marked), colours.accent);
        } else {
            drawing.circle(spot, 2, colours.muted);
        }
        addAreaRow(canvas, sheet, index, at, rowWidth);
    }
    addFateStamp(canvas, sheet.fate, {figure.center().x(), figure.top() + figure.height() * 0.6});
    drawing.growTo(top + height);
    addTrackRows(canvas, sheet, {0, drawing.height()}, drawing.width());
}

void addSilhouetteBesideRows(SheetCanvas& canvas, const FigureSheet& sheet, double height) {
    Drawing& drawing = canvas.drawing;
    const bool alone = sheet.areas.empty() && sheet.facts.tracks.empty();
    const double room = alone ? drawing.width() : drawing.width() * 0.42;
    const QRectF box(0, drawing.height(), room, std::min(height, room * 1.5));
    drawing.art(sheet.facts.art, box, silhouetteTint(canvas.colours));
    addFateStamp(canvas, sheet.fate, box.center());
    const double left = room + 12;
    const double rows = (sheet.areas.size() + sheet.facts.tracks.size()) * (woundLabelHeight + woundPitch + 4);
    double y = box.top() + std::max(0.0, (box.height() - rows) / 2 - woundPitch / 2);
    for (int index = 0; index < std::ssize(sheet.areas); ++index) {
        y = addAreaRow(canvas, sheet, index, {left, y}, drawing.width() - left) + 4;
    }
    addTrackRows(canvas, sheet, {left, y}, drawing.width() - left);
}

}  // namespace

void addCross(Drawing& drawing, const QRectF& box, const QColor& colour, double thickness) {
    QPainterPath cross(box.topLeft());
    cross.lineTo(box.bottomRight());
    cross.moveTo(box.topRight());
    cross.lineTo(box.bottomLeft());
    drawing.shape(cross, {}, colour, thickness);
}

void addWounds(SheetCanvas& canvas, const FigureSheet& sheet, double height, double least) {
    if (fitsSilhouette(sheet)) {
        SheetCanvas tracks(canvas.drawing.width(), canvas.colours);
        addTrackRows(tracks, sheet, {}, tracks.drawing.width());
        addLabelledSilhouette(canvas, sheet, std::floor(std::max(height - tracks.drawing.height(), least)));
    } else {
        addSilhouetteBesideRows(canvas, sheet, std::floor(std::max(height, least)));
    }
}

void addWoundGrid(SheetCanvas& canvas, const FigureSheet& sheet) {
    Drawing& drawing = canvas.drawing;
    const int count = static_cast<int>(sheet.areas.size());
    const int rows = (count + 2) / 3;
    // Down each column first, which keeps the two arms together, and the two legs.
    for (int row = 0; row < rows; ++row) {
        const double top = drawing.height() + (row > 0 ? 2 : 0);
        const int columns = (count + rows - 1) / rows;
        const double width = drawing.width() / columns;
        for (int index = row, column = 0; index < count; index += rows, ++column) {
            addAreaRow(canvas, sheet, index, {column * width, top}, width - 4);
        }
    }
    addTrackRows(canvas, sheet, {0, drawing.height()}, drawing.width());
    if (!sheet.fate.isEmpty())
        drawing.paragraph(sheet.fate, lettering::capitals(13, canvas.colours.accent).spaced(1.6));
}

}  // namespace lonestar

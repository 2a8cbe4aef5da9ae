#include <QObject>
#include <algorithm>

#include "app/drawing/pages/pages.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/pages/typesetting.h"
#include "app/drawing/sheet/sheet_parts.h"
#include "app/files/preferences.h"
#include "app/words/marker_words.h"

namespace lonestar {
namespace {

constexpr double counterSide = 18 * pageMillimetre;
constexpr QSizeF labelSize(37 * pageMillimetre, 8 * pageMillimetre);

/// Each kind has a rim of its own, so that they differ without colour and from across the table.
Drawing drawCounter(const QString& text, int kind) {
    const theme::Colours& colours = theme::paperColours();
    Drawing counter(counterSide, counterSide);
    const QColor colour = colours.side(kind);
    const QPointF centre = counter.rect().center();
    const double radius = counterSide / 2 - 4;
    counter.box(counter.rect(), {}, colours.line, 0.4);
    const bool dark = kind % 2 == 1;
    if (kind % 4 < 2) {
        counter.circle(centre, radius, dark ? colour : colours.panel, colour, 2.5);
        counter.circle(centre, radius - 3.2, {}, dark ? colours.panel : colour, 0.6);
    } else {
        counter.box(counter.rect().adjusted(4, 4, -4, -4), dark ? colour : colours.panel, colour, 2.5, 6);
        counter.box(counter.rect().adjusted(7.2, 7.2, -7.2, -7.2), {}, dark ? colours.panel : colour, 0.6, 3.5);
    }
    for (const double y : {11.0, counterSide - 18}) {
        counter.art("star", {centre.x() - 3.5, y, 7, 7}, dark ? colours.panel : colour);
    }
    const TextStyle style = lettering::slab(text.size() <= 2 ? 24 : 12, dark ? colours.panel : colours.ink);
    counter.fitText(text, style.spaced(1.05).aligned(Qt::AlignHCenter), counter.rect().adjusted(11, 20, -11, -20));
    return counter;
}

/// As large as a party of two or three, with a rule under the number to tell a 6 from a 9.
Drawing drawHiddenMarker(int number) {
    const theme::Colours& colours = theme::paperColours();
    constexpr double side = 30 * pageMillimetre;
    Drawing marker(side, side);
    const QPointF centre = marker.rect().center();
    marker.box(marker.rect(), {}, colours.line, 0.4);
    marker.circle(centre, side / 2 - 4, colours.wash, colours.ink, 2.5);
    marker.circle(centre, side / 2 - 8.5, {}, colours.ink, 0.6);
    marker.fitText("?", lettering::slab(18, colours.accent).aligned(Qt::AlignHCenter), {0, 13, side, 24});
    marker.fitText(QString::number(number), lettering::slab(44, colours.ink).spaced(1.05).aligned(Qt::AlignHCenter),
                   {0, 33, side, 52});
    marker.line({centre.x() - 14, 88}, {centre.x() + 14, 88}, colours.ink, 2);
    return marker;
}

Drawing drawBaseLabel(const FigureSheet& sheet) {
    const theme::Colours& colours = theme::paperColours();
    Drawing label(labelSize.width(), labelSize.height());
    label.box({0, 0, 7, label.height()}, sheet.baseColour.isValid() ? sheet.baseColour : sheet.sideColour);
    label.box(label.rect(), {}, colours.muted, 0.5);
    if (sheet.card) label.place(drawCardFace(sheet.card, colours), {label.width() - 22, 2.5}, 0.52);
    label.fitText(sheet.name, lettering::slab(12, colours.ink).spaced(1.1).aligned(Qt::AlignHCenter),
                  label.rect().adjusted(10, 1.5, sheet.card ? -25 : -3, -1.5));
    return label;
}

void addRowsOf(Blocks& blocks, std::vector<Drawing> pieces, double width) {
    if (pieces.empty()) return;
    const double pitch = pieces[0].width();
    const auto across = static_cast<std::size_t>(width / pitch);
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (piece % across == 0) blocks.push_back({Drawing(width), piece == 0 ? 8.0 : 0.0});
        blocks.back().drawing.place(std::move(pieces[piece]), {static_cast<double>(piece % across) * pitch, 0});
    }
}

}  // namespace

std::vector<Page> counterPages(const SourcePtr& source, bool counters, bool labels) {
    const QString part = counters && labels ? QObject::tr("Counters and labels")
                                            : nameOf(counters ? PrintPart::Counters : PrintPart::Labels);
    PageFlow flow(source->paper, source->title, part);
    flow.add(drawPageTitle(part, source->title, flow.width()));
    Blocks blocks;
    if (counters) {
        QStringList kinds;
        for (const FigureSheet& sheet : source->sheets) kinds << sheet.facts.counters;
        kinds.removeDuplicates();
        const int each = kinds.size() <= 9 ? 10 : 5;
        std::vector<Drawing> pieces;
        for (int kind = 0; kind < kinds.size(); ++kind)
            pieces.insert(pieces.end(), each, drawCounter(kinds[kind], kind));
        addHeading(blocks, nameOf(PrintPart::Counters), flow.width(),
                   QObject::tr("Glue to card, then cut along the lines"));
        addRowsOf(blocks, std::move(pieces), flow.width());
    }
    if (labels) {
        std::vector<Drawing> pieces;
        std::ranges::transform(source->sheets, std::back_inserter(pieces), drawBaseLabel);
        addHeading(blocks, nameOf(PrintPart::Labels), flow.width(),
                   QObject::tr("For the rim or the underside of a base"));
        addRowsOf(blocks, std::move(pieces), flow.width());
    }
    flow.addColumns(blocks, 1, 10);
    return flow.finish();
}

std::vector<Page> markerPages(const SourcePtr& source) {
    const QString part = nameOf(PrintPart::Markers);
    PageFlow flow(source->paper, source->title, part);
    flow.add(drawPageTitle(part, source->title, flow.width()));
    // A whole set, which serves any game.
    std::vector<Drawing> pieces;
    for (int number = 1; number <= maxMarkers; ++number) pieces.push_back(drawHiddenMarker(number));
    Blocks blocks;
    addHeading(blocks, part, flow.width(), QObject::tr("Glue to card, then cut along the lines"));
    addRowsOf(blocks, std::move(pieces), flow.width());
    if (!source->state.markers.empty()) {
        addParagraph(blocks, markerSpots(source->state.markers, playersUnits()),
                     lettering::serif(11, theme::paperColours().ink), flow.width(), 12);
    }
    flow.addColumns(blocks, 1, 10);
    return flow.finish();
}

}  // namespace lonestar

#include <algorithm>

#include "app/drawing/pages/pages.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/sheet/sheet_parts.h"
#include "app/files/preferences.h"
#include "app/words/wording.h"

namespace lonestar {
namespace {

using DrawCell = std::function<Drawing(int index, QSizeF size)>;

/// Cards that touch, in the middle of the page, with marks in the margins to cut by.
std::vector<Page> cutOutPages(Paper paper, int count, QSizeF size, int across, const DrawCell& draw) {
    std::vector<Page> pages;
    const int perPage = across * across;
    for (int first = 0; first < count; first += perPage) {
        pages.emplace_back([=] {
            Drawing page(sheetSize(paper).width(), sheetSize(paper).height());
            QRectF grid({}, size * across);
            grid.moveCenter(page.rect().center());
            const int onPage = std::min(perPage, count - first);
            for (int cell = 0; cell < onPage; ++cell) {
                const int row = cell / across;
                const QRectF box(grid.topLeft() + QPointF((cell % across) * size.width(), row * size.height()), size);
                page.box(box, {}, theme::paperColours().line, 0.4);
                page.place(draw(first + cell, size), box.topLeft());
            }
            const QColor ink = theme::paperColours().ink;
            for (int cut = 0; cut <= across; ++cut) {
                const double x = grid.left() + cut * size.width();
                const double y = grid.top() + cut * size.height();
                for (const double from : {grid.top() - 14, grid.bottom() + 3})
                    page.line({x, from}, {x, from + 11}, ink, 0.5);
                for (const double from : {grid.left() - 14, grid.right() + 3})
                    page.line({from, y}, {from + 11, y}, ink, 0.5);
            }
            return page;
        });
    }
    return pages;
}

Drawing drawDeckCard(const FigureSheet& sheet, QSizeF size) {
    const theme::Colours& colours = theme::paperColours();
    Drawing card(size.width(), size.height());
    const QRectF edge = card.rect().adjusted(5, 5, -5, -5);
    card.box(edge, {}, sheet.sideColour, 2, 7);
    const QRectF picture(edge.left() + 32, edge.top() + 14, edge.width() - 64, edge.height() - 92);
    if (sheet.side.isEmpty() && sheet.name.size() <= 2) {
        card.fitText(sheet.name, lettering::slab(90, colours.ink).aligned(Qt::AlignHCenter), picture);
    } else if (sheet.photo.isNull()) {
        card.art(sheet.facts.art, picture, theme::mix(colours.muted, colours.panel, 0.25));
    } else {
        addPhoto(card, sheet.photo, picture, colours);
    }
    if (sheet.card) {
        const Drawing face = drawCardFace(sheet.card, colours);
        card.place(face, edge.topLeft() + QPointF(5, 5), 0.68);
        card.place(face, edge.topRight() + QPointF(-5 - face.width() * 0.68, 5), 0.68);
    }
    const QRectF words(edge.left() + 6, picture.bottom() + 4, edge.width() - 12, 12);
    card.art("ornament", words, colours.accent);
    card.fitText(sheet.name, lettering::slab(17, colours.ink).spaced(1.1).aligned(Qt::AlignHCenter),
                 words.adjusted(0, 13, 0, 39));
    card.fitText(sheet.side, lettering::plain(9, colours.muted).aligned(Qt::AlignHCenter),
                 words.adjusted(0, 52, 0, 57));
    return card;
}

}  // namespace

std::vector<Page> sheetPages(const SourcePtr& source, bool blank) {
    constexpr int perPage = 4;
    constexpr double gap = 12;
    const int count = blank ? perPage : static_cast<int>(source->sheets.size());
    std::vector<Page> pages;
    for (int first = 0; first < count; first += perPage) {
        pages.emplace_back([=] {
            Drawing page = emptyPage(source->paper, blank ? QString() : source->title, nameOf(PrintPart::Sheets));
            const QRectF area = typeArea(source->paper);
            const QSizeF size = (area.size() - QSizeF(gap, gap)) / 2;
            for (int cell = 0; cell < std::min(perPage, count - first); ++cell) {
                const QPointF at(cell % 2 == 0 ? 0 : size.width() + gap, cell < 2 ? 0 : size.height() + gap);
                page.place(drawCharacterSheet(blank ? blankSheet(*source->setup) : source->sheets[first + cell], size),
                           area.topLeft() + at);
            }
            return page;
        });
    }
    return pages;
}

std::vector<Page> cardPages(const SourcePtr& source, bool blank) {
    constexpr int across = 3;
    const int count = blank ? across * across : static_cast<int>(source->sheets.size());
    return cutOutPages(source->paper, count, QSizeF(63, 88) * pageMillimetre, across, [=](int index, QSizeF size) {
        return drawFigureCard(blank ? blankSheet(*source->setup) : source->sheets[index], size);
    });
}

std::vector<Page> deckPages(const SourcePtr& source) {
    const auto deck = std::make_shared<std::vector<FigureSheet>>();
    for (const FigureSheet& sheet : source->sheets) deck->insert(deck->end(), sheet.facts.cards, sheet);
    for (const QString& name :
         wordingOf(*source->setup).sheet(*source->setup, source->state, 0, playersUnits()).extraCards) {
        FigureSheet& extra = deck->emplace_back();
        extra.name = name;
        extra.sideColour = theme::paperColours().ink;
        extra.facts.art = "star";
    }
    return cutOutPages(source->paper, static_cast<int>(deck->size()), QSizeF(44, 63) * pageMillimetre, 4,
                       [deck](int index, QSizeF size) { return drawDeckCard((*deck)[index], size); });
}

}  // namespace lonestar

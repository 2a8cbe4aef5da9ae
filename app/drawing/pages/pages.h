#pragma once

#include <memory>
#include <vector>

#include "app/drawing/pages/page_flow.h"
#include "app/drawing/sheet/figure_sheet.h"

// Each kind of printed page.
namespace lonestar {

/// What the pages are made from. They share it, since they are drawn later.
struct PrintSource {
    SetupPtr setup;
    State state;
    Paper paper = Paper::A4;
    QString title;
    std::vector<FigureId> figures;    ///< Side by side, without those that the player has removed.
    std::vector<FigureSheet> sheets;  ///< One for each of `figures`.
};
using SourcePtr = std::shared_ptr<const PrintSource>;

std::vector<Page> scenarioPages(const SourcePtr& source);
std::vector<Page> sheetPages(const SourcePtr& source, bool blank);
std::vector<Page> cardPages(const SourcePtr& source, bool blank);
std::vector<Page> deckPages(const SourcePtr& source);
/// The two share a page.
std::vector<Page> counterPages(const SourcePtr& source, bool counters, bool labels);
std::vector<Page> markerPages(const SourcePtr& source);
std::vector<Page> referencePages(const SourcePtr& source);
std::vector<Page> stickPages(const SourcePtr& source);

/// One figure's sheet or poker card, exactly this size.
Drawing drawCharacterSheet(const FigureSheet& sheet, QSizeF size);
Drawing drawFigureCard(const FigureSheet& sheet, QSizeF size);

}  // namespace lonestar

#include "app/drawing/pages/print_job.h"

#include <algorithm>

#include "app/drawing/pages/pages.h"
#include "app/files/preferences.h"
#include "app/words/wording.h"
#include "core/model/scenario.h"
#include "core/view/fog.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

SourcePtr sourceFor(const SetupPtr& setup, const std::optional<State>& state, const PrintOptions& options) {
    auto source = std::make_shared<PrintSource>();
    source->paper = options.paper;
    source->title = QString::fromStdString(setup->title);
    const State now = knownState(*setup, state ? *state : setup->start);
    const State& shown = options.filling == Filling::Current ? now : setup->start;
    // A scenario is printed with no game to view, and a fresh sheet hides a gun that has since been seen.
    source->setup = knownSetup(setup, gunHiders(shown));
    source->state = knownState(*source->setup, veiled(*source->setup, shown));
    for (FigureId figure = 0; figure < now.count(); ++figure) {
        if (now[figure].status == Status::Removed) continue;
        source->figures.push_back(figure);
        // A figure added in mid-game was not there at the start, and a card keeps any correction.
        if (source->state[figure].status == Status::Removed) source->state[figure].status = Status::Waiting;
        source->state[figure].card = now[figure].card;
    }
    std::ranges::stable_sort(source->figures, {}, [&](FigureId figure) { return source->state[figure].side; });
    for (const FigureId figure : source->figures) {
        source->sheets.push_back(sheetOf(*source->setup, source->state, figure, theme::paperColours()));
    }
    return source;
}

}  // namespace

QString nameOf(PrintPart part) {
    switch (part) {
    case PrintPart::Scenario: return QObject::tr("Scenario page");
    case PrintPart::Sheets: return QObject::tr("Character sheets");
    case PrintPart::Cards: return QObject::tr("Figure cards");
    case PrintPart::Deck: return QObject::tr("Initiative deck");
    case PrintPart::Counters: return QObject::tr("Status counters");
    case PrintPart::Labels: return QObject::tr("Base labels");
    case PrintPart::Markers: return QObject::tr("Hidden markers");
    case PrintPart::Reference: return QObject::tr("Reference sheet");
    case PrintPart::Stick: return QObject::tr("Range stick");
    }
    return {};
}

std::set<PrintPart> partsFor(const Setup& setup) {
    std::set parts{PrintPart::Scenario, PrintPart::Sheets,    PrintPart::Cards,
                   PrintPart::Labels,   PrintPart::Reference, PrintPart::Stick};
    const SheetFacts facts = wordingOf(setup).sheet(setup, setup.start, 0, playersUnits());
    if ((dealsCards(setup) && facts.cards > 0) || !facts.extraCards.isEmpty()) parts.insert(PrintPart::Deck);
    if (!facts.counters.isEmpty()) parts.insert(PrintPart::Counters);
    if (setup.scenario->surprises.markers) parts.insert(PrintPart::Markers);
    return parts;
}

Booklet makeBooklet(const SetupPtr& setup, const std::optional<State>& state, const PrintOptions& options) {
    const SourcePtr source = sourceFor(setup, state, options);
    Booklet booklet{source->title, options.paper, {}};
    const auto add = [&](std::vector<Page> pages) { std::ranges::move(pages, std::back_inserter(booklet.pages)); };
    const std::set<PrintPart> useful = partsFor(*setup);
    const auto wanted = [&](PrintPart part) { return options.parts.contains(part) && useful.contains(part); };
    const bool blank = options.filling == Filling::Blank;
    if (wanted(PrintPart::Scenario)) add(scenarioPages(source));
    if (wanted(PrintPart::Sheets)) add(sheetPages(source, blank));
    if (wanted(PrintPart::Cards)) add(cardPages(source, blank));
    if (wanted(PrintPart::Deck)) add(deckPages(source));
    if (wanted(PrintPart::Counters) || wanted(PrintPart::Labels)) {
        add(counterPages(source, wanted(PrintPart::Counters), wanted(PrintPart::Labels)));
    }
    if (wanted(PrintPart::Markers)) add(markerPages(source));
    if (wanted(PrintPart::Reference)) add(referencePages(source));
    if (wanted(PrintPart::Stick)) add(stickPages(source));
    return booklet;
}

}  // namespace lonestar

#include <algorithm>

#include "app/drawing/map/setting_out.h"
#include "app/drawing/pages/pages.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/pages/typesetting.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "app/words/special_wording.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

TextStyle proseStyle() { return lettering::serif(11, theme::paperColours().ink).spaced(1.33); }

void addNamedTexts(Blocks& blocks, const QString& title, const std::vector<NamedText>& texts, double width) {
    if (texts.empty()) return;
    addHeading(blocks, title, width);
    for (const NamedText& text : texts) {
        addParagraph(blocks, text.name, lettering::slab(11, theme::paperColours().ink), width);
        blocks.back().keepWithNext = !text.text.isEmpty();
        addParagraph(blocks, text.text, proseStyle(), width, text.name.isEmpty() ? 4 : 0);
    }
}

TextTable castTable(const PrintSource& source) {
    TextTable table{{QObject::tr("Figure"), QObject::tr("Side"), QObject::tr("Played by"), QObject::tr("Class"),
                     QObject::tr("Weapons")}};
    const bool cards = dealsCards(*source.setup);
    if (cards) table[0] << QObject::tr("Card");
    for (std::size_t index = 0; index < source.sheets.size(); ++index) {
        const FigureSheet& sheet = source.sheets[index];
        const FigureId figure = source.figures[index];
        table.push_back({sheet.name, sheet.side, nameOf(source.state[figure].control),
                         (QStringList{sheet.className} + sheet.traits).join(", "),
                         weaponNames(*source.setup, figure).join(", ")});
        if (cards) table.back() << QString::fromStdString(sheet.card->text());
    }
    return table;
}

/// Twenty rounds, among them the one in play, with those that are over crossed out.
Drawing drawRoundTrack(int round, double width) {
    const theme::Colours& colours = theme::paperColours();
    constexpr int rounds = 20;
    const int first = std::max(1, round - rounds / 2);
    const double pitch = width / rounds;
    Drawing track(width);
    track.line({pitch / 2, pitch / 2}, {width - pitch / 2, pitch / 2}, colours.ink, 1);
    for (int step = 0; step < rounds; ++step) {
        const QRectF cell(step * pitch, 0, pitch, pitch);
        const int number = first + step;
        track.circle(cell.center(), pitch / 2 - 3, number % 5 == 0 ? colours.wash : colours.panel, colours.ink,
                     number == round ? 2.6 : 1);
        track.fitText(QString::number(number), lettering::slab(13, colours.ink).aligned(Qt::AlignHCenter),
                      cell.adjusted(5, 5, -5, -5));
        if (number < round)
            track.line(cell.bottomLeft() + QPointF(6, -6), cell.topRight() + QPointF(-6, 6), colours.accent, 1.5);
    }
    return track;
}

std::vector<Page> scenarioPagesWith(const SourcePtr& source, double mapHeight) {
    const Setup& setup = *source->setup;
    const Scenario& scenario = *setup.scenario;
    const theme::Colours& colours = theme::paperColours();
    PageFlow flow(source->paper, source->title, nameOf(PrintPart::Scenario));
    const double width = flow.width();
    const double column = flow.columnWidth(2);
    flow.add(drawPageTitle(QString::fromStdString(setup.ruleSet->name), source->title, width));

    Blocks summary;
    addParagraph(summary, playersUnits().inProse(scenario.summary),
                 lettering::slab(13, colours.muted).aligned(Qt::AlignHCenter), width);
    flow.addColumns(summary, 1, 7);
    Blocks briefing;
    for (const QString& paragraph : paragraphsOf(playersUnits().inProse(scenario.briefing))) {
        addParagraph(briefing, paragraph, proseStyle(), column, 5);
    }
    flow.addColumns(briefing, 2, 9);
    flow.add(drawInkMap(source->setup, source->state, width, mapHeight, true), 10);

    Blocks cast;
    addHeading(cast, QObject::tr("The cast"), width);
    addTable(cast, castTable(*source), width);
    addHeading(cast, QObject::tr("Rounds"), width);
    cast.push_back({drawRoundTrack(source->state.round, width), 4});
    flow.addColumns(cast, 1, 8);

    Blocks rules;
    addHeading(rules, QObject::tr("Setting out"), column);
    addTable(rules, piecesNeeded(setup, playersUnits()), column);
    addNamedTexts(rules, QObject::tr("At the start"), deploymentTexts(setup, playersUnits()), column);
    addNamedTexts(rules, QObject::tr("Special rules"), specialRuleTexts(setup, playersUnits()), column);
    addNamedTexts(rules, QObject::tr("Victory"), victoryTexts(setup, playersUnits()), column);
    const QString credit = playersUnits().inProse(scenario.credit) + ' ' + wordingOf(setup).credit();
    addCredit(rules, credit.trimmed(), column);
    flow.addColumns(rules, 2, 10);
    return flow.finish();
}

}  // namespace

std::vector<Page> scenarioPages(const SourcePtr& source) {
    std::vector<Page> pages = scenarioPagesWith(source, 440);
    // A smaller map is worth it only if everything then fits on one page.
    if (pages.size() != 2) return pages;
    for (const double mapHeight : {380, 320, 270}) {
        std::vector<Page> tighter = scenarioPagesWith(source, mapHeight);
        if (tighter.size() == 1) return tighter;
    }
    return pages;
}

}  // namespace lonestar

#include <algorithm>

#include "app/drawing/pages/pages.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/pages/typesetting.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

/// A topic stays in one piece, unless it is longer than a column.
void addTopic(Blocks& blocks, const ReferenceTopic& topic, double width) {
    const std::size_t first = blocks.size();
    addHeading(blocks, topic.title, width, topic.source);
    for (const QString& paragraph : topic.paragraphs) {
        addParagraph(blocks, paragraph, lettering::serif(10, theme::paperColours().ink).spaced(1.3), width, 3);
    }
    addTable(blocks, topic.table, width);
    for (std::size_t block = first; block < blocks.size(); ++block)
        blocks[block].keepWithNext = block + 1 < blocks.size();
}

}  // namespace

std::vector<Page> referencePages(const SourcePtr& source) {
    const Setup& setup = *source->setup;
    const Wording& wording = wordingOf(setup);
    PageFlow flow(source->paper, source->title, nameOf(PrintPart::Reference));
    Drawing title =
        drawPageTitle(nameOf(PrintPart::Reference), QString::fromStdString(setup.ruleSet->name), flow.width());
    title.skip(3);
    title.paragraph(wording.credit(), lettering::plain(8, theme::paperColours().muted).aligned(Qt::AlignHCenter));
    flow.add(std::move(title));
    std::vector<ReferenceTopic> topics = referenceFor(setup, playersUnits());
    std::erase_if(topics, [](const ReferenceTopic& topic) { return !topic.printed; });
    const auto isWide = [&](const ReferenceTopic& topic) {
        return !topic.table.empty() && topic.table[0].size() > 3 &&
               naturalWidth(topic.table) > flow.columnWidth(2) * 1.3;
    };
    for (auto topic = topics.begin(); topic != topics.end();) {
        const auto end = isWide(*topic) ? topic + 1 : std::find_if(topic, topics.end(), isWide);
        const int columns = end - topic > 1 ? 2 : 1;
        Blocks band;
        for (; topic != end; ++topic) addTopic(band, *topic, flow.columnWidth(columns));
        flow.addColumns(band, columns, 8);
    }
    return flow.finish();
}

}  // namespace lonestar

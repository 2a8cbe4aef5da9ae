#include "app/print/pages.h"
#include "app/print/print_job.h"
#include "app/print/typesetting.h"
#include "app/rules/presentation.h"
#include "core/rules/rule_set.h"

namespace lonestar {
namespace {

void addTopic(Blocks& blocks, const ReferenceTopic& topic, double width) {
    addHeading(blocks, topic.title, width, topic.source);
    for (const QString& paragraph : topic.paragraphs) {
        addParagraph(blocks, paragraph, lettering::serif(10, theme::paperColours().ink).spaced(1.3), width, 3);
    }
    if (!topic.table.empty()) blocks.back().keepWithNext = true;
    addTable(blocks, topic.table, width);
}

}  // namespace

std::vector<Page> referencePages(const SourcePtr& source) {
    const Setup& setup = *source->setup;
    const Wording& wording = presentationOf(setup).wording;
    PageFlow flow(source->paper, source->title, nameOf(PrintPart::Reference));
    flow.add(drawPageTitle(nameOf(PrintPart::Reference), QString::fromStdString(setup.ruleSet->name), flow.width()));
    Blocks narrow;
    Blocks wide;
    for (const ReferenceTopic& topic : wording.reference(setup)) {
        if (!topic.printed) continue;
        const bool broad =
            !topic.table.empty() && topic.table[0].size() > 3 && naturalWidth(topic.table) > flow.columnWidth(2) * 1.3;
        addTopic(broad ? wide : narrow, topic, flow.columnWidth(broad ? 1 : 2));
    }
    addParagraph(wide, wording.credit(), lettering::plain(8, theme::paperColours().muted), flow.width(), 8);
    flow.addColumns(narrow, 2, 9);
    flow.addColumns(wide, 1, 11);
    return flow.finish();
}

}  // namespace lonestar

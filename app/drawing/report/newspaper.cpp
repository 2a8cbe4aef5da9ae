#include "app/drawing/pages/typesetting.h"
#include "app/drawing/report/report.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

Drawing drawMasthead(const Report& report, double width) {
    const theme::Colours& colours = theme::paperColours();
    Drawing head(width);
    head.art("rider", {0, 2, 64, 56}, colours.ink);
    head.art("gunfighter", {width - 56, 2, 56, 56}, colours.ink);
    head.fitText(report.masthead, lettering::slab(46, colours.ink).spaced(1.2).aligned(Qt::AlignHCenter),
                 {72, 0, width - 144, 62});
    addDoubleRule(head);
    const QRectF line(0, head.height() + 2, width, 17);
    const TextStyle small = lettering::serif(10, colours.ink);
    head.fitText(report.edition, small, line.adjusted(0, 0, -width * 0.73, 0));
    head.fitText(report.title, lettering::slab(12, colours.ink).aligned(Qt::AlignHCenter),
                 line.adjusted(width * 0.28, 0, -width * 0.28, 0));
    head.fitText(report.rules, small.aligned(Qt::AlignRight), line.adjusted(width * 0.73, 0, 0, 0));
    head.line(line.bottomLeft() + QPointF(0, 2), line.bottomRight() + QPointF(0, 2), colours.ink, 0.8);
    head.fitText(report.headline, lettering::slab(40, colours.accent).spaced(1.1).aligned(Qt::AlignHCenter),
                 {0, head.height() + 6, width, 54});
    head.paragraph(report.standfirst, lettering::slab(14, colours.ink).aligned(Qt::AlignHCenter));
    head.art("ornament", {0, head.height() + 5, width, 15}, colours.ink);
    return head;
}

/// The map across two columns, with the background and the honours in the third.
Drawing drawFront(const Report& report, double width, double column) {
    const theme::Colours& colours = theme::paperColours();
    Drawing map = drawInkMap(report.setup, report.state, width - column - 22, 300);
    map.skip(2);
    map.paragraph(report.mapCaption, lettering::serif(9, colours.muted).aligned(Qt::AlignHCenter));
    Drawing aside(column);
    for (const QString& paragraph : report.background) {
        aside.paragraph(paragraph, lettering::serif(13, colours.ink));
        aside.skip(6);
    }
    for (const Honour& honour : report.honours) {
        aside.art("ornament", {column / 4, aside.height() + 2, column / 2, 10}, colours.ink);
        aside.skip(5);
        aside.paragraph(honour.title, lettering::capitals(9, colours.accent).aligned(Qt::AlignHCenter));
        aside.paragraph(honour.names, lettering::slab(15, colours.ink).aligned(Qt::AlignHCenter));
        aside.paragraph(honour.feat, lettering::serif(10, colours.muted).aligned(Qt::AlignHCenter));
        aside.skip(5);
    }
    Drawing front(width);
    front.place(std::move(map), {});
    front.place(std::move(aside), {width - column, 0});
    return front;
}

Drawing drawRoundHead(const RoundStory& round, double width) {
    const theme::Colours& colours = theme::paperColours();
    Drawing head(width);
    const TextStyle title = lettering::capitals(9, colours.accent).aligned(Qt::AlignHCenter);
    head.paragraph(round.title, title);
    const double reach = (width - title.widthOf(round.title)) / 2 - 6;
    head.line({0, 6}, {reach, 6}, colours.ink, 0.7);
    head.line({width - reach, 6}, {width, 6}, colours.ink, 0.7);
    head.paragraph(round.headline, lettering::slab(14, colours.ink).spaced(1.2).aligned(Qt::AlignHCenter));
    return head;
}

}  // namespace

Booklet newspaperOf(const Report& report, Paper paper) {
    const theme::Colours& colours = theme::paperColours();
    PageFlow flow(paper, report.title, report.masthead);
    const double column = flow.columnWidth(3);
    flow.add(drawMasthead(report, flow.width()));
    flow.add(drawFront(report, flow.width(), column), 8);
    Blocks cast;
    addHeading(cast, report.castTitle, flow.width());
    addTable(cast, report.cast, flow.width());
    flow.addColumns(cast, 1, 8);

    Blocks story;
    const TextStyle body = lettering::serif(11, colours.ink).spaced(1.3);
    for (const RoundStory& round : report.rounds) {
        story.push_back({drawRoundHead(round, column), 10, true});
        for (const QString& paragraph : round.paragraphs) addParagraph(story, paragraph, body, column);
    }
    addCredit(story, report.credit, column);
    flow.addColumns(story, 3, 14);
    return {report.title, paper, flow.finish()};
}

}  // namespace lonestar

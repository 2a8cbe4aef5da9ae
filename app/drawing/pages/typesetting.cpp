#include "app/drawing/pages/typesetting.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>

#include "app/drawing/map/map_painter.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

constexpr double cellPadding = 4;

TextStyle cellStyle(std::size_t row, std::size_t column) {
    const QColor& ink = theme::paperColours().ink;
    return (row == 0 || column == 0 ? lettering::slab(10, ink) : lettering::serif(10, ink)).spaced(1.25);
}

/// For each column, the width of its longest cell or of its longest word.
std::vector<double> widestIn(const TextTable& table, bool words) {
    std::vector<double> widths;
    for (std::size_t row = 0; row < table.size(); ++row) {
        widths.resize(std::max<std::size_t>(widths.size(), table[row].size()));
        for (int column = 0; column < table[row].size(); ++column) {
            const QString& cell = table[row][column];
            const double width = cellStyle(row, column).widthOf(words ? QString(cell).replace(' ', '\n') : cell);
            widths[column] = std::max(widths[column], width + 2 * cellPadding);
        }
    }
    return widths;
}

double sumOf(const std::vector<double>& widths) { return std::accumulate(widths.begin(), widths.end(), 0.0); }

/// Short columns stay on one line, and the long ones share what is left.
std::vector<double> columnWidths(const TextTable& table, double width) {
    std::vector<double> widths = widestIn(table, false);
    if (sumOf(widths) > width) {
        const std::vector<double> longest = widths;
        const double share = width / static_cast<double>(widths.size());
        widths = widestIn(table, true);
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = longest[column] < share * 0.7 ? longest[column] : std::min(widths[column], share * 1.5);
        }
        const double spare = std::max(0.0, width - sumOf(widths)) / (sumOf(longest) - sumOf(widths) + 0.01);
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] += (longest[column] - widths[column]) * spare;
        }
    }
    const double stretch = width / sumOf(widths);
    for (double& column : widths) column *= stretch;
    return widths;
}

Drawing drawTableRow(const QStringList& cells, std::size_t row, const std::vector<double>& widths) {
    const theme::Colours& colours = theme::paperColours();
    Drawing words(sumOf(widths), 14);
    double x = 0;
    for (int column = 0; column < cells.size(); x += widths[column++]) {
        words.text(cells[column], cellStyle(row, column), {x + cellPadding, 1.5}, widths[column] - 2 * cellPadding);
    }
    words.skip(1.5);
    Drawing drawing(words.width());
    const QRectF box = words.rect();
    if (row % 2 == 0) drawing.box(box, row == 0 ? colours.wash : theme::mix(colours.wash, colours.panel, 0.55));
    drawing.place(std::move(words), {});
    if (row == 0) drawing.line(box.bottomLeft(), box.bottomRight(), colours.ink, 0.7);
    return drawing;
}

}  // namespace

void addDoubleRule(Drawing& drawing) {
    const double y = drawing.height() + 1;
    drawing.line({0, y}, {drawing.width(), y}, theme::paperColours().ink, 2);
    drawing.line({0, y + 3.2}, {drawing.width(), y + 3.2}, theme::paperColours().ink, 0.6);
}

Drawing drawPageTitle(const QString& kicker, const QString& title, double width) {
    const theme::Colours& colours = theme::paperColours();
    Drawing drawing(width);
    drawing.paragraph(kicker, lettering::capitals(10, colours.accent).aligned(Qt::AlignHCenter));
    for (const double x : {0.0, width - 24}) drawing.art("star", {x, 20, 24, 24}, colours.accent);
    drawing.fitText(title, lettering::slab(30, colours.ink).spaced(1.15).aligned(Qt::AlignHCenter),
                    {36, 13, width - 72, 40});
    drawing.skip(2);
    addDoubleRule(drawing);
    return drawing;
}

void addHeading(Blocks& blocks, const QString& title, double width, const QString& source) {
    const theme::Colours& colours = theme::paperColours();
    Drawing drawing(width);
    const TextStyle small = lettering::plain(8, colours.muted).aligned(Qt::AlignRight);
    const double sourceWidth = source.isEmpty() ? 0 : std::min(small.widthOf(source), width * 0.45);
    drawing.text(title, lettering::slab(14, colours.accent), {}, width - sourceWidth - 4);
    drawing.fitText(source, small, {width - sourceWidth, 3, sourceWidth, 15});
    drawing.line({0, drawing.height() + 1}, {width, drawing.height() + 1}, colours.ink, 0.8);
    blocks.push_back({std::move(drawing), 11, true});
}

QStringList paragraphsOf(const QString& prose) {
    static const QRegularExpression wrap(R"((?<=[\p{L}\p{N},;″])[ \t\r]*\n[ \t]*(?=\p{Ll}))");
    QStringList paragraphs = QString(prose).replace(wrap, " ").split('\n');
    for (QString& paragraph : paragraphs) paragraph = paragraph.simplified();
    paragraphs.removeAll(QString());
    return paragraphs;
}

void addParagraph(Blocks& blocks, const QString& text, const TextStyle& style, double width, double spaceAbove) {
    std::vector<Drawing> lines = Drawing::linesOf(text, style, width);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const bool keep = line + 1 < lines.size() && (line == 0 || line + 2 == lines.size());
        blocks.push_back({std::move(lines[line]), line == 0 ? spaceAbove : 0, keep});
    }
}

void addCredit(Blocks& blocks, const QString& credit, double width) {
    const std::size_t before = blocks.empty() ? 0 : blocks.size() - 1;
    addParagraph(blocks, credit, lettering::plain(8, theme::paperColours().muted), width, 10);
    for (std::size_t block = before; block + 1 < blocks.size(); ++block) blocks[block].keepWithNext = true;
}

double naturalWidth(const TextTable& table) { return sumOf(widestIn(table, false)); }

void addTable(Blocks& blocks, const TextTable& table, double width) {
    if (table.empty()) return;
    constexpr std::size_t longestUnbroken = 12;
    const std::vector<double> widths = columnWidths(table, width);
    const auto head = std::make_shared<const Drawing>(drawTableRow(table[0], 0, widths));
    blocks.push_back({*head, 4, table.size() > 1});
    for (std::size_t row = 1; row < table.size(); ++row) {
        const bool last = row + 1 == table.size();
        Drawing drawing = drawTableRow(table[row], row, widths);
        if (last) drawing.line({0, drawing.height()}, {width, drawing.height()}, theme::paperColours().line, 0.6);
        const bool keep = table.size() <= longestUnbroken || row < 3 || row + 3 >= table.size();
        blocks.push_back({std::move(drawing), 0, keep && !last, head});
    }
}

Drawing drawInkMap(const SetupPtr& setup, const State& state, double width, double tallest, bool sizes) {
    const Point table = setup->tableSize;
    const QRectF box(0, 0, width, std::clamp(width * table.y / table.x, tallest / 4, tallest));
    Drawing map(width);
    map.custom(box, [=](QPainter& painter) {
        paintMap(painter, box, *setup, state, {.look = MapLook::Ink, .textSize = 9, .sizes = sizes});
    });
    return map;
}

}  // namespace lonestar

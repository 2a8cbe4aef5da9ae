#include "app/screens/play/roster_layout.h"

#include <QFontMetrics>
#include <QStringList>
#include <QTextLayout>
#include <QtMath>
#include <algorithm>
#include <optional>
#include <utility>

#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

using RosterBlocks = std::vector<RosterLayout::Block>;

constexpr int blockGap = 5;
constexpr int markPadding = 5;

bool isTightRow(const RosterRow& row, RosterDensity density) { return row.sunk || density == RosterDensity::Tight; }

int wordsLeft(bool tight) { return 14 + RosterLayout::markerWidth(tight) + (tight ? 6 : 9); }

int wordsRoom(int rowWidth, bool tight) { return std::max(theme::scaled(40), rowWidth - wordsLeft(tight) - 7); }

int widthInLine(const RosterBlocks& blocks) {
    int width = 0;
    for (const RosterLayout::Block& block : blocks) width += block.box.width() + blockGap;
    return width - blockGap;
}

/// Sets blocks like words from `start`, going back to 0 for each new line. Returns the foot of the last.
int flowBlocks(RosterBlocks& blocks, QPoint start, int room) {
    int foot = start.y();
    for (QPoint next = start; RosterLayout::Block & block : blocks) {
        if (next.x() > 0 && next.x() + block.box.width() > room) next = {0, foot + 2};
        block.box.moveTopLeft(next);
        next.rx() += block.box.width() + blockGap;
        foot = std::max(foot, next.y() + block.box.height());
    }
    return foot;
}

}  // namespace

QFont RosterLayout::fontOf(Style style) {
    switch (style) {
    case Style::LargeName: return theme::font(theme::Font::Heading);
    case Style::Name: return theme::font(theme::Font::Subheading);
    case Style::SmallName: return theme::fontOfSize(theme::Font::Subheading, theme::scaled(14));
    default: break;
    }
    QFont font = theme::font(theme::Font::Small);
    font.setBold(style == Style::State);
    return font;
}

int RosterLayout::markerWidth(bool tight) { return theme::scaled(tight ? 38 : 34); }

RosterLayout::Block RosterTypesetter::measure(const QString& text, RosterLayout::Style style, int room) {
    Block& block = measured_[{text, {static_cast<int>(style), room}}];
    if (!block.box.isNull()) return block;
    const int padding = style == RosterLayout::Style::Mark ? 2 * markPadding : 0;
    QTextLayout layout(text.simplified(), RosterLayout::fontOf(style));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    QStringList lines;
    double width = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room - padding);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        width = std::max(width, line.naturalTextWidth());
    }
    layout.endLayout();
    const int height = static_cast<int>(lines.size()) * QFontMetrics(layout.font()).height() + 2;
    block = {lines.join('\n'), QRect(0, 0, qCeil(width) + padding, height), style};
    return block;
}

RosterLayout::Block RosterTypesetter::nameIn(const RosterRow& row, bool tight, int room) {
    using enum RosterLayout::Style;
    const Block name = measure(row.name, tight ? Name : LargeName, room);
    return name.text.contains('\n') ? measure(row.name, SmallName, room) : name;
}

RosterBlocks RosterTypesetter::detailsOf(const RosterRow& row, int room) {
    using enum RosterLayout::Style;
    RosterBlocks details;
    if (!row.out && !row.state.isEmpty()) details.push_back(measure(row.state, State, room));
    for (const RosterMark& mark : row.marks) {
        details.push_back(measure(mark.text, Mark, room));
        details.back().mark = mark.kind;
    }
    return details;
}

bool RosterTypesetter::fitsBesideName(const RosterRow& row, int rowWidth, RosterDensity density, int buttonWidth) {
    const bool tight = isTightRow(row, density);
    const int room = wordsRoom(rowWidth, tight);
    const Block name = nameIn(row, tight, room);
    const int beside = tight ? widthInLine(detailsOf(row, room)) + blockGap : 0;
    return name.box.width() + beside + blockGap + buttonWidth <= room;
}

RosterLayout RosterTypesetter::layOut(const RosterRow& row, int rowWidth, RosterDensity density, int buttonWidth) {
    using enum RosterLayout::Style;
    const bool tight = isTightRow(row, density);
    const int room = wordsRoom(rowWidth, tight);
    // The tick's room is kept all round, so that having acted never moves the rows.
    const Block tick = measure(QStringLiteral("✓"), Quiet, room);
    const int tickRoom = row.out ? 0 : tick.box.width() + 2;
    Block name = nameIn(row, tight, room - tickRoom);
    const Block squeezed = buttonWidth > 0 ? nameIn(row, tight, room - buttonWidth - 2) : name;
    const bool buttonBeside = buttonWidth > 0 && squeezed.text == name.text;
    if (buttonBeside) name = squeezed;

    RosterLayout layout{.tight = tight};
    const QSize button(buttonWidth, theme::scaled(22));
    const int firstLine = std::max(name.box.height(), button.height());
    const auto placeInFirstLine = [&](QRect& box, int left) { box.moveTo(left, (firstLine - box.height()) / 2); };
    placeInFirstLine(name.box, 0);

    RosterBlocks details = detailsOf(row, room);
    std::optional<Block> corner;
    if (!row.standing.isEmpty()) {
        const Block word = measure(row.standing, Quiet, room);
        if (!tight && !buttonBeside && name.box.width() + blockGap + word.box.width() <= room) {
            corner = word;
        } else if (row.acted) {
            corner = tick;
        } else {
            details.insert(details.begin(), word);
        }
    }
    if (!tight) {
        details.insert(details.begin(), measure(row.side, Quiet, room));
        // The side must not run on into the states.
        details.front().box.setWidth(std::min(room, details.front().box.width() + blockGap));
        const bool costsALine = details.size() > 1 && widthInLine(details) > room;
        if (density == RosterDensity::Snug && costsALine) details.erase(details.begin());
    }
    const int freeUntil = room - (buttonBeside ? buttonWidth + 2 : tickRoom);
    int left = freeUntil - widthInLine(details);
    if (tight && left >= name.box.width() + blockGap) {
        for (Block& block : details) {
            placeInFirstLine(block.box, left);
            left += block.box.width() + blockGap;
        }
        layout.height = firstLine;
    } else {
        layout.height = flowBlocks(details, {0, firstLine}, room);
    }

    if (buttonBeside) {
        layout.button = QRect({}, button);
        placeInFirstLine(layout.button, room - buttonWidth + 3);
    } else if (buttonWidth > 0) {
        const bool lineIsFull =
            details.empty() || layout.height == firstLine || details.back().box.right() + blockGap > room - buttonWidth;
        layout.button = QRect({room - buttonWidth + 3, lineIsFull ? layout.height : details.back().box.top()}, button);
        layout.height = std::max(layout.height, layout.button.bottom() + 1);
    }
    if (corner) {
        placeInFirstLine(corner->box, room - corner->box.width());
        details.push_back(*corner);
    }
    layout.blocks = std::move(details);
    layout.blocks.insert(layout.blocks.begin(), name);
    for (Block& block : layout.blocks) block.box.translate(wordsLeft(tight), 0);
    layout.button.translate(wordsLeft(tight), 0);
    return layout;
}

}  // namespace lonestar

#include "app/widgets/reading_view.h"

#include <QTextTable>

#include "app/widgets/text_pane.h"

namespace lonestar {
namespace {

QTextBlockFormat spacedBlock(int above, int lineHeight = 100) {
    QTextBlockFormat block;
    block.setTopMargin(above);
    block.setRightMargin(8);
    block.setLineHeight(lineHeight, QTextBlockFormat::ProportionalHeight);
    return block;
}

}  // namespace

ReadingView::ReadingView(QWidget* parent) : QTextBrowser(parent) {
    makePlainPane(*this, *document());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void ReadingView::begin() {
    clear();
    cursor_ = QTextCursor(document());
    cursor_.beginEditBlock();
}

void ReadingView::addHeading(const QString& text, theme::Font role) {
    const theme::Colours& c = theme::colours();
    startParagraph(cursor_, spacedBlock(cursor_.atStart() ? 0 : 14));
    cursor_.insertText(text, textFormat(theme::font(role), role == theme::Font::Heading ? c.accent : c.ink));
}

void ReadingView::addParagraph(const QString& text, const QString& lead) {
    startParagraph(cursor_, spacedBlock(6, 122));
    if (!lead.isEmpty())
        cursor_.insertText(lead + (lead.back().isPunct() ? " " : ". "),
                           textFormat(theme::font(theme::Font::Strong), theme::colours().ink));
    cursor_.insertText(text, textFormat(theme::font(theme::Font::Body), theme::colours().ink));
}

void ReadingView::addNote(const QString& text) {
    if (text.isEmpty()) return;
    startParagraph(cursor_, spacedBlock(6));
    cursor_.insertText(text, textFormat(theme::font(theme::Font::Small), theme::colours().muted));
}

void ReadingView::addTable(const std::vector<QStringList>& rows) {
    if (rows.empty() || rows.front().isEmpty()) return;
    const theme::Colours& c = theme::colours();
    QTextTableFormat format;
    format.setTopMargin(10);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(4);
    QTextTable* table =
        cursor_.insertTable(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()), format);
    for (int row = 0; row < table->rows(); ++row) {
        QTextTableCellFormat shade;
        shade.setLeftPadding(10);
        shade.setRightPadding(14);
        shade.setBackground(row == 0 ? c.wash : row % 2 == 0 ? c.window : c.panel);
        for (int column = 0; column < table->columns(); ++column) {
            QTextTableCell cell = table->cellAt(row, column);
            cell.setFormat(shade);
            cell.firstCursorPosition().insertText(
                rows[row].value(column),
                textFormat(theme::font(row == 0 ? theme::Font::Strong : theme::Font::Body), c.ink));
        }
    }
    cursor_.movePosition(QTextCursor::End);
}

void ReadingView::finish() {
    cursor_.endEditBlock();
    moveCursor(QTextCursor::Start);
}

}  // namespace lonestar

#include "app/widgets/text_pane.h"

#include <QAbstractScrollArea>
#include <QTextDocument>

namespace lonestar {

void makePlainPane(QAbstractScrollArea& view, QTextDocument& document) {
    view.setFrameShape(QFrame::NoFrame);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.viewport()->setAutoFillBackground(false);
    document.setDocumentMargin(0);
    document.setUndoRedoEnabled(false);
}

QTextCharFormat textFormat(const QFont& font, const QColor& colour) {
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

void startParagraph(QTextCursor& cursor, const QTextBlockFormat& format) {
    if (cursor.atStart()) {
        cursor.setBlockFormat(format);
    } else {
        cursor.insertBlock(format, {});
    }
}

}  // namespace lonestar

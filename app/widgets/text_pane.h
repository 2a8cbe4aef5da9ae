#pragma once

#include <QTextCursor>
#include <QTextFormat>

class QAbstractScrollArea;

// For read-only text built with a QTextCursor, which keeps users' text as text with no escaping.
namespace lonestar {

/// Takes away a text view's frame, background, margin and undo history, so that it sits directly on a panel.
void makePlainPane(QAbstractScrollArea& view, QTextDocument& document);

QTextCharFormat textFormat(const QFont& font, const QColor& colour);

/// Begins a paragraph, without leaving an empty one at the top of the document.
void startParagraph(QTextCursor& cursor, const QTextBlockFormat& format);

}  // namespace lonestar

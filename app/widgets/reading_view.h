#pragma once

#include <QTextBrowser>
#include <QTextCursor>
#include <vector>

#include "app/drawing/theme/theme.h"

namespace lonestar {

/// A page of read-only text, written piece by piece. All of it is plain text.
class ReadingView : public QTextBrowser {
    Q_OBJECT
public:
    explicit ReadingView(QWidget* parent = nullptr);

    /// Empties the page. Call finish() when it is written.
    void begin();
    void addHeading(const QString& text, theme::Font role = theme::Font::Heading);
    /// `lead` starts the paragraph in bold.
    void addParagraph(const QString& text, const QString& lead = {});
    void addNote(const QString& text);
    /// The first row is its head.
    void addTable(const std::vector<QStringList>& rows);
    void finish();

private:
    QTextCursor cursor_;
};

}  // namespace lonestar

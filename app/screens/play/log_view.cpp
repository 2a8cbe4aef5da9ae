#include "app/screens/play/log_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/files/preferences.h"
#include "app/widgets/text_pane.h"
#include "app/words/errors.h"
#include "app/words/narrator.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

constexpr int stepsAtFirst = 40;
constexpr int stepsCompared = 8;

}  // namespace

LogView::LogView(const PlayerView& game, QWidget* parent) : QPlainTextEdit(parent), game_(game) {
    makePlainPane(*this, *document());
    setReadOnly(true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Log"));
    setPlaceholderText(tr("The story of the fight is written here."));
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &LogView::loadEarlier, Qt::QueuedConnection);
    followPreferences(this, [this] {
        reading([this] { rebuild(stepsAtFirst); });
        scrollToEnd();
    });
}

void LogView::refresh() {
    reading([this] { rewriteEnd(); });
    scrollToEnd();
}

void LogView::reading(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        shown_.clear();
        setPlainText(worded(error));
    }
}

void LogView::rewriteEnd() {
    const std::vector<StepPtr> recent = game_.recentSteps(stepsCompared);
    const auto common = std::find_first_of(shown_.rbegin(), shown_.rend(), recent.begin(), recent.end(),
                                           [](const Shown& shown, const StepPtr& step) { return shown.step == step; });
    if (shown_.rend() - common < stepsCompared) {
        rebuild(stepsAtFirst);
    } else {
        shown_.erase(common.base(), shown_.end());
        write({std::ranges::find(recent, shown_.back().step) + 1, recent.end()});
    }
}

void LogView::resizeEvent(QResizeEvent* event) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QPlainTextEdit::resizeEvent(event);
    if (atEnd) scrollToEnd();
}

void LogView::rebuild(int steps) {
    shown_.clear();
    write(game_.recentSteps(steps));
}

void LogView::write(std::span<const StepPtr> steps) {
    const theme::Colours& c = theme::colours();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(shown_.empty() ? 0 : shown_.back().end);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    int round = shown_.empty() ? 0 : shown_.back().round;
    for (const StepPtr& step : steps) {
        for (const Passage& passage : narrate(game_.setup(), *step, playersUnits())) {
            if (passage.story.isEmpty()) continue;
            if (passage.round > round) {
                round = passage.round;
                startParagraph(cursor, {});
                cursor.insertText(tr("Round %1").arg(round),
                                  textFormat(theme::font(theme::Font::Subheading), c.accent));
            }
            startParagraph(cursor, {});
            const bool turn = passage.kind == Passage::Kind::Turn && passage.figure != nobody;
            cursor.insertText(
                turn ? "● " : "○ ",
                textFormat(theme::font(theme::Font::Small),
                           turn ? theme::sideColour(game_.setup(), step->after[passage.figure].side) : c.muted));
            cursor.insertText(passage.story.join(' '),
                              textFormat(theme::font(theme::Font::Body),
                                         passage.kind == Passage::Kind::Correction ? c.muted : c.ink));
        }
        shown_.push_back({step, cursor.position(), round});
    }
    cursor.endEditBlock();
}

void LogView::loadEarlier() {
    if (verticalScrollBar()->value() > 0) return;
    const int blocks = blockCount();
    reading([this] { rebuild(std::max(stepsAtFirst, 2 * static_cast<int>(shown_.size()))); });
    verticalScrollBar()->setValue(document()->findBlockByNumber(std::max(0, blockCount() - blocks)).firstLineNumber());
}

void LogView::scrollToEnd() {
    moveCursor(QTextCursor::End);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    // A line that fills the width would otherwise leave the view shifted sideways.
    horizontalScrollBar()->setValue(0);
}

}  // namespace lonestar

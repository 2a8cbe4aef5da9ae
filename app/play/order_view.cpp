#include "app/play/order_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>
#include <utility>

#include "app/play/drawings.h"
#include "app/widgets/text_pane.h"

namespace lonestar {
namespace {

constexpr int orderLineHeight = 92;
constexpr int arrowSide = 76;

QFont orderFont(int pixels) {
    QFont font = theme::font(theme::Font::Order);
    font.setPixelSize(pixels);
    return font;
}

int outcomeSize(int orderPixels) { return std::max(theme::scaled(16), orderPixels * 7 / 10); }

int heightOf(const QString& text, int pixels, int width) {
    if (text.isEmpty()) return 0;
    return QFontMetrics(orderFont(pixels)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height() *
               orderLineHeight / 100 +
           4;
}

void insertPicture(QTextCursor& cursor, const QImage& image, const QString& description) {
    const QString name = QString::number(image.cacheKey());
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
    QTextImageFormat format;
    format.setName(name);
    format.setWidth(image.deviceIndependentSize().width());
    format.setHeight(image.deviceIndependentSize().height());
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setFont(theme::font(theme::Font::Small));
    format.setToolTip(description);
    cursor.insertImage(format);
}

}  // namespace

OrderView::OrderView(QWidget* parent) : QTextBrowser(parent) {
    makePlainPane(*this, *document());
    setAccessibleName(tr("The latest orders and their reasons"));
    setOpenLinks(false);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT topicRequested(link.fragment()); });
}

void OrderView::setParts(std::vector<Part> parts) {
    parts_ = std::move(parts);
    compose();
}

void OrderView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    // The scroll bar's coming and going changes only the viewport's width, and must not start another round.
    if (std::exchange(composedFor_, size()) != size()) compose();
}

int OrderView::largestFittingSize(int reasonsHeight) const {
    const int textWidth = width() - verticalScrollBar()->sizeHint().width();
    const auto fits = [&](int pixels, int room) {
        for (const auto& [passage, name] : parts_) {
            room -= heightOf(passage.order, pixels, textWidth) +
                    heightOf(passage.outcomes.join(' '), outcomeSize(pixels), textWidth);
            if (!passage.arrow.empty()) room -= theme::scaled(arrowSide);
        }
        return room >= 0;
    };
    // The order must be readable from the table, so below this size the reasons scroll out of view instead.
    for (const int pixels : {40, 32, 27})
        if (fits(theme::scaled(pixels), height() - reasonsHeight * (pixels > 32 ? 2 : 1))) return theme::scaled(pixels);
    return theme::scaled(fits(theme::scaled(23), height()) ? 23 : 18);
}

void OrderView::compose() {
    composedFor_ = size();
    const QFontMetrics small(theme::font(theme::Font::Small));
    int reasonsHeight = 12;
    int partsWithReasons = 0;
    for (const Part& part : parts_) {
        partsWithReasons += !part.passage.reasons.empty();
        for (const Reason& reason : part.passage.reasons) {
            const int length = static_cast<int>(reason.label.size() + reason.text.size() + 4 * reason.dice.size()) *
                               small.averageCharWidth();
            reasonsHeight += 8 + small.height() * (1 + length / std::max(1, width()));
        }
    }
    const int pixels = largestFittingSize(reasonsHeight);

    document()->clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Part& part : parts_) writeOrder(cursor, part.passage, pixels);
    for (const Part& part : parts_)
        writeReasons(cursor, part, parts_.size() > 1 && (partsWithReasons > 1 || part.passage.order.isEmpty()));
    cursor.endEditBlock();
    setTextCursor(QTextCursor(document()));
    verticalScrollBar()->setValue(0);
}

void OrderView::writeOrder(QTextCursor& cursor, const Passage& passage, int pixels) const {
    const theme::Colours& c = theme::colours();
    QTextBlockFormat block;
    block.setLineHeight(orderLineHeight, QTextBlockFormat::ProportionalHeight);
    block.setBottomMargin(4);
    if (!passage.order.isEmpty()) {
        startParagraph(cursor, block);
        cursor.insertText(passage.order, textFormat(orderFont(pixels), c.ink));
    }
    if (!passage.arrow.empty()) {
        startParagraph(cursor, {});
        insertPicture(cursor, arrowImage(passage.arrow, theme::scaled(arrowSide), devicePixelRatioF()), {});
        cursor.insertText(tr("  Up is the way the figure faces."),
                          textFormat(theme::font(theme::Font::Small), c.muted));
    }
    if (!passage.outcomes.isEmpty()) {
        startParagraph(cursor, block);
        cursor.insertText(passage.outcomes.join(' '), textFormat(orderFont(outcomeSize(pixels)), c.accent));
    }
}

void OrderView::writeReasons(QTextCursor& cursor, const Part& part, bool named) const {
    const theme::Colours& c = theme::colours();
    const QTextCharFormat plain = textFormat(theme::font(theme::Font::Small), c.muted);
    bool first = true;
    for (const Reason& reason : part.passage.reasons) {
        QTextBlockFormat block;
        block.setTopMargin(first && !cursor.atStart() ? 10 : 3);
        startParagraph(cursor, block);
        QTextCharFormat label = plain;
        label.setFontWeight(QFont::Bold);
        label.setForeground(c.ink);
        if (std::exchange(first, false) && named && !part.name.isEmpty()) cursor.insertText(part.name + " · ", label);
        QTextCharFormat text = plain;
        if (!reason.topic.isEmpty()) {
            QUrl link;
            link.setFragment(reason.topic);
            for (QTextCharFormat* format : {&label, &text}) {
                format->setAnchor(true);
                format->setAnchorHref(link.toString());
                format->setToolTip(tr("Open this rule in the reference"));
            }
            label.setFontUnderline(true);
        }
        cursor.insertText(reason.label, label);
        for (const ShownDie& die : reason.dice) {
            cursor.insertText(" ", text);
            insertPicture(cursor, dieImage(die, theme::scaled(20), devicePixelRatioF()),
                          tr("%1 d%2: %3").arg(die.colour).arg(die.sides).arg(die.value));
        }
        cursor.insertText(" " + reason.text, text);
    }
}

}  // namespace lonestar

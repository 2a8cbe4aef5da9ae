#include "app/screens/play/order_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>
#include <utility>

#include <QRegularExpression>
#include "app/drawing/theme/drawings.h"
#include "app/widgets/text_pane.h"

namespace lonestar {
namespace {

constexpr int orderLineHeight = 92;

QFont orderFont(int pixels) { return theme::fontOfSize(theme::Font::Order, pixels); }

QFont reasonLabelFont() {
    QFont font = theme::font(theme::Font::Small);
    font.setBold(true);
    return font;
}

int outcomeSize(int orderPixels) { return std::max(theme::scaled(16), orderPixels * 7 / 10); }

int heightOf(const QString& text, int pixels, int width) {
    if (text.isEmpty()) return 0;
    return QFontMetrics(orderFont(pixels)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height() *
               orderLineHeight / 100 +
           4;
}

/// Keeps "Bandit 2" on one line.
QString withNumbersAttached(QString text) {
    static const QRegularExpression beforeNumber(R"((\p{Lu}\p{Ll}+) (?=\d))");
    return text.replace(beforeNumber, "\\1\u00a0");
}

void insertPicture(QTextCursor& cursor, const QImage& picture, const QString& description) {
    // Qt centres a picture a little below the middle of the letters. A clear strip beneath it lifts it.
    const QImage image = picture.copy(picture.rect().adjusted(0, 0, 0, qRound(3 * picture.devicePixelRatio())));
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
    const bool anyDeed = std::ranges::any_of(
        parts_, [](const Part& part) { return !part.passage.idle && !part.passage.order.isEmpty(); });
    for (Part& part : parts_) part.passage.idle &= anyDeed && part.passage.outcomes.isEmpty();
    composeSoon();
}

void OrderView::composeSoon() {
    // Once for a click, however often the layout changes, and still before the window is painted.
    if (!std::exchange(composePending_, true))
        QMetaObject::invokeMethod(this, &OrderView::compose, Qt::QueuedConnection);
}

void OrderView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    // The scroll bar's coming and going changes only the viewport's width, and must not start another round.
    if (composedFor_ != size()) composeSoon();
}

int OrderView::heightOfOrders(int pixels) const {
    const int textWidth = width() - verticalScrollBar()->sizeHint().width();
    int total = 0;
    for (const auto& [passage, name] : parts_) {
        total += passage.idle ? 0 : heightOf(passage.order, pixels, textWidth);
        total += heightOf(passage.outcomes.join(' '), outcomeSize(pixels), textWidth);
        if (!passage.arrow.empty()) total += pixels * 3 / 2;
    }
    return total;
}

int OrderView::leastHeight() const { return std::max(heightOfOrders(theme::scaled(16)), sizeHint().height()); }

int OrderView::largestFittingSize(int reasonsHeight) const {
    const auto fits = [&](int pixels, int room) { return heightOfOrders(pixels) <= room; };
    if (fits(theme::scaled(40), std::min(theme::scaled(140), height() - reasonsHeight))) return theme::scaled(40);
    for (const int pixels : {32, 27})
        if (fits(theme::scaled(pixels), height() - reasonsHeight)) return theme::scaled(pixels);
    // The order must be readable from the table, so from here on the reasons scroll out of view instead.
    for (const int pixels : {23, 18})
        if (fits(theme::scaled(pixels), height())) return theme::scaled(pixels);
    return theme::scaled(16);
}

void OrderView::compose() {
    composePending_ = false;
    composedFor_ = size();
    const QFontMetrics small(theme::font(theme::Font::Small));
    int reasonsHeight = 12;
    int labelWidth = 0;
    const QFontMetrics bold(reasonLabelFont());
    for (const Part& part : parts_) {
        for (const Reason& reason : part.passage.reasons) {
            labelWidth = std::max(labelWidth, bold.horizontalAdvance(reason.label) + 10);
            const int length =
                static_cast<int>(10 + reason.text.size() + 4 * reason.dice.size()) * small.averageCharWidth();
            reasonsHeight += (reason.dice.empty() ? 2 : 8) + small.height() * (1 + length / std::max(1, width()));
        }
    }
    // Those who only stayed put share a small line, so that what must be done stands out.
    QStringList idlers;
    for (const Part& part : parts_) {
        if (part.passage.idle) idlers << part.passage.order;
    }
    const int pixels = largestFittingSize(reasonsHeight + (idlers.isEmpty() ? 0 : small.height() + 8));

    document()->clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Part& part : parts_) {
        if (!part.passage.idle) writeOrder(cursor, part.passage, pixels);
    }
    if (!idlers.isEmpty()) writeOrder(cursor, {.order = idlers.join(' ')}, theme::scaled(16));
    const auto orders = std::ranges::count_if(
        parts_, [](const Part& part) { return !part.passage.order.isEmpty() && !part.name.isEmpty(); });
    for (const Part& part : parts_) writeReasons(cursor, part, orders > 1 || part.passage.order.isEmpty(), labelWidth);
    cursor.endEditBlock();
    setTextCursor(QTextCursor(document()));
    verticalScrollBar()->setValue(0);
}

void OrderView::writeOrder(QTextCursor& cursor, const Passage& passage, int pixels) const {
    const theme::Colours& c = theme::colours();
    QTextBlockFormat block;
    if (passage.arrow.empty()) block.setLineHeight(orderLineHeight, QTextBlockFormat::ProportionalHeight);
    block.setBottomMargin(4);
    if (!passage.order.isEmpty()) {
        startParagraph(cursor, block);
        if (!passage.arrow.empty()) {
            insertPicture(cursor, arrowImage(passage.arrow, pixels * 7 / 4, devicePixelRatioF()),
                          tr("Up is the way the figure faces."));
            cursor.insertText(" ", textFormat(orderFont(pixels), c.ink));
        }
        cursor.insertText(withNumbersAttached(passage.order), textFormat(orderFont(pixels), c.ink));
    }
    if (!passage.outcomes.isEmpty()) {
        startParagraph(cursor, block);
        cursor.insertText(withNumbersAttached(passage.outcomes.join(' ')),
                          textFormat(orderFont(outcomeSize(pixels)), c.accent));
    }
}

void OrderView::writeReasons(QTextCursor& cursor, const Part& part, bool named, int labelWidth) const {
    const theme::Colours& c = theme::colours();
    const QTextCharFormat plain = textFormat(theme::font(theme::Font::Small), c.muted);
    QTextBlockFormat block;
    block.setLeftMargin(labelWidth);
    block.setTextIndent(-labelWidth);
    block.setTabPositions({{1.0 * labelWidth, QTextOption::LeftTab}, {3.0 * labelWidth, QTextOption::LeftTab}});
    for (bool first = true; const Reason& reason : part.passage.reasons) {
        block.setTopMargin(first && !cursor.atStart() ? 8 : 2);
        startParagraph(cursor, block);
        QTextCharFormat label = textFormat(reasonLabelFont(), c.ink);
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
            label.setUnderlineColor(theme::mix(c.line, c.muted, 0.3));
        }
        cursor.insertText(reason.label, label);
        cursor.insertText("\t", text);
        for (const ShownDie& die : reason.dice) {
            insertPicture(cursor, dieImage(die, theme::scaled(18), devicePixelRatioF()),
                          tr("%1 d%2: %3").arg(die.colour).arg(die.sides).arg(die.value));
            cursor.insertText(" ", text);
        }
        const bool withName = std::exchange(first, false) && named && !part.name.isEmpty() && !reason.namesFigure;
        cursor.insertText(withName ? part.name + ": " + reason.text : reason.text, text);
    }
}

}  // namespace lonestar

#include "app/screens/balance/charts.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <algorithm>
#include <numeric>

#include "app/drawing/theme/shapes.h"
#include "app/files/preferences.h"
#include "app/widgets/label.h"
#include "app/words/odds_wording.h"

namespace lonestar {
namespace {

int shareRowHeight() { return theme::scaled(36); }

void paintShareRow(QPainter& painter, const QRectF& row, const Share& share) {
    const theme::Colours& c = theme::colours();
    QRectF words(row.topLeft(), QSizeF(row.width(), theme::scaled(20)));
    const auto putAtRight = [&](const QString& text, theme::Font font, const QColor& colour, int width) {
        painter.setFont(theme::font(font));
        painter.setPen(colour);
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, text);
        words.setRight(words.right() -
                       std::max(theme::scaled(width), painter.fontMetrics().horizontalAdvance(text) + 6));
    };
    putAtRight(BalanceWords::interval(share.estimate), theme::Font::Small, c.muted, 76);
    putAtRight(percentage(share.estimate.share), theme::Font::Strong, c.ink, 0);
    painter.setFont(theme::font(theme::Font::Body));
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(share.label, Qt::ElideRight, qRound(words.width())));

    const QRectF groove(row.left(), words.bottom() + 2, row.width() - 1, theme::scaled(7));
    const auto xAt = [&](double part) { return groove.left() + groove.width() * part; };
    theme::drawBox(painter, groove, theme::mix(c.panel, c.wash, 0.6), {}, 0, 3);
    const QColor fill = share.kind == Share::Kind::Unfinished ? c.muted : share.colour();
    theme::drawBox(painter, QRectF(groove.topLeft(), QPointF(xAt(share.estimate.share), groove.bottom())), fill, {}, 0,
                   3);
    painter.setPen(QPen(c.ink, 1));
    painter.drawLine(
        QLineF(xAt(share.estimate.low), groove.center().y(), xAt(share.estimate.high), groove.center().y()));
    for (const double end : {share.estimate.low, share.estimate.high}) {
        painter.drawLine(QLineF(xAt(end), groove.top() - 2, xAt(end), groove.bottom() + 2));
    }
}

}  // namespace

OutcomeStrip::OutcomeStrip() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    followPreferences(this, [this] { updateGeometry(); });
}

void OutcomeStrip::setShares(std::vector<Share> shares) {
    shares_ = std::move(shares);
    setToolTip(plainToolTip(BalanceWords::spoken(shares_)));
    setStale(false);
}

void OutcomeStrip::setStale(bool stale) {
    stale_ = stale;
    update();
}

QSize OutcomeStrip::sizeHint() const { return {theme::scaled(240), theme::scaled(24)}; }

void OutcomeStrip::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    theme::drawBox(painter, rect(), theme::mix(c.panel, c.wash, 0.6), {}, 0, 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(stale_ ? 0.55 : 1);
    painter.setFont(theme::font(theme::Font::Small));
    QPainterPath outline;
    outline.addRoundedRect(rect(), 6, 6);
    double left = 0;
    for (const Share& share : shares_) {
        const QRectF part(left, 0, width() * share.estimate.share, height());
        left = part.right();
        QPainterPath piece;
        piece.addRect(part.adjusted(0, 0, &share == &shares_.back() ? 0 : -std::min(1.5, part.width()), 0));
        painter.fillPath(outline.intersected(piece), share.colour());

        const QFontMetrics metrics = painter.fontMetrics();
        const QString number = percentage(share.estimate.share);
        const int room = qRound(part.width()) - metrics.horizontalAdvance(number) - 8;
        if (room < 0) continue;
        const bool named = room > std::min(theme::scaled(40), metrics.horizontalAdvance(share.label) + 6);
        painter.setPen(qGray(share.colour().rgb()) > 140 ? QColor(0x20, 0x18, 0x10) : QColor(Qt::white));
        painter.drawText(part, Qt::AlignCenter,
                         named ? metrics.elidedText(share.label, Qt::ElideRight, room - 6) + ' ' + number : number);
    }
}

ShareChart::ShareChart(const QString& name) {
    setAccessibleName(name);
    followPreferences(this, [this] { updateGeometry(); });
}

void ShareChart::setShares(std::vector<Share> shares) {
    shares_ = std::move(shares);
    setAccessibleDescription(BalanceWords::spoken(shares_));
    updateGeometry();
    update();
}

QSize ShareChart::minimumSizeHint() const {
    return {theme::scaled(200), shareRowHeight() * static_cast<int>(shares_.size())};
}

void ShareChart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect row(0, 0, width(), shareRowHeight());
    for (const Share& share : shares_) {
        if (row.intersects(event->rect())) paintShareRow(painter, row, share);
        row.translate(0, row.height());
    }
}

LengthChart::LengthChart(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LengthChart::setResult(const SimulationResult& result) {
    counts_.clear();
    if (result.games > result.unfinished) {
        const std::vector<std::int64_t>& rounds = result.rounds;
        const auto first = std::ranges::find_if(rounds, [](std::int64_t count) { return count > 0; });
        const auto last = rounds.begin() + result.roundsAt(0.99);
        firstRound_ = static_cast<int>(first - rounds.begin());
        median_ = result.roundsAt(0.5);
        counts_.assign(first, last);
        counts_.push_back(std::accumulate(last, rounds.end(), std::int64_t{0}));
        tail_ = counts_.back() > *last;
    }
    update();
}

QSize LengthChart::minimumSizeHint() const { return {theme::scaled(200), theme::scaled(64)}; }

void LengthChart::paintEvent(QPaintEvent* /*event*/) {
    if (counts_.empty()) return;
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    painter.setFont(theme::font(theme::Font::Small));
    painter.setPen(c.muted);
    const int count = static_cast<int>(counts_.size());
    const double floor = height() - painter.fontMetrics().height() - 2;
    const double margin = theme::scaled(8);
    const double step = std::min<double>((width() - 2 * margin) / count, theme::scaled(64));
    const auto tallest = static_cast<double>(std::ranges::max(counts_));
    const int every = qCeil(theme::scaled(28) / step);
    for (int index = 0; index < count; ++index) {
        const double tall = floor * static_cast<double>(counts_[index]) / tallest;
        const QRectF bar(margin + index * step, floor - tall, std::max(1.0, step - (step > 5 ? 2 : 0)), tall);
        theme::drawBox(painter, bar, firstRound_ + index == median_ ? c.accent : c.brass, {}, 0, 2);
        if ((count - 1 - index) % every != 0) continue;
        const QString label = QString::number(firstRound_ + index) + (tail_ && index == count - 1 ? "+" : "");
        painter.drawText(QRectF(bar.center().x() - 40, floor + 2, 80, height() - floor), Qt::AlignHCenter, label);
    }
    painter.fillRect(QRectF(0, floor, width(), 1), c.line);
}

}  // namespace lonestar

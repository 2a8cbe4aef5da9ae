#include "app/drawing/pages/booklet.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "app/drawing/theme/theme.h"

namespace lonestar {

Paper localPaper() {
    static constexpr std::array letterLands{
        QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,     QLocale::Belize,    QLocale::Chile,
        QLocale::Colombia,     QLocale::CostaRica,   QLocale::ElSalvador, QLocale::Guatemala, QLocale::Nicaragua,
        QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico, QLocale::Venezuela};
    return std::ranges::count(letterLands, QLocale().territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper) { return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter}; }

QSizeF sheetSize(Paper paper) { return pageSizeOf(paper).size(QPageSize::Point) * pageInch / 72; }

double scaleToFit(Paper paper, const QPageSize& sheet) {
    const QSizeF room = sheet.size(QPageSize::Point) * pageInch / 72;
    const double scale = std::min(room.width() / sheetSize(paper).width(), room.height() / sheetSize(paper).height());
    // Drivers round their sizes, and the margin takes that up.
    return scale > 0.99 || !sheet.isValid() ? 1 : scale;
}

Paper paperFor(const QPageSize& sheet, Paper chosen) {
    const Paper other = chosen == Paper::A4 ? Paper::Letter : Paper::A4;
    return scaleToFit(other, sheet) > scaleToFit(chosen, sheet) ? other : chosen;
}

QRectF typeArea(Paper paper) {
    constexpr double margin = 11 * pageMillimetre;
    return QRectF({}, sheetSize(paper)).adjusted(margin, margin, -margin, -margin - 8);
}

Drawing emptyPage(Paper paper, const QString& title, const QString& part) {
    Drawing page(sheetSize(paper).width(), sheetSize(paper).height());
    const QRectF area = typeArea(paper);
    const QRectF footer(area.left(), area.bottom() + 6, area.width(), 13);
    const TextStyle style = lettering::plain(8, theme::paperColours().muted);
    page.fitText(title, style, footer.adjusted(0, 0, -area.width() * 0.42, 0));
    page.fitText(QObject::tr("%1 · Lone Star Companion").arg(part), style.aligned(Qt::AlignRight),
                 footer.adjusted(area.width() * 0.6, 0, 0, 0));
    return page;
}

bool printPages(const Booklet& booklet, const std::vector<int>& pages, QPagedPaintDevice& device) {
    QPageLayout layout = device.pageLayout();
    layout.setMode(QPageLayout::FullPageMode);
    layout.setOrientation(QPageLayout::Portrait);
    device.setPageLayout(layout);
    QPainter painter;
    if (!painter.begin(&device)) return false;
    const double scale = scaleToFit(booklet.paper, layout.pageSize());
    const QSizeF slack = layout.fullRect(QPageLayout::Point).size() * pageInch / 72 - sheetSize(booklet.paper) * scale;
    for (bool first = true; const int page : pages) {
        if (!std::exchange(first, false) && !device.newPage()) return false;
        painter.save();
        painter.scale(device.logicalDpiX() / pageInch, device.logicalDpiY() / pageInch);
        painter.translate(slack.width() / 2, slack.height() / 2);
        painter.scale(scale, scale);
        booklet.pages[page]().paint(painter);
        painter.restore();
    }
    return painter.end();
}

QByteArray pdfOf(const Booklet& booklet) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(booklet.title);
    writer.setCreator("Lone Star Companion");
    writer.setPageSize(pageSizeOf(booklet.paper));
    std::vector<int> pages(booklet.pages.size());
    std::iota(pages.begin(), pages.end(), 0);
    printPages(booklet, pages, writer);
    return buffer.data();
}

}  // namespace lonestar

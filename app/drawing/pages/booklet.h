#pragma once

#include <QByteArray>
#include <QPageSize>
#include <QString>
#include <functional>
#include <vector>

#include "app/drawing/sheet/drawing.h"

class QPagedPaintDevice;

namespace lonestar {

enum class Paper { A4, Letter };

/// Pages are laid out at this many units to the inch.
inline constexpr double pageInch = 96;
inline constexpr double pageMillimetre = pageInch / 25.4;

/// The paper that is usual where the player lives.
Paper localPaper();
QPageSize pageSizeOf(Paper paper);
/// The whole sheet, in page units.
QSizeF sheetSize(Paper paper);
/// How much pages laid out for one paper must shrink to fit another sheet: 1 if they need not.
double scaleToFit(Paper paper, const QPageSize& sheet);
/// The layout that fits the sheet best; `chosen` if both do.
Paper paperFor(const QPageSize& sheet, Paper chosen);
/// The part of the sheet inside the margins and above the footer.
QRectF typeArea(Paper paper);

/// A page is drawn only when it is shown or printed.
using Page = std::function<Drawing()>;

struct Booklet {
    QString title;
    Paper paper = Paper::A4;
    std::vector<Page> pages;
};

/// An empty page with the footer's two texts.
Drawing emptyPage(Paper paper, const QString& title, const QString& part);

/// Prints the pages with these indices, centred on the device's paper, at true scale if they fit. False if the device
/// failed.
bool printPages(const Booklet& booklet, const std::vector<int>& pages, QPagedPaintDevice& device);
QByteArray pdfOf(const Booklet& booklet);

}  // namespace lonestar

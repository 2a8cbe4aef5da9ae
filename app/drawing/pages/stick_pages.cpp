#include <algorithm>
#include <cmath>
#include <map>

#include "app/drawing/pages/pages.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/pages/typesetting.h"
#include "app/files/preferences.h"

namespace lonestar {
namespace {

constexpr double stripBreadth = 27 * pageMillimetre;
constexpr double glueTab = 9 * pageMillimetre;
constexpr int stripsOnPage = 6;
/// 8″ or 20 cm, which either paper holds.
constexpr double stripInches = 8;

/// What ends at each distance in inches: "Pistol short".
using RangeMarks = std::map<double, QStringList>;

RangeMarks rangeMarks(const PrintSource& source) {
    const Setup& setup = *source.setup;
    const QStringList bands{QObject::tr("%1 short"), QObject::tr("%1 medium"), QObject::tr("%1 long")};
    RangeMarks marks;
    for (const FigureId figure : source.figures) {
        for (int slot = 0; slot < std::ssize(setup[figure].weapons); ++slot) {
            const WeaponKind& kind = setup.weaponKind(figure, slot);
            const QString name = QString::fromStdString(kind.name);
            for (int band = 0; band < std::ssize(kind.ranges); ++band) {
                if (kind.ranges[band] <= 0 || kind.ranges[band] > maxTableInches) continue;
                const QString mark = std::ssize(kind.ranges) == bands.size() ? bands[band].arg(name) : name;
                if (!marks[kind.ranges[band]].contains(mark)) marks[kind.ranges[band]] << mark;
            }
        }
    }
    return marks;
}

/// The length on paper of one of the player's units.
double unitLength() { return playersUnits().centimetres ? 10 * pageMillimetre : pageInch; }

void addGraduations(Drawing& strip, int first, int units) {
    const theme::Colours& colours = theme::paperColours();
    const double unit = unitLength();
    const int divisions = playersUnits().centimetres ? 2 : 4;
    for (int step = 0; step < units; ++step) {
        const double x = step * unit;
        strip.box({x, 0, unit, 9}, (first + step) % 2 == 0 ? colours.ink : colours.panel, colours.ink, 0.5);
        strip.line({x + unit, 0}, {x + unit, 32}, colours.ink, 0.8);
        for (int tick = 1; tick < divisions; ++tick) {
            const double at = x + unit * tick / divisions;
            strip.line({at, 9}, {at, tick * 2 == divisions && divisions > 2 ? 20.0 : 14.0}, colours.ink, 0.6);
        }
        strip.fitText(QString::number(first + step + 1), lettering::slab(17, colours.ink).aligned(Qt::AlignRight),
                      {x + unit - 36, 14, 33, 23});
    }
}

void addRangeMarks(Drawing& strip, const RangeMarks& marks, double fromInches) {
    const theme::Colours& colours = theme::paperColours();
    double previous = 0;
    for (const auto& [inches, names] : marks) {
        if (inches <= fromInches || inches > fromInches + stripInches) continue;
        const double x = playersUnits().fromInches(inches - fromInches) * unitLength();
        strip.line({x, 39}, {x, stripBreadth}, colours.accent, 2);
        QPainterPath flag({x, 39});
        flag.lineTo(x - 11, 44);
        flag.lineTo(x, 49);
        strip.shape(flag, colours.accent);
        strip.fitText(names.join('\n'), lettering::slab(11, colours.accent).spaced(1.15).aligned(Qt::AlignRight),
                      {previous + 4, 50, x - previous - 9, stripBreadth - 53});
        previous = x;
    }
}

/// Lying on its side, with the tab for the next strip at its right.
Drawing drawStrip(const RangeMarks& marks, int index, bool last) {
    const theme::Colours& colours = theme::paperColours();
    const int units = qRound(playersUnits().fromInches(stripInches));
    const QRectF body(0, 0, units * unitLength(), stripBreadth);
    Drawing strip(body.width() + glueTab, stripBreadth);
    if (!last) {
        strip.box({body.topRight(), QSizeF(glueTab, stripBreadth)}, colours.wash, colours.muted, 0.5);
        Drawing words(stripBreadth);
        words.fitText(QObject::tr("glue"), lettering::plain(9, colours.muted).aligned(Qt::AlignHCenter),
                      {0, 0, stripBreadth, glueTab});
        strip.place(std::move(words), body.bottomRight(), 1, -90);
    }
    strip.box(body, {}, colours.ink, 0.7);
    addGraduations(strip, index * units, units);
    addRangeMarks(strip, marks, index * stripInches);
    return strip;
}

Drawing drawScaleCheck(double width) {
    const theme::Colours& colours = theme::paperColours();
    const bool metric = playersUnits().centimetres;
    const double length = (metric ? 10 : 4) * unitLength();
    Drawing check(width);
    check.line({0, 26}, {length, 26}, colours.ink, 1.2);
    for (const double x : {0.0, length}) check.line({x, 19}, {x, 33}, colours.ink, 0.7);
    check.fitText(
        metric ? QObject::tr("This line is exactly 10 cm long.") : QObject::tr("This line is exactly 4 inches long."),
        lettering::slab(11, colours.ink).aligned(Qt::AlignHCenter), {0, 7, length, 16});
    check.text(
        QObject::tr("If it is not, print again at 100 % or “actual size”. Cut out the strips, and glue the start of "
                    "each over the grey tab of the one before."),
        lettering::serif(10, colours.ink), {length + 20, 0}, width - length - 20);
    return check;
}

}  // namespace

std::vector<Page> stickPages(const SourcePtr& source) {
    const RangeMarks marks = rangeMarks(*source);
    const double useful = std::max(stripsOnPage * stripInches, distance({}, source->setup->tableSize));
    const double reach = std::min(marks.empty() ? 0 : marks.rbegin()->first, useful);
    const int strips = std::max(3, static_cast<int>(std::ceil(reach / stripInches)));
    std::vector<Page> pages;
    for (int first = 0; first < strips; first += stripsOnPage) {
        pages.emplace_back([=] {
            Drawing page = emptyPage(source->paper, source->title, nameOf(PrintPart::Stick));
            const QRectF area = typeArea(source->paper);
            Drawing head = drawPageTitle(playersUnits().centimetres ? QObject::tr("Centimetres, at true scale")
                                                                    : QObject::tr("Inches, at true scale"),
                                         nameOf(PrintPart::Stick), area.width());
            head.skip(10);
            head.append(drawScaleCheck(area.width()));
            const double top = area.top() + head.height() + 16;
            page.place(std::move(head), area.topLeft());
            const int count = std::min(stripsOnPage, strips - first);
            const double pitch = area.width() / stripsOnPage;
            const double left = area.center().x() - (count * pitch - (pitch - stripBreadth)) / 2;
            for (int strip = 0; strip < count; ++strip) {
                page.place(drawStrip(marks, first + strip, first + strip + 1 == strips),
                           {left + strip * pitch + stripBreadth, top}, 1, 90);
            }
            return page;
        });
    }
    return pages;
}

}  // namespace lonestar

#include "app/drawing/sheet/drawing.h"

#include <QPainter>
#include <QTextLayout>
#include <cmath>
#include <memory>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {
namespace {

TextStyle letteringOf(theme::Font role, int size, const QColor& colour) {
    QFont font = theme::fontOfSize(role, size);
    // Unhinted widths are the same at every scale, so a line that fits here fits on any device.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Any spacing turns ligatures off, which keeps a name with "fi" in it searchable in a PDF.
    if (role != theme::Font::Caption) font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return {font, colour};
}

struct SetText {
    std::shared_ptr<QTextLayout> layout;
    QSizeF size;
};

SetText setText(QString text, const TextStyle& style, double width, QTextOption::WrapMode wrap) {
    text.remove('\r').replace('\t', ' ').replace('\n', QChar::LineSeparator);
    SetText set{std::make_shared<QTextLayout>(text, style.font), {0, 0}};
    QTextOption option(style.alignment);
    option.setWrapMode(wrap);
    option.setUseDesignMetrics(true);
    set.layout->setTextOption(option);
    set.layout->setCacheEnabled(true);
    set.layout->beginLayout();
    for (QTextLine line = set.layout->createLine(); line.isValid(); line = set.layout->createLine()) {
        line.setLineWidth(width);
        const double baseline = style.lineHeight() / 2 + style.font.pixelSize() * 0.36;
        line.setPosition({0, set.size.height() + baseline - line.ascent()});
        set.size = {std::max(set.size.width(), line.naturalTextWidth()), set.size.height() + style.lineHeight()};
    }
    set.layout->endLayout();
    return set;
}

}  // namespace

double TextStyle::widthOf(const QString& text) const {
    return std::ceil(setText(text, aligned(Qt::AlignLeft), 1e5, QTextOption::NoWrap).size.width()) + 1;
}

TextStyle lettering::slab(int size, const QColor& colour) { return letteringOf(theme::Font::Title, size, colour); }
TextStyle lettering::plain(int size, const QColor& colour) { return letteringOf(theme::Font::Body, size, colour); }
TextStyle lettering::strong(int size, const QColor& colour) { return letteringOf(theme::Font::Strong, size, colour); }
TextStyle lettering::capitals(int size, const QColor& colour) {
    return letteringOf(theme::Font::Caption, size, colour);
}
TextStyle lettering::serif(int size, const QColor& colour) {
    TextStyle style = slab(size, colour).spaced(1.4);
    style.font.setBold(false);
    return style;
}

QSizeF Drawing::text(const QString& text, const TextStyle& style, QPointF at, double width) {
    if (text.isEmpty()) return {0, 0};
    const SetText set = setText(text, style, width, QTextOption::WrapAtWordBoundaryOrAnywhere);
    strokes_.emplace_back([layout = set.layout, colour = style.colour, at](QPainter& painter) {
        painter.setPen(colour);
        layout->draw(&painter, at);
    });
    growTo(at.y() + set.size.height());
    return set.size;
}

void Drawing::fitText(const QString& text, const TextStyle& style, const QRectF& box) {
    if (text.isEmpty() || box.isEmpty()) return;
    constexpr double smallestWithWholeWords = 0.55;
    double scale = 1;
    SetText set;
    while (true) {
        const auto wrap =
            scale > smallestWithWholeWords ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere;
        set = setText(text, style, box.width() / scale, wrap);
        if (set.size.width() * scale <= box.width() + 0.1 && set.size.height() * scale <= box.height() + 0.1) break;
        scale *= 0.92;
    }
    const QPointF at(box.left(), box.center().y() - set.size.height() * scale / 2);
    custom(box, [layout = set.layout, colour = style.colour, at, scale](QPainter& painter) {
        painter.translate(at);
        painter.scale(scale, scale);
        painter.setPen(colour);
        layout->draw(&painter, {});
    });
}

std::vector<Drawing> Drawing::linesOf(const QString& text, const TextStyle& style, double width) {
    std::vector<Drawing> lines;
    if (text.isEmpty()) return lines;
    const SetText set = setText(text, style, width, QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (int index = 0; index < set.layout->lineCount(); ++index) {
        const double top = index * style.lineHeight();
        lines.emplace_back(width, style.lineHeight())
            .strokes_.emplace_back([layout = set.layout, colour = style.colour, index, top](QPainter& painter) {
                painter.setPen(colour);
                layout->lineAt(index).draw(&painter, {0, -top});
            });
    }
    return lines;
}

void Drawing::shape(const QPainterPath& path, const QColor& fill, const QColor& outline, double thickness) {
    strokes_.emplace_back([=](QPainter& painter) {
        painter.setPen(outline.isValid() ? QPen(outline, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                                         : QPen(Qt::NoPen));
        painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
        painter.drawPath(path);
    });
    growTo(path.boundingRect().bottom());
}

void Drawing::box(const QRectF& box, const QColor& fill, const QColor& outline, double thickness, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    shape(path, fill, outline, thickness);
}

void Drawing::circle(QPointF centre, double radius, const QColor& fill, const QColor& outline, double thickness) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    shape(path, fill, outline, thickness);
}

void Drawing::line(QPointF from, QPointF to, const QColor& colour, double thickness, Qt::PenStyle style) {
    strokes_.emplace_back([=](QPainter& painter) {
        painter.setPen(QPen(colour, thickness, style, Qt::FlatCap));
        painter.drawLine(from, to);
    });
    growTo(std::max(from.y(), to.y()));
}

void Drawing::art(const QString& name, const QRectF& box, const QColor& tint) {
    custom(box, [=](QPainter& painter) { art::paint(painter, name, box, tint); });
}

void Drawing::custom(const QRectF& box, std::function<void(QPainter&)> paint) {
    strokes_.emplace_back([paint = std::move(paint)](QPainter& painter) {
        painter.save();
        paint(painter);
        painter.restore();
    });
    growTo(box.bottom());
}

void Drawing::place(Drawing part, QPointF at, double scale, double degrees) {
    const QTransform transform = QTransform::fromTranslate(at.x(), at.y()).rotate(degrees).scale(scale, scale);
    const QRectF box = transform.mapRect(part.rect());
    custom(box, [shared = std::make_shared<const Drawing>(std::move(part)), transform](QPainter& painter) {
        painter.setTransform(transform, true);
        shared->paint(painter);
    });
}

void Drawing::paint(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const auto& stroke : strokes_) stroke(painter);
}

}  // namespace lonestar

#pragma once

#include <QColor>
#include <QFont>
#include <QPainterPath>
#include <QRectF>
#include <functional>
#include <vector>

class QPainter;

namespace lonestar {

struct TextStyle {
    QFont font;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;
    double leading = 1.3;  ///< A line's height, in font sizes.

    TextStyle aligned(Qt::Alignment how) const { return {font, colour, how, leading}; }
    TextStyle spaced(double lines) const { return {font, colour, alignment, lines}; }
    double lineHeight() const { return font.pixelSize() * leading; }
    /// The width of the text on one line.
    double widthOf(const QString& text) const;
};

/// The theme's typefaces at any size in pixels.
namespace lettering {
TextStyle slab(int size, const QColor& colour);
TextStyle serif(int size, const QColor& colour);
TextStyle plain(int size, const QColor& colour);
TextStyle strong(int size, const QColor& colour);
/// It changes the letter case, so it is not for users' text.
TextStyle capitals(int size, const QColor& colour);
}  // namespace lettering

/// A picture that is laid out once and painted as vectors and real text, on the screen or on paper.
/// Its height grows to hold whatever is put in it.
class Drawing {
public:
    explicit Drawing(double width = 0, double height = 0) : width_(width), height_(height) {}

    double width() const { return width_; }
    double height() const { return height_; }
    QRectF rect() const { return {0, 0, width_, height_}; }
    void growTo(double bottom) { height_ = std::max(height_, bottom); }
    void skip(double space) { height_ += space; }

    /// Plain text, wrapped to the width. Returns the size that it takes.
    QSizeF text(const QString& text, const TextStyle& style, QPointF at, double width);
    /// Adds text across the whole width, below everything else.
    void paragraph(const QString& words, const TextStyle& style) { text(words, style, {0, height_}, width_); }
    /// All of the text inside the box, midway up it, made smaller if need be.
    void fitText(const QString& text, const TextStyle& style, const QRectF& box);
    /// One drawing for each line of the wrapped text, so that it can run on from column to column.
    static std::vector<Drawing> linesOf(const QString& text, const TextStyle& style, double width);

    /// An invalid colour leaves that part out.
    void shape(const QPainterPath& path, const QColor& fill, const QColor& outline = {}, double thickness = 1);
    void box(const QRectF& box, const QColor& fill, const QColor& outline = {}, double thickness = 1,
             double radius = 0);
    void circle(QPointF centre, double radius, const QColor& fill, const QColor& outline = {}, double thickness = 1);
    void line(QPointF from, QPointF to, const QColor& colour, double thickness = 1, Qt::PenStyle style = Qt::SolidLine);
    void art(const QString& name, const QRectF& box, const QColor& tint);
    /// Anything else. It may leave the painter in any state.
    void custom(const QRectF& box, std::function<void(QPainter&)> paint);

    /// Puts another drawing's top left corner at a point, scaled and turned clockwise about that corner.
    void place(Drawing part, QPointF at, double scale = 1, double degrees = 0);
    /// Adds another drawing below everything else.
    void append(Drawing part) { place(std::move(part), {0, height_}); }

    void paint(QPainter& painter) const;

private:
    double width_;
    double height_;
    std::vector<std::function<void(QPainter&)>> strokes_;
};

}  // namespace lonestar

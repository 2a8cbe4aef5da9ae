#pragma once

#include <QPixmap>
#include <QWidget>
#include <optional>
#include <vector>

#include "app/drawing/map/ground_drawing.h"
#include "app/drawing/map/tokens.h"

namespace lonestar {

class Document;

/// Where the program thinks that the miniatures stand. Dragging a token, or drawing a building, improves its guesses.
class TableSketch : public QWidget {
    Q_OBJECT

public:
    explicit TableSketch(Document& document, QWidget* parent = nullptr);

    void refresh();
    QPointF spotOf(Point at) const;
    /// Of its token, which may have been shifted a little off another.
    QPointF spotOf(FigureId figure) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {90, 60}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        FigureId figure = nobody;  ///< With no marker either, it draws a building.
        Point from;
        Point to;
        int marker = 0;
        bool moved = false;

        bool draws() const { return figure == nobody && marker == 0; }
    };

    std::vector<Token> shownTokens() const;
    QRectF tableBox() const;
    double perInch() const;
    Point inchesAt(QPointF spot) const;
    FigureId figureAt(QPointF spot) const;
    std::optional<Marker> markerUnder(QPointF spot) const;
    void paintGround();

    Document& document_;
    GroundDrawing ground_;
    QPixmap still_;
    bool stillIsDark_ = false;
    std::vector<Token> tokens_;
    std::optional<Drag> drag_;
};

}  // namespace lonestar

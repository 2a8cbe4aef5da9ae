#pragma once

#include <QColor>
#include <QStringList>
#include <QWidget>
#include <optional>
#include <vector>

#include "app/screens/play/strip_scale.h"
#include "core/model/geometry.h"
#include "core/model/ids.h"

namespace lonestar {

/// One row of the board: a ruler to click a distance on or, if it has cells, a row of those.
struct Strip {
    QString label;
    QColor side;  ///< For a figure.
    std::optional<Cover> cover;
    bool chosen = false;
    bool faint = false;  ///< He seems to be out of sight.

    std::optional<double> guess;
    bool measured = false;  ///< The guess is what the player said.
    double least = 0;
    double most = 0;
    std::vector<double> lines;  ///< See rangeLines.
    QStringList bandNotes;

    QStringList cells;
    int chosenCell = none;

    bool operator==(const Strip&) const = default;
};

/// Strips on one scale. One click on it says who or what, and how far. The question panel has the keys for it.
class StripBoard : public QWidget {
    Q_OBJECT

public:
    explicit StripBoard(const QString& name, QWidget* parent = nullptr);

    /// `heading` stands over cells, where rulers have their numbers. The board hides itself when it has no strips.
    void setStrips(std::vector<Strip> strips, int rowHeight, const QString& heading = {});
    void setBandNotes(int row, const QStringList& notes);
    const std::vector<Strip>& strips() const { return strips_; }

    QPoint spotOf(int row, double inches) const;
    QRect cellBox(int row, int cell) const;
    QRect coverBox(int row, Cover cover) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {200, sizeHint().height()}; }

Q_SIGNALS:
    /// `also` is the strip on which the button went down. It is another if the player dragged from one to the next.
    void measured(int row, double inches, int also);
    /// With the right button.
    void measuredBack(int row, double inches);
    void cellPicked(int row, int cell);
    void coverPicked(int row, lonestar::Cover cover);
    void labelPicked(int row);
    void rowHovered(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Hit {
        enum class Part { Nothing, Label, Cover, Ruler, Cell };

        Part part = Part::Nothing;
        int row = none;
        int index = none;  ///< Of the cell or the cover.
        double inches = 0;

        bool operator==(const Hit&) const = default;
    };

    Hit hitAt(QPointF spot) const;
    void hover(const Hit& hit);
    QRect rowBox(int row) const;
    QRect rulerBox(int row) const;
    int xOf(double inches) const;
    void paintNumbers(QPainter& painter) const;
    void paintLabel(QPainter& painter, int row) const;
    void paintCell(QPainter& painter, const QRect& box, const QString& text, bool chosen, bool lit) const;
    void paintRuler(QPainter& painter, int row) const;
    void paintGuess(QPainter& painter, int row) const;
    void paintPill(QPainter& painter, int row, double inches) const;

    std::vector<Strip> strips_;
    QString heading_;
    StripScale scale_;
    int rowHeight_ = 0;
    int headHeight_ = 0;
    int labelWidth_ = 0;
    int cellWidth_ = 0;
    int coverWidth_ = 0;  ///< Of one of the three.
    Hit hovered_;
    Hit pressed_;
};

}  // namespace lonestar

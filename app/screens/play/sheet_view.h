#pragma once

#include <QWidget>
#include <vector>

#include "app/drawing/sheet/sheet_parts.h"

class QScrollArea;

namespace lonestar {

class ChipRow;
class Document;
class TallyControl;

/// The selected figure's wounds and ammunition. Every box, round and toggle on it can be corrected.
class SheetView : public QWidget {
    Q_OBJECT
public:
    explicit SheetView(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    class Face;

    void refresh();
    /// Lays the sheet out at this width in pixels, and returns its height.
    int layOut(int width, int room);
    void showTallies(const std::vector<Tally>& tallies, const QTransform& toFace);
    void correct(const Tally& tally, int value);
    void correct(const SetField& change);

    Document& document_;
    FigureId figure_ = nobody;
    bool stale_ = false;
    FigureSheet sheet_;
    Face* face_;
    QScrollArea* scroll_;
    ChipRow* toggles_;
    std::vector<TallyControl*> controls_;
};

}  // namespace lonestar

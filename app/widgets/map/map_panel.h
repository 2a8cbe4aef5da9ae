#pragma once

#include "app/widgets/panel.h"

namespace lonestar {

class Label;
class MapCanvas;

/// A canvas over a bar with a hint and the zoom buttons.
class MapPanel : public Panel {
    Q_OBJECT
public:
    /// It takes the canvas as its child.
    explicit MapPanel(MapCanvas& canvas, QWidget* parent = nullptr);

    void setHint(const QString& text);
    /// Puts a control between the hint and the zoom buttons.
    void addToBar(QWidget* widget);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeBar();

    Label* hint_;
    QBoxLayout* bar_;
    QHBoxLayout* buttons_;
    int added_ = 0;
};

}  // namespace lonestar

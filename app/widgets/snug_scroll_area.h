#pragma once

#include <QScrollArea>

namespace lonestar {

/// Asks for exactly the height that its contents need at its width, and scrolls only where it cannot have that.
class SnugScrollArea : public QScrollArea {
public:
    explicit SnugScrollArea(QWidget* contents, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    bool event(QEvent* event) override;

private:
    int wanted_ = 0;
};

}  // namespace lonestar

#pragma once

#include <QScrollArea>
#include <QVBoxLayout>
#include <QWidget>

namespace lonestar {

/// A rounded card of paper with a column for its contents.
class Panel : public QWidget {
    Q_OBJECT
public:
    explicit Panel(const QString& caption = {}, QWidget* parent = nullptr);

    QVBoxLayout* column() const { return column_; }
    /// Outlines the panel in the accent colour: this is where the player acts next.
    void setHighlighted(bool on);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
    bool highlighted_ = false;
};

/// A thin horizontal line.
class Divider : public QWidget {
public:
    explicit Divider(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Lets `contents` scroll up and down, with no frame or background of its own.
QScrollArea* scrolling(QWidget* contents);
/// The same for an area that exists. It deletes what the area held.
void putInScrollArea(QScrollArea& area, QWidget* contents);

/// Takes a list's frame, background and sideways scrolling away, so that it lies on the paper.
void layBare(QAbstractScrollArea& list);

/// Lays out now what would take several turns of the event loop, with a wrong picture painted after each.
void settleLayouts();

/// Empties a layout. Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

}  // namespace lonestar

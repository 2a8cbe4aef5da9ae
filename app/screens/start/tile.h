#pragma once

#include <QAbstractButton>

namespace lonestar {

/// A card on the start page that opens something: a title, a few lines about it and a small footer.
/// Its actions are in a menu, under the dots at its right and under the right button.
class Tile : public QAbstractButton {
    Q_OBJECT
public:
    Tile(const QString& title, QString summary, QString footer, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Empty without actions.
    QRect dotsBox() const;
    void showMenu(QPoint where);

    QString summary_;
    QString footer_;
};

}  // namespace lonestar

#pragma once

#include <QAbstractButton>

namespace lonestar {

/// A card on the start page that opens something: a title, a few lines about it and a small footer.
class Tile : public QAbstractButton {
    Q_OBJECT
public:
    Tile(const QString& title, QString summary, QString footer, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString summary_;
    QString footer_;
};

}  // namespace lonestar

#pragma once

#include <QLayout>
#include <QList>

namespace lonestar {

/// Sets widgets side by side and starts a new row when one is full, as words fill a paragraph.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int spacing = 6);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override;
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    /// The size that the items take inside `rect`. They are moved there only if `place` is set.
    QSize flow(const QRect& rect, bool place) const;

    QList<QLayoutItem*> items_;
};

}  // namespace lonestar

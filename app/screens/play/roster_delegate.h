#pragma once

#include <QAbstractItemDelegate>

namespace lonestar {

class RosterModel;

/// Draws a roster row as a card: on two lines where there is room, on one in a large game.
class RosterDelegate : public QAbstractItemDelegate {
public:
    RosterDelegate(const RosterModel& model, QObject* parent);

    /// Sizes the rows so that all of them fit in this height, within what stays readable. Whether that changed them.
    bool fitInto(int height);
    /// The width to keep free for the Resolve button on the acting figure's row.
    void setButtonWidth(int width) { buttonWidth_ = width; }
    QRect buttonRect(const QRect& row) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    bool twoLines() const;
    QRect cardOf(const QRect& row) const;

    const RosterModel& model_;
    int rowHeight_ = 0;
    int buttonWidth_ = 0;
};

}  // namespace lonestar

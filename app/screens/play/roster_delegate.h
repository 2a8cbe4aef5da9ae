#pragma once

#include <QAbstractItemDelegate>
#include <vector>

#include "app/screens/play/roster_layout.h"

namespace lonestar {

/// Draws a roster row as a card, which is as tall as its words need.
class RosterDelegate : public QAbstractItemDelegate {
public:
    RosterDelegate(const RosterModel& model, QObject* parent);

    /// Lays out the rows that have changed, so that all fit in the view if they can. The acting figure's keeps
    /// `buttonWidth` free for Resolve. Returns whether any row's height has changed.
    bool arrange(QSize view, int rowWidth, int buttonWidth);
    /// For when the fonts have changed.
    void forgetSizes() { view_ = {}; }

    bool fitsBesideName(const RosterRow& row, int buttonWidth, int rowWidth);
    const RosterLayout& layoutOf(const QModelIndex& index) const;
    QRect buttonRect(const QModelIndex& index, const QRect& row) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct LaidOut {
        RosterRow row;
        int width = 0;
        int buttonWidth = 0;
        RosterDensity density = RosterDensity::Roomy;
        RosterLayout layout;
    };

    /// Returns the least height of each row.
    std::vector<int> layOutRows(int rowWidth, int buttonWidth);
    QRect cardOf(const QRect& row) const { return row.adjusted(0, 0, 0, -gap_); }

    const RosterModel& model_;
    RosterTypesetter typesetter_;
    std::vector<LaidOut> figures_;  ///< By id, since a new round deals the same figures into other rows.
    std::vector<int> heights_;      ///< By row.
    QSize view_;
    RosterDensity density_ = RosterDensity::Roomy;
    int gap_ = 0;
};

}  // namespace lonestar

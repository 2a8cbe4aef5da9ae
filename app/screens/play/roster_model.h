#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <optional>
#include <vector>

#include "app/words/roster_marks.h"
#include "core/model/ids.h"

namespace lonestar {

class PlayerView;

/// One figure as the roster shows it.
struct RosterRow {
    FigureId figure = nobody;
    QString name;
    QString side;      ///< "ACC · Apaches"
    QString standing;  ///< "acted", "dead", or empty.
    QString state;     ///< "2 wounds · down"
    std::vector<RosterMark> marks;
    QString token;
    int card = none;  ///< `none` while it is face down.
    QColor colour;
    bool acting = false;
    bool acted = false;  ///< It is in the fight, and its turn in this round is over.
    bool spent = false;  ///< It has no more to do in this round.
    bool out = false;
    bool sunk = false;  ///< Dead or gone, and so listed last.

    bool operator==(const RosterRow&) const = default;
};

/// The figures in initiative order, and then the dead and the departed.
class RosterModel : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    /// Tells the view only of the rows that changed.
    void follow(const PlayerView& game);

    const std::vector<RosterRow>& rows() const { return rows_; }
    QModelIndex indexOf(FigureId figure) const;
    /// Whom a figure must precede in the game's order to be listed just above this row, or as near to it as it may
    /// come: `nobody` for the end. Nothing if it is there already.
    std::optional<FigureId> successorAt(FigureId figure, int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    std::vector<RosterRow> rows_;
};

}  // namespace lonestar

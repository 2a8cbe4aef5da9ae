#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <vector>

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
    int wounds = 0;
    QString token;
    int card = none;  ///< `none` while it is face down.
    QColor colour;
    bool acting = false;
    bool spent = false;  ///< It has no more to do in this round.
    bool out = false;

    bool operator==(const RosterRow&) const = default;
};

/// The figures in initiative order.
class RosterModel : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    /// Tells the view only of the rows that changed.
    void follow(const PlayerView& game);

    const std::vector<RosterRow>& rows() const { return rows_; }
    QModelIndex indexOf(FigureId figure) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    std::vector<RosterRow> rows_;
};

}  // namespace lonestar

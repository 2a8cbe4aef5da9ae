#include "app/screens/play/roster_model.h"

#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/widgets/label.h"
#include "app/words/narrator.h"
#include "app/words/telling.h"
#include "core/model/playing_card.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

QString playerOf(const Setup& setup, const FigureState& figure) {
    if (figure.control != Control::Human) return nameOf(figure.control);
    return wordingOf(setup).leftToDice(setup, figure) ? RosterModel::tr("Dice") : RosterModel::tr("You");
}

RosterRow rosterRowOf(const PlayerView& game, FigureId id) {
    const Setup& setup = game.setup();
    const FigureState& figure = game.state()[id];
    const RosterLine line = rosterLineFor(setup, game.state(), id);
    const bool acting = id == game.figureInPlay() && !game.state().outcome;
    const bool out = !figure.active() && figure.status != Status::Waiting;
    const bool faceDown = game.isFaceDown(id) && !out;
    const std::string& side = setup.sides[figure.side].name;
    return {.figure = id,
            .name = labelOf(setup, id),
            .side = playerOf(setup, figure) + " · " +
                    QString::fromStdString(side == setup[id].name ? setup.catalogue.classes[setup[id].figureClass].name
                                                                  : side),
            .standing = figure.hidden()           ? RosterModel::tr("hidden")
                        : figure.unseen           ? RosterModel::tr("unseen")
                        : figure.runaway() && out ? RosterModel::tr("ran away")
                        : !figure.active()        ? nameOf(figure.status).toLower()
                        : figure.acted && !acting ? RosterModel::tr("acted")
                                                  : QString(),
            .state = !figure.unseen       ? line.state
                     : figure.boxes() > 0 ? woundCount(figure.boxes())
                                          : QString(),
            .marks = rosterMarks(setup, game.state(), game.terrain(), id, line.carried),
            .token = faceDown ? QString() : line.token,
            .card = faceDown ? none : figure.card,
            .colour = theme::sideColour(setup, figure.side),
            .acting = acting,
            .acted = figure.active() && figure.acted && !acting,
            .spent = !acting && (figure.acted || !figure.alert()),
            .out = out,
            .sunk = figure.status == Status::Dead || figure.status == Status::Fled};
}

}  // namespace

void RosterModel::follow(const PlayerView& game) {
    std::vector<RosterRow> rows;
    for (const FigureId id : game.state().order) {
        if (game.state()[id].status != Status::Removed) rows.push_back(rosterRowOf(game, id));
    }
    std::ranges::stable_partition(rows, [](const RosterRow& row) { return !row.sunk; });
    if (rows.size() != rows_.size()) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
        return;
    }
    rows_.swap(rows);
    for (int row = 0; row < rowCount(); ++row) {
        if (rows[row] != rows_[row]) Q_EMIT dataChanged(index(row), index(row));
    }
}

QModelIndex RosterModel::indexOf(FigureId figure) const {
    return index(static_cast<int>(std::ranges::find(rows_, figure, &RosterRow::figure) - rows_.begin()));
}

std::optional<FigureId> RosterModel::successorAt(FigureId figure, int row) const {
    const int from = indexOf(figure).row();
    if (from < 0) return std::nullopt;
    const int afloat = static_cast<int>(std::ranges::count(rows_, false, &RosterRow::sunk));
    const int end = rows_[from].sunk ? rowCount() : afloat;
    const int to = std::clamp(row, rows_[from].sunk ? afloat : 0, end);
    if (to == from || to == from + 1) return std::nullopt;
    return to == end ? nobody : rows_[to].figure;
}

int RosterModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const RosterRow& row = rows_[index.row()];
    if (role == Qt::DisplayRole) return row.name;
    if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole) return {};
    const QString card =
        row.token.isEmpty() && row.card != none ? QString::fromStdString(PlayingCard{row.card}.text()) : row.token;
    QStringList facts{row.name, card, row.side, row.acting ? tr("acts now") : row.standing, row.state};
    for (const RosterMark& mark : row.marks) facts << mark.text;
    facts.removeAll(QString());
    return role == Qt::ToolTipRole ? plainToolTip(facts.join('\n')) : facts.join(", ");
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                           : Qt::ItemFlags(Qt::ItemIsDropEnabled);
}

}  // namespace lonestar

#include "app/drawing/map/setting_out.h"

#include <QObject>
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "app/drawing/map/piece_shapes.h"
#include "app/words/spots.h"
#include "app/words/telling.h"
#include "core/model/scenario.h"
#include "core/rules/markers/laying.h"

namespace lonestar {
namespace {

/// An imported map has too many pieces to name.
constexpr std::size_t mostPiecesNamed = 12;

double toTapeSize(double inches, const Units& units) {
    return std::max(toTapeMark(inches, units), toTapeMark(0.5, units));
}

QString sizeByText(double wide, double deep, const Units& units) {
    return QStringLiteral("%1\u00a0×\u00a0%2").arg(units.number(wide), units.distance(deep));
}

double runOf(const TerrainPiece& piece) {
    double length = 0;
    for (std::size_t corner = 1; corner < piece.outline.size(); ++corner)
        length += distance(piece.outline[corner - 1], piece.outline[corner]);
    return length;
}

QString countedText(qsizetype count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(count);
}

QString amountOfKind(TerrainKind kind, const std::vector<const TerrainPiece*>& pieces, const Units& units) {
    double run = 0;
    for (const TerrainPiece* piece : pieces) run += runOf(*piece);
    const QString length = units.distance(toTapeSize(run, units));
    const qsizetype count = std::ssize(pieces);
    using enum TerrainKind;
    switch (kind) {
    case Wall: return QObject::tr("%1 of low wall").arg(length);
    case HighWall: return QObject::tr("%1 of high wall").arg(length);
    case Fence: return QObject::tr("%1 of fence").arg(length);
    case Building: return countedText(count, QObject::tr("1 building"), QObject::tr("%1 buildings"));
    case Door: return countedText(count, QObject::tr("1 door"), QObject::tr("%1 doors"));
    case Window: return countedText(count, QObject::tr("1 window"), QObject::tr("%1 windows"));
    case Woods: return countedText(count, QObject::tr("1 wood"), QObject::tr("%1 woods"));
    case Rough: return countedText(count, QObject::tr("1 rough patch"), QObject::tr("%1 rough patches"));
    case Impassable: return countedText(count, QObject::tr("1 impassable area"), QObject::tr("%1 impassable areas"));
    case Hill: return countedText(count, QObject::tr("1 hill"), QObject::tr("%1 hills"));
    case NoHorses:
        return countedText(count, QObject::tr("1 area closed to horses"), QObject::tr("%1 areas closed to horses"));
    case Cover: return countedText(count, QObject::tr("1 piece of cover"), QObject::tr("%1 pieces of cover"));
    case Road: return countedText(count, QObject::tr("1 road"), QObject::tr("%1 roads"));
    }
    return {};
}

QString detailsOfKind(const std::vector<const TerrainPiece*>& pieces, const Units& units) {
    std::vector<std::pair<QString, int>> sorts;
    for (const TerrainPiece* piece : pieces) {
        const bool sizeIsTold = isLine(piece->kind) && pieces.size() == 1;
        QString text = QString::fromStdString(piece->name).simplified();
        if (!sizeIsTold) text = (text + ' ' + pieceSize(*piece, units)).trimmed();
        if (piece->roof) text = QObject::tr("%1 with a flat roof").arg(text);
        auto sort = std::ranges::find(sorts, text, &std::pair<QString, int>::first);
        if (sort == sorts.end()) sort = sorts.insert(sort, {text, 0});
        ++sort->second;
        if (sorts.size() > mostPiecesNamed) return QObject::tr("As on the plan");
    }
    QStringList texts;
    for (const auto& [text, count] : sorts) {
        texts << (count == 1 || sorts.size() == 1 ? text
                                                  : QObject::tr("%1 (%2 of them)").arg(text, QString::number(count)));
    }
    return texts.join(", ");
}

QStringList figuresRow(const State& start) {
    const auto count = [&](const auto& test) { return std::ranges::count_if(start.figures, test); };
    const auto mounted = count([](const FigureState& figure) { return figure.inGame() && figure.mounted; });
    const auto waiting = count([](const FigureState& figure) { return figure.status == Status::Waiting; });
    QStringList details;
    if (mounted > 0) details << QObject::tr("%1 mounted").arg(mounted);
    if (waiting > 0) details << QObject::tr("%1 off the table at first").arg(waiting);
    return {countedText(count([](const FigureState& figure) { return figure.status != Status::Removed; }),
                        QObject::tr("1 figure"), QObject::tr("%1 figures")),
            details.join(", ")};
}

/// A place of no size only marks where a figure is put, so it needs no marker.
QStringList markedPlaces(const Setup& setup, const Units& units) {
    QStringList places;
    for (const Place& place : setup.places) {
        if (place.edge || place.radius <= 0) continue;
        places
            << QObject::tr("%1 (within\u00a0%2)").arg(QString::fromStdString(place.name), units.distance(place.radius));
    }
    return places;
}

}  // namespace

std::vector<QStringList> piecesNeeded(const Setup& setup, const Units& units) {
    std::vector<QStringList> rows{{QObject::tr("You need"), QObject::tr("Details")},
                                  {QObject::tr("A table"), sizeByText(setup.tableSize.x, setup.tableSize.y, units)},
                                  figuresRow(setup.start)};
    if (const qsizetype horses = std::ssize(setup.start.horses); horses > 0)
        rows.push_back(
            {countedText(horses, QObject::tr("1 horse"), QObject::tr("%1 horses")), QObject::tr("Without a rider")});
    if (const qsizetype laid = std::ssize(setup.start.markers); laid > 0) {
        rows.push_back({countedText(laid, QObject::tr("1 hidden marker"), QObject::tr("%1 hidden markers")),
                        QObject::tr("Numbered from 1")});
    } else if (markers::mayBeLaid(setup)) {
        rows.push_back({QObject::tr("Up to %1 hidden markers").arg(maxMarkers), QObject::tr("Numbered from 1")});
    }
    std::map<TerrainKind, std::vector<const TerrainPiece*>> kinds;
    for (const TerrainPiece& piece : setup.scenario->terrain) kinds[piece.kind].push_back(&piece);
    for (const auto& [kind, pieces] : kinds)
        rows.push_back({amountOfKind(kind, pieces, units), detailsOfKind(pieces, units)});
    if (const QStringList places = markedPlaces(setup, units); !places.isEmpty()) {
        rows.push_back({countedText(places.size(), QObject::tr("1 place marker"), QObject::tr("%1 place markers")),
                        std::cmp_greater(places.size(), mostPiecesNamed) ? QObject::tr("As on the plan")
                                                                         : capitalised(places.join(", "))});
    }
    return rows;
}

QString pieceSize(const TerrainPiece& piece, const Units& units) {
    if (isLine(piece.kind)) return units.distance(toTapeSize(runOf(piece), units));
    const QRectF box = PieceFrame(piece).box;
    return sizeByText(toTapeSize(std::max(box.width(), box.height()), units),
                      toTapeSize(std::min(box.width(), box.height()), units), units);
}

}  // namespace lonestar

#include "app/drawing/map/map_import.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "app/drawing/map/backdrop_picture.h"
#include "app/drawing/map/map_shapes.h"
#include "app/files/whole_file.h"
#include "app/words/errors.h"
#include "core/rules/deployment.h"
#include "core/storage/file_bytes.h"
#include "core/storage/scenario_file.h"
#include "core/storage/vtt_import.h"

namespace lonestar {
namespace {

/// Its size is the picture's, in pixels.
Backdrop backdropFrom(std::string bytes, const QString& path) {
    try {
        KeptPicture kept = keepPicture(std::move(bytes));
        return {.file = (safeFileName(QFileInfo(path).completeBaseName()) + "." + kept.suffix).toStdString(),
                .size = {1.0 * kept.size.width(), 1.0 * kept.size.height()},
                .data = std::move(kept.bytes)};
    } catch (const InputError& error) {
        throw InputError(path.toStdString(), error.message());
    }
}

/// Where each place, figure and horse has been put.
template <class Visit>
void forEachSpot(Scenario& scenario, Visit visit) {
    const auto ifGiven = [&](std::optional<Point>& at) {
        if (at) visit(*at);
    };
    for (PlaceEntry& place : scenario.places) ifGiven(place.at);
    for (SideEntry& side : scenario.sides) {
        for (FigureEntry& figure : side.figures) {
            ifGiven(figure.at);
            ifGiven(figure.horseAt);
        }
    }
}

QString openingsReport(const ImportedMap& map) {
    QString report = QCoreApplication::translate("Map", "Doors: %1 made, %2 dropped. Windows: %3 made, %4 dropped.")
                         .arg(map.doors.made)
                         .arg(map.doors.dropped)
                         .arg(map.windows.made)
                         .arg(map.windows.dropped);
    if (map.doors.dropped + map.windows.dropped == 0) return report;
    return report + ' ' +
           QCoreApplication::translate("Map", "What was dropped lay outside the map or on top of another opening.");
}

}  // namespace

QString importMap(Scenario& scenario, const QString& path, double inchesPerSquare) {
    ImportedMap map = importVtt(toPath(path), inchesPerSquare);
    QString report = openingsReport(map);
    std::optional<Backdrop> picture;
    try {
        if (!map.picture.empty()) {
            picture = backdropFrom(std::move(map.picture), path);
            picture->size = map.size;
        }
    } catch (const InputError& error) {
        // The walls are what the game needs.
        report +=
            ' ' + QCoreApplication::translate("Map", "The map has come without its picture. %1").arg(worded(error));
    }
    scenario.table.picture = std::move(picture);
    scenario.terrain = std::move(map.pieces);
    const Point before = std::exchange(scenario.table.size, map.size);
    forEachSpot(scenario, [&](Point& at) {
        const Point scaled{State::rounded(at.x * map.size.x / before.x), State::rounded(at.y * map.size.y / before.y)};
        at = clampedToTable(scaled, map.size);
    });
    // Nobody chose those spots with these walls in mind.
    for (const SetOutFigure& each : setOut(scenario, Placing::Automatic)) {
        std::optional<Point>& at = scenario.sides[each.side].figures[each.entry].at;
        if (at) at = each.at;
    }
    return report;
}

void importBackdrop(Scenario& scenario, const QString& path) {
    Backdrop picture = backdropFrom(readFileBytes(toPath(path), maxPictureBytes), path);
    const Point table = scenario.table.size;
    picture.size = picture.size * std::max(table.x / picture.size.x, table.y / picture.size.y);
    picture.at = (table - picture.size) * 0.5;
    scenario.table.picture = std::move(picture);
}

void resizeTable(Scenario& scenario, Point size) {
    scenario.table.size = size;
    forEachSpot(scenario, [size](Point& at) {
        if (!isOnTable(at, size)) at = clampedToTable(at, size, 0.5);
    });
}

void scaleBackdrop(Backdrop& picture, Point from, Point to, double inches) {
    const double factor = inches / distance(from, to);
    picture.at = from + (picture.at - from) * factor;
    picture.size = picture.size * factor;
}

}  // namespace lonestar

#include "app/drawing/map/setup_warnings.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QObject>

#include "app/words/errors.h"
#include "app/words/names.h"
#include "app/words/telling.h"
#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/storage/file_kind.h"

namespace lonestar {

QStringList warningsOf(const Setup& setup) {
    const FigureList sealed = sealedIn(setup.start, *setup.terrain);
    QStringList warnings{sealedInWarning(labelsOf(setup, {sealed.data(), sealed.size()}))};
    for (const int place : sealedEntrances(setup)) {
        warnings << QObject::tr(
                        "Figures that arrive at “%1” will be sealed in. Add a door or a gap, or move the place.")
                        .arg(QString::fromStdString(setup.places[place].name));
    }
    warnings << pictureNotice(*setup.scenario);
    warnings.removeAll(QString());
    return warnings;
}

QString sealedInWarning(QStringList names) {
    constexpr int mostNamed = 4;
    if (names.isEmpty()) return {};
    if (names.size() == 1) {
        return QObject::tr(
                   "%1 is cut off, and cannot reach any enemy on foot. Add a door or a gap, or move the figure.")
            .arg(names.front());
    }
    if (names.size() > mostNamed + 1) {
        const QString others = QObject::tr("%n others", nullptr, static_cast<int>(names.size()) - mostNamed);
        names = names.first(mostNamed) << others;
    }
    return QObject::tr("%1 are cut off, and cannot reach any enemy on foot. Add a door or a gap, or move the figures.")
        .arg(listOf(names));
}

QString pictureNotice(const Scenario& scenario) {
    const std::optional<Backdrop>& picture = scenario.table.picture;
    if (!picture) return {};
    const QString file = QString::fromStdString(picture->file);
    if (picture->data.empty()) {
        return QCoreApplication::translate("PictureNotice",
                                           "The picture “%1” was not found beside the scenario file, so the map is "
                                           "drawn without it. The game plays the same.")
            .arg(file);
    }
    QByteArray bytes = QByteArray::fromRawData(picture->data.data(), std::ssize(picture->data));
    QBuffer buffer(&bytes);
    if (QImageReader(&buffer).canRead()) return {};
    const std::optional<Sentence> mistake = mistakenFile(picture->data, WantedFile::Picture);
    return QCoreApplication::translate("PictureNotice",
                                       "The picture “%1” cannot be read, so the map is drawn without it. %2")
        .arg(file, mistake ? worded(*mistake) : QString())
        .trimmed();
}

}  // namespace lonestar

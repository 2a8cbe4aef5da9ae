#include "app/drawing/map/setup_warnings.h"

#include <QObject>

#include "app/drawing/map/picture_notice.h"
#include "app/words/names.h"
#include "app/words/telling.h"
#include "core/rules/common/placement.h"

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

}  // namespace lonestar

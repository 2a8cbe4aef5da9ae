#pragma once

#include <QObject>
#include <QStringList>
#include <vector>

#include "core/model/scenario.h"
#include "core/roster/lineup.h"

class QMimeData;

namespace lonestar {

/// Figures on their way to the library or the clipboard: a scenario with one side and nothing else.
/// It is titled after the side, or after the figure if there is only one.
Scenario posseOf(const Scenario& scenario, const Berths& berths);

inline constexpr auto posseMimeType = "application/x-lonestar-posse";
QMimeData* posseMimeData(const Scenario& posse);

/// The player's own figures and posses, kept between games as one scenario file each.
class Library : public QObject {
    Q_OBJECT
public:
    struct Entry {
        QString path;
        Scenario posse;
    };

    /// Posses first and then single figures, each by title.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Why each of the other files in the folder could not be read.
    const QStringList& faults() const { return faults_; }
    static QString folder();

    void reload();
    /// It never replaces another entry. Throws an InputError.
    void keep(const Scenario& posse);
    /// Throws an InputError.
    void remove(const QString& path);

Q_SIGNALS:
    void changed();

private:
    std::vector<Entry> entries_;
    QStringList faults_;
};

}  // namespace lonestar

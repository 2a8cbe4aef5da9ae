#pragma once

#include <QDateTime>
#include <QString>
#include <optional>
#include <vector>

#include "core/model/scenario.h"

namespace lonestar {

/// The setups that the player has worked on lately, each a scenario file in a folder of its own.
/// One object writes one setup, so opening another never overwrites unsaved work.
class Draft {
public:
    struct Entry {
        QString path;
        QString title;
        QDateTime changed;
    };

    /// Goes on with the draft at this path. Without one, a new draft begins at the first write.
    explicit Draft(QString path = {}) : path_(std::move(path)) {}

    /// Throws an InputError.
    void write(const Scenario& scenario);
    /// It has been saved or played, so the start page need not offer it.
    void settle() const;

    /// The latest first.
    static std::vector<Entry> recent();
    /// The last one written, unless it has been settled.
    static std::optional<Entry> unsettled();

private:
    QString path_;
};

}  // namespace lonestar

#pragma once

#include "app/files/known_file.h"

namespace lonestar {

struct Scenario;

/// A setup's edits that are in no scenario file yet. It goes only when they are saved in one, or at the player's word.
class Draft {
public:
    enum class Written {
        InPlace,
        Apart,  ///< Another window had changed the draft, so this one goes on as a new one.
    };

    /// A new draft begins at the first write.
    Draft() = default;
    explicit Draft(const QString& path) : file_(KnownFile::at(path)) {}

    /// `origin` is the scenario file that is being edited, if any. Throws an InputError.
    Written write(const Scenario& scenario, const KnownFile& origin);
    bool isBegun() const { return !file_.path.isEmpty(); }
    KnownFile origin() const;
    /// Its edits are in a scenario file now.
    void discard();

private:
    KnownFile file_;
};

}  // namespace lonestar

#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace lonestar {

/// Work that is only in memory and is about to be closed.
struct UnsavedWork {
    QString title;
    std::function<QString()> cause;
    /// Each says whether the work is now on the disk.
    std::function<bool()> saveAgain;
    std::function<bool()> saveElsewhere;
};

/// Asks until the work is saved or given up. False if the player goes back to it.
bool settleUnsaved(QWidget* parent, const UnsavedWork& work);

}  // namespace lonestar

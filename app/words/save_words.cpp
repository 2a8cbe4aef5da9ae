#include "app/words/save_words.h"

#include <QObject>

namespace lonestar {

QString describeRescue(Found found, const std::filesystem::path& before, const std::filesystem::path& now) {
    const auto nameOf = [](const std::filesystem::path& file) {
        return QString::fromStdString(file.filename().string());
    };
    if (found == Found::Nothing) {
        return QObject::tr("“%1” was moved or deleted, so the game has been saved there again.").arg(nameOf(now));
    }
    if (found == Found::Damaged) {
        return QObject::tr(
                   "Part of “%1” is damaged. That file is left as it is, and all that could be "
                   "read of your game is now saved as “%2”. Some early turns may be missing.")
            .arg(nameOf(before), nameOf(now));
    }
    return QObject::tr(
               "Another program has changed “%1”. That file is left as it is, and your game is "
               "now saved beside it as “%2”.")
        .arg(nameOf(before), nameOf(now));
}

}  // namespace lonestar

#include "app/drawing/map/picture_notice.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include "app/words/errors.h"
#include "core/model/scenario.h"
#include "core/storage/file_kind.h"

namespace lonestar {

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

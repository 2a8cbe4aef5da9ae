#include "app/map/backdrop_picture.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include "core/model/input_error.h"

namespace lonestar {
namespace {

constexpr int longestPictureSide = 3072;
constexpr std::size_t mostKeptBytes = 4 << 20;

struct PictureReading {
    QImage image;
    QByteArray format;
    bool scaled = false;
};

PictureReading readPicture(const std::string& bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    PictureReading reading{.format = reader.format(),
                           .scaled = std::max(size.width(), size.height()) > longestPictureSide};
    if (reading.scaled) {
        reader.setScaledSize(
            size.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    if (!reader.read(&reading.image)) {
        throw InputError(QCoreApplication::translate("Map", "The picture cannot be read: %1.")
                             .arg(reader.errorString())
                             .toStdString());
    }
    return reading;
}

}  // namespace

QImage decodePicture(const std::string& bytes) { return readPicture(bytes).image; }

KeptPicture keepPicture(std::string bytes) {
    constexpr int quality = 88;
    const PictureReading reading = readPicture(bytes);
    if (!reading.scaled && bytes.size() <= mostKeptBytes) {
        return {std::move(bytes), reading.format == "jpeg" ? "jpg" : reading.format, reading.image.size()};
    }
    QBuffer smaller;
    reading.image.save(&smaller, "jpg", quality);
    return {smaller.data().toStdString(), "jpg", reading.image.size()};
}

}  // namespace lonestar

#include "app/drawing/map/backdrop_picture.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QScopeGuard>

#include "app/drawing/map/map_palette.h"
#include "app/words/errors.h"
#include "core/storage/file_kind.h"

namespace lonestar {
namespace {

constexpr int longestPictureSide = 3072;
constexpr std::size_t mostKeptBytes = 4 << 20;
/// WebP's own limit, and the most that map makers export.
constexpr int longestWholeSide = 16384;
constexpr qint64 mostWholePixels = qint64{longestWholeSide} * longestWholeSide;

struct PictureReading {
    QImage image;
    QByteArray format;
    bool scaled = false;
};

/// Whether what is drawn on a transparent picture is nearly white, like chalk.
bool drawnInWhite(const QImage& image) {
    constexpr int step = 3;
    qint64 light = 0;
    qint64 ink = 0;
    for (int y = 0; y < image.height(); y += step) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); x += step) {
            light += qGray(row[x]);
            ink += qAlpha(row[x]);
        }
    }
    return light * 10 > ink * 9;
}

/// JPEG and grey printing would make the transparent parts black, and the dark look would hide ink.
QImage onBacking(QImage image) {
    if (!image.hasAlphaChannel()) return image;
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    const QColor backing = mapPalette(drawnInWhite(image) ? MapLook::Dark : MapLook::Light).paper;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), backing);
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

[[noreturn]] void refusePicture(const std::string& bytes, const QImageReader& reader, QSize size) {
    if (const auto mistake = mistakenFile(bytes, WantedFile::Picture)) throw InputError(*mistake);
    if (qint64{size.width()} * size.height() > mostWholePixels) {
        throw refusal(QCoreApplication::translate("Map", "The picture is %1 by %2 pixels. Make it at most %3 each way.")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(longestWholeSide));
    }
    throw refusal(QCoreApplication::translate("Map", "The picture cannot be read: %1.").arg(reader.errorString()));
}

PictureReading readPicture(const std::string& bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    PictureReading reading{.format = reader.format(),
                           .scaled = std::max(size.width(), size.height()) > longestPictureSide};
    const auto reduced = [](QSize whole) {
        return whole.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    };
    // WebP, and PNG on Qt 6.8, can only be read whole, which for a large map is over Qt's usual limit.
    const bool scalesItself = reading.scaled && reader.supportsOption(QImageIOHandler::ScaledSize);
    if (scalesItself) reader.setScaledSize(reduced(size));
    const auto restoreLimit =
        qScopeGuard([usual = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(usual); });
    QImageReader::setAllocationLimit(static_cast<int>(mostWholePixels * sizeof(QRgb) >> 20));
    if (!reader.read(&reading.image)) refusePicture(bytes, reader, size);
    if (reading.scaled && !scalesItself) {
        // In place, where scaling would make a second copy of the whole.
        if (reading.image.hasAlphaChannel()) reading.image.convertTo(QImage::Format_ARGB32_Premultiplied);
        reading.image =
            reading.image.scaled(reduced(reading.image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    reading.image = onBacking(std::move(reading.image));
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

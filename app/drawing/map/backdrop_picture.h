#pragma once

#include <QImage>
#include <string>

namespace lonestar {

/// Decodes a picture the right way up, opaque, and scaled down if it is large. Throws an InputError.
QImage decodePicture(const std::string& bytes);

struct KeptPicture {
    std::string bytes;
    QString suffix;  ///< "png"
    QSize size;
};

/// The bytes that a scenario keeps for a picture: its own, or a smaller copy's. Throws an InputError.
KeptPicture keepPicture(std::string bytes);

}  // namespace lonestar

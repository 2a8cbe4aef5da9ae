#pragma once

#include <QString>

namespace lonestar {

/// Opens the file's folder, with the file selected where the desktop can do that.
void showInFileManager(const QString& path);

}  // namespace lonestar

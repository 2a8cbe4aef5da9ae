#pragma once

#include <QString>
#include <functional>

class QObject;

namespace lonestar {

/// Opens the file's folder, with the file selected where the desktop can do that.
/// `failed` is called, now or later, if there is no file manager and `context` still lives.
void showInFileManager(const QString& path, QObject& context, const std::function<void()>& failed);

}  // namespace lonestar

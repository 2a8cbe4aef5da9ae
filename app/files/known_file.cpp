#include "app/files/known_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include "app/files/whole_file.h"
#include "core/model/input_error.h"
#include "core/storage/file_bytes.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

bool isAsWeWouldWriteIt(const std::string& text, const QString& path) {
    try {
        return text.empty() || writeScenario(readScenario(text, path.toStdString())) == text;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

KnownFile KnownFile::at(const QString& path) {
    QFile file(path);
    const QByteArray bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(maxScenarioBytes + 1) : "";
    return {QFileInfo(path).absoluteFilePath(), QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)};
}

bool KnownFile::changedByAnother() const { return QFileInfo::exists(path) && at(path).digest != digest; }

QString keepOriginal(const KnownFile& target) {
    const QFileInfo file(target.path);
    if (!file.isFile()) return {};
    const std::string text = readFileBytes(toPath(target.path), maxScenarioBytes);
    if (!target.changedByAnother() && isAsWeWouldWriteIt(text, target.path)) return {};
    const QString name = QCoreApplication::translate("KnownFile", "%1 (original)").arg(file.completeBaseName());
    return writeWithoutReplacing(file.dir().filePath(name + ".toml"), QByteArray::fromStdString(text));
}

}  // namespace lonestar

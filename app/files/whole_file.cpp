#include "app/files/whole_file.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>
#include <QRegularExpression>
#include <QSaveFile>

#include "app/words/errors.h"
#include "core/storage/save_database.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

/// Leaves room for a date and a suffix within 255 bytes, even at three bytes a letter.
constexpr int longestFileStem = 60;

bool fileHolds(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

template <class Suits>
QString firstNumbered(const QString& path, Suits suits) {
    const QFileInfo wanted(path);
    QString candidate = path;
    for (int number = 2; !suits(candidate); ++number) {
        candidate = wanted.dir().filePath(
            QString("%1 (%2).%3").arg(wanted.completeBaseName(), QString::number(number), wanted.suffix()));
    }
    return candidate;
}

/// Its name in the scenario's folder. It never replaces another picture.
QString placePicture(const QFileInfo& scenarioFile, const Backdrop& picture) {
    const QDir folder = scenarioFile.dir();
    const QByteArray bytes = QByteArray::fromStdString(picture.data);
    const QString given = QString::fromStdString(picture.file);
    if (QDir::isRelativePath(given) && !given.contains("..") && fileHolds(folder.filePath(given), bytes)) return given;

    const QString name = given.isEmpty() ? scenarioFile.completeBaseName() + ".png" : QFileInfo(given).fileName();
    return QFileInfo(writeWithoutReplacing(folder.filePath(name), bytes)).fileName();
}

}  // namespace

void writeWholeFile(const QString& path, const QByteArray& bytes) {
    if (isDatabase(toPath(path))) {
        throw refusal(QObject::tr("%1: This is a saved game. Choose another name.").arg(path));
    }
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    // Qt 6.4's commit() ignores a failed flush, and would put a truncated file in place of a good one.
    if (opened && file.write(bytes) == bytes.size() && file.flush() && file.commit()) return;
    // Qt names no cause for a write that was cut short.
    const QString cause = opened ? qt_error_string() : file.errorString();
    throw refusal(QObject::tr("%1: This file cannot be written. %2.").arg(path, cause));
}

QString writeWithoutReplacing(const QString& path, const QByteArray& bytes) {
    QString free = firstNumbered(
        path, [&](const QString& candidate) { return !QFileInfo::exists(candidate) || fileHolds(candidate, bytes); });
    if (!QFileInfo::exists(free)) writeWholeFile(free, bytes);
    return free;
}

void saveScenarioFile(const QString& path, const Scenario& scenario) {
    Scenario written = scenario;
    if (std::optional<Backdrop>& picture = written.table.picture; picture && !picture->data.empty()) {
        picture->file = placePicture(QFileInfo(path), *picture).toStdString();
    }
    const std::string text = writeScenario(written);
    if (text.size() > maxScenarioBytes) {
        throw refusal(QObject::tr("%1: This scenario is over 4 MB, and could not be opened again. "
                                  "Remove some photographs or terrain.")
                          .arg(path));
    }
    writeWholeFile(path, QByteArray::fromStdString(text));
}

QString safeFileName(const QString& text) {
    static const QRegularExpression forbidden(R"([\p{Cc}\p{Cf}<>:"/\\|?*])");
    static const QRegularExpression looseEnds(R"(^[ .\-]+|[ .]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString name = QString(text).replace(forbidden, " ").simplified().left(longestFileStem);
    if (!name.isEmpty() && name.back().isHighSurrogate()) name.chop(1);
    name.remove(looseEnds);
    if (name.isEmpty()) return QObject::tr("Untitled");
    return name.contains(device) ? "_" + name : name;
}

QString withSuffix(const QString& path, const QString& suffix) {
    const QString dotted = suffix.startsWith('.') ? suffix : "." + suffix;
    return path.endsWith(dotted, Qt::CaseInsensitive) ? path : path + dotted;
}

QString chosenForWriting(const QString& chosen, const QString& suffix) {
    QString path = withSuffix(chosen, suffix);
    if (path == chosen || !QFileInfo::exists(path)) return path;
    throw refusal(QObject::tr("%1 is already there. To replace it, choose it by its whole name.")
                      .arg(QDir::toNativeSeparators(path)));
}

QString unusedPath(const QString& path) {
    return firstNumbered(path, [](const QString& candidate) { return !QFileInfo::exists(candidate); });
}

std::filesystem::path toPath(const QString& path) { return QFileInfo(path).filesystemFilePath(); }

}  // namespace lonestar

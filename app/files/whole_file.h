#pragma once

#include <QByteArray>
#include <QString>
#include <filesystem>

namespace lonestar {

struct Scenario;

/// Writes or replaces a file, all or nothing, but never a saved game. Throws an InputError that names it.
void writeWholeFile(const QString& path, const QByteArray& bytes);
/// The path at which the bytes now lie: this one, or a numbered one if other bytes are there.
QString writeWithoutReplacing(const QString& path, const QByteArray& bytes);
/// Writes the scenario, and its backdrop picture beside it. Throws an InputError.
void saveScenarioFile(const QString& path, const Scenario& scenario);

/// A title as a file name, without a suffix, that any system accepts.
QString safeFileName(const QString& text);
/// Adds the suffix ("pdf" or ".pdf") unless the path ends with it.
QString withSuffix(const QString& path, const QString& suffix);
/// A file dialog's choice with its suffix. Throws an InputError if that names a file which the dialog did not ask
/// about.
QString chosenForWriting(const QString& chosen, const QString& suffix);
/// The path itself if nothing is there; otherwise "name (2).suffix" and so on.
QString unusedPath(const QString& path);

std::filesystem::path toPath(const QString& path);

}  // namespace lonestar

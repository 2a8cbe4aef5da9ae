#include "app/files/drafts.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QUuid>

#include "app/files/shelf.h"
#include "app/files/whole_file.h"

namespace lonestar {
namespace {

QSettings originNote(const KnownFile& draft) {
    return {QFileInfo(draft.path).dir().filePath("origin.ini"), QSettings::IniFormat};
}

}  // namespace

Draft::Written Draft::write(const Scenario& scenario, const KnownFile& origin) {
    // Two windows' timers may fire together. Where no lock can be had, the write fails or is still checked.
    QLockFile turn(draftsFolder() + "/writing.lock");
    turn.tryLock(200);
    const bool apart = file_.changedByAnother();
    if (file_.path.isEmpty() || apart) {
        file_ = KnownFile::at(
            QDir(draftsFolder()).filePath(QUuid::createUuid().toString(QUuid::Id128) + '/' + draftFileName));
    }
    QDir().mkpath(QFileInfo(file_.path).path());
    saveScenarioFile(file_.path, scenario);
    file_ = KnownFile::at(file_.path);
    if (!origin.path.isEmpty() && origin.digest != this->origin().digest) {
        QSettings note = originNote(file_);
        note.setValue("path", origin.path);
        note.setValue("digest", origin.digest);
    }
    return apart ? Written::Apart : Written::InPlace;
}

KnownFile Draft::origin() const {
    const QSettings note = originNote(file_);
    return {note.value("path").toString(), note.value("digest").toByteArray()};
}

void Draft::discard() {
    if (!file_.path.isEmpty() && !file_.changedByAnother()) QFileInfo(file_.path).dir().removeRecursively();
    file_ = {};
}

}  // namespace lonestar

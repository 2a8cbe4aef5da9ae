#include "app/document/document.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/document/recent_games.h"
#include "app/document/whole_file.h"
#include "core/model/input_error.h"
#include "core/storage/save_file.h"

namespace lonestar {

Document::Document(SetupPtr setup, std::uint64_t seed, OwnDice ownDice, bool onMap)
    : game_(std::move(setup), seed, ownDice, onMap) {
    save();
}

Document::Document(const QString& path)
    : file_(SaveFile::open(toPath(path))), game_(file_->load()), path_(QFileInfo(path).absoluteFilePath()) {
    rememberGame(path_);
}

Document::~Document() {
    if (file_) file_->release();
}

std::uint64_t Document::randomSeed() { return QRandomGenerator::global()->generate(); }

bool Document::apply(const std::function<void(Game&)>& click) {
    const Bookmark before = game_.bookmark();
    try {
        click(game_);
    } catch (const InputError& error) {
        Q_EMIT refused(QString::fromUtf8(error.what()));
        return false;
    }
    // Undo can take back the figure that was selected.
    const bool selectionGone = selected_ >= game_.state().count();
    if (selectionGone) selected_ = figureInFocus();
    const History& history = game_.history();
    if (game_.bookmark() != before || history.firstUnsavedStep() < history.stepCount()) save();
    Q_EMIT changed();
    if (selectionGone) Q_EMIT selectionChanged(selected_);
    return true;
}

bool Document::save() {
    try {
        if (file_) {
            file_->write(game_);
        } else {
            const QString path = newGamePath(QString::fromStdString(game_.setup().title));
            useFile(SaveFile::create(toPath(path), game_), path);
        }
        setSaveError({});
    } catch (const InputError& error) {
        setSaveError(QString::fromUtf8(error.what()));
    }
    return saved();
}

bool Document::saveAs(const QString& path) {
    if (playsIn(path)) return save();
    try {
        useFile(SaveFile::create(toPath(path), game_), path);
    } catch (const InputError& error) {
        Q_EMIT refused(QString::fromUtf8(error.what()));
        return false;
    }
    return true;
}

void Document::useFile(std::shared_ptr<SaveFile> file, const QString& path) {
    if (file_) file_->release();
    file_ = std::move(file);
    path_ = QFileInfo(path).absoluteFilePath();
    saveError_.clear();
    rememberGame(path_);
    Q_EMIT saveStateChanged();
}

bool Document::playsIn(const QString& path) const {
    std::error_code absent;
    return file_ && std::filesystem::equivalent(toPath(path), toPath(path_), absent);
}

void Document::setSaveError(const QString& message) {
    if (saveError_ == message) return;
    saveError_ = message;
    Q_EMIT saveStateChanged();
}

void Document::select(FigureId figure) {
    if (figure == selected_ || figure < 0 || figure >= game_.state().count()) return;
    selected_ = figure;
    Q_EMIT selectionChanged(figure);
}

FigureId Document::figureInFocus() const { return game().actor() != nobody ? game().actor() : 0; }

}  // namespace lonestar

#include "app/files/document.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/files/preferences.h"
#include "app/files/shelf.h"
#include "app/files/whole_file.h"
#include "app/words/errors.h"
#include "app/words/save_words.h"
#include "core/storage/save_file.h"

namespace lonestar {
namespace {

constexpr int glanceMilliseconds = 1000;

std::filesystem::path absolutePath(const QString& path) { return QFileInfo(path).filesystemAbsoluteFilePath(); }

}  // namespace

Document::Document(SetupPtr setup, std::uint64_t seed, OwnDice ownDice, bool onMap)
    : game_(std::move(setup), seed, ownDice, onMap) {
    save();
    watch();
}

Document::Document(const QString& path) : file_(SaveFile::open(absolutePath(path))), game_(file_->load()) {
    rememberOnShelf(ShelfItem::Kind::Game, path);
    watch();
}

Document::~Document() = default;

QString Document::path() const { return file_ ? QFileInfo(file_->path()).filePath() : QString(); }

std::uint64_t Document::randomSeed() { return QRandomGenerator::global()->generate(); }

void Document::watch() {
    startTimer(glanceMilliseconds);
    followPreferences(this, [this] { refreshView(); });
}

void Document::refreshView() {
    view_.refresh(Preferences::instance().hideUndrawnCards() ? Undrawn::FaceDown : Undrawn::FaceUp);
}

bool Document::apply(const Command& command) {
    const Bookmark before = game_.bookmark();
    try {
        perform(command, game_);
    } catch (const InputError& error) {
        Q_EMIT refused(worded(error));
        return false;
    }
    refreshView();
    // Undo can take back the figure that was selected.
    const bool selectionGone = selected_ >= game_.state().count();
    if (selectionGone) selected_ = figureInFocus();
    const History& history = game_.history();
    if (behind_ || game_.bookmark() != before || history.firstUnsavedStep() < history.stepCount()) save();
    Q_EMIT changed();
    if (selectionGone) Q_EMIT selectionChanged(selected_);
    return true;
}

bool Document::save() {
    try {
        if (file_) {
            const std::filesystem::path before = file_->path();
            if (const Found found = file_->write(game_); found != Found::Ours) {
                rememberOnShelf(ShelfItem::Kind::Game, path());
                Q_EMIT saveStateChanged();
                Q_EMIT rescued(describeRescue(found, before, file_->path()),
                               found == Found::Another ? QFileInfo(before).filePath() : QString());
            }
        } else {
            useFile(SaveFile::create(absolutePath(newGamePath(QString::fromStdString(game_.setup().title))), game_));
        }
        setSaveError({});
    } catch (const InputError& error) {
        setSaveError(worded(error));
    }
    behind_ = !saved();
    return saved();
}

void Document::check(Found (SaveFile::*look)()) {
    try {
        switch ((*file_.*look)()) {
        case Found::Ours: return setSaveError({});
        // The player may have meant it, so only his next click or his word brings the file back.
        case Found::Nothing: return setSaveError(tr("“%1” was moved or deleted.").arg(QFileInfo(path()).fileName()));
        case Found::Another:
        case Found::Damaged: save();
        }
    } catch (const InputError& error) {
        setSaveError(worded(error));
    }
}

void Document::timerEvent(QTimerEvent* /*event*/) {
    if (!behind_) check(&SaveFile::glance);
}

bool Document::confirmSaved() {
    if (!behind_ || save()) check(&SaveFile::inspect);
    return saved();
}

bool Document::saveAs(const QString& path) {
    if (playsIn(path)) return save();
    try {
        useFile(SaveFile::create(absolutePath(path), game_));
    } catch (const InputError& error) {
        Q_EMIT refused(worded(error));
        return false;
    }
    return true;
}

void Document::useFile(std::unique_ptr<SaveFile> file) {
    file_ = std::move(file);
    saveError_.clear();
    behind_ = false;
    rememberOnShelf(ShelfItem::Kind::Game, path());
    Q_EMIT saveStateChanged();
}

bool Document::playsIn(const QString& path) const {
    std::error_code absent;
    return file_ && std::filesystem::equivalent(toPath(path), file_->path(), absent);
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

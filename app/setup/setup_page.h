#pragma once

#include <QTimer>
#include <QWidget>

#include "app/setup/drafts.h"
#include "app/setup/roster_commands.h"

class QMenu;

namespace lonestar {

class Banner;
class EditorTabs;
class Picker;
class TopBar;

/// The page on which a game is put together. It has its own top bar.
class SetupPage : public QWidget {
    Q_OBJECT
public:
    explicit SetupPage(QWidget* parent = nullptr);
    ~SetupPage() override;

    /// The title of the setup whose edits were neither saved nor played; none if there is no such setup.
    static std::optional<QString> draftTitle();

    /// Where the player last saved a scenario or opened a file.
    static QString scenarioFolder();
    static void rememberFolderOf(const QString& file);

    void edit(const Scenario& scenario);
    /// Starts from nothing.
    void editNew();
    /// Goes on with the setup that draftTitle() names.
    void editDraft();
    /// A fault is shown on the page.
    void openFile(const QString& path);
    void saveAs(const QString& path);
    /// A game has begun from this setup, so the start page need not offer it.
    void markPlayed() { draft_.settle(); }

    SetupSession& session() { return session_; }

Q_SIGNALS:
    /// The scenario has passed setupFor().
    void playRequested(const lonestar::Scenario& scenario);
    void closed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addBarActions();
    void fillStartMenu(QMenu& menu);
    void openDraft(const QString& path);
    void followSession();
    void writeDraft();
    /// Goes to the problem and says what it is, if there is one.
    bool readyToPlay();
    void chooseFileToSave();
    void play();

    SetupSession session_;
    Library library_;
    RosterCommands commands_{session_, library_};
    Draft draft_;
    QTimer draftDue_;
    int revisionKept_ = session_.revision();  ///< The last one that was opened or written to the draft.
    QString file_;                            ///< Where it was opened from or last saved.
    TopBar* bar_;
    Banner* banner_;
    EditorTabs* tabs_;
    Picker* rules_;
};

}  // namespace lonestar

#pragma once

#include <QTimer>
#include <QWidget>

#include "app/files/drafts.h"
#include "app/screens/setup/editor_tabs.h"
#include "app/screens/setup/roster_commands.h"
#include "app/widgets/banner.h"
#include "app/widgets/top_bar.h"

class QMenu;

namespace lonestar {

class Picker;

/// The page on which a game is put together. It has its own top bar.
class SetupPage : public QWidget {
    Q_OBJECT
public:
    explicit SetupPage(QWidget* parent = nullptr);
    ~SetupPage() override;

    /// Where the player last opened a file.
    static QString scenarioFolder();
    static void rememberFolderOf(const QString& file);

    /// `file` is where it came from, and where Save will write.
    void edit(const Scenario& scenario, const KnownFile& file = {});
    /// Starts from nothing.
    void editNew() { edit(blankScenario()); }
    /// A fault is shown on the page.
    void openFile(const QString& path);
    void openDraft(const QString& path);
    /// Goes to the problem and says what it is, if there is one.
    bool readyToPlay();
    bool saveAs(const QString& path);
    const KnownFile& file() const { return file_; }
    /// False if the edits are only in memory, and the player chooses to go back to them.
    bool mayLeave();

    SetupSession& session() { return session_; }

Q_SIGNALS:
    /// The scenario has passed setupFor().
    void playRequested(const lonestar::Scenario& scenario);
    void closed();

protected:
    void hideEvent(QHideEvent* /*event*/) override { writeDraft(); }

private:
    void addBarActions();
    void fillStartMenu(QMenu& menu);
    void begin(const Scenario& scenario, const KnownFile& file, Draft draft);
    /// Runs `open` once the present work is safe, and shows its fault.
    void replaceWork(const std::function<void()>& open);
    /// Opens a copy, which Save will not write over the file.
    void startFrom(const QString& path);
    void finishTyping();
    void followSession();
    /// Whether every edit is on the disk.
    bool writeDraft();
    void save();
    bool chooseFileToSave();
    void play();

    SetupSession session_;
    Library library_;
    RosterCommands commands_{session_, library_};
    Draft draft_;
    QTimer draftDue_;
    int revisionKept_ = session_.revision();  ///< The last one that was opened or written to the draft.
    QString draftError_;
    int revisionInFile_ = none;
    KnownFile file_;  ///< Where it was opened from or last saved.
    TopBar* bar_ = new TopBar;
    Banner* banner_ = new Banner;
    EditorTabs* tabs_ = new EditorTabs(commands_);
    Picker* rules_;
};

}  // namespace lonestar

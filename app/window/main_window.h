#pragma once

#include <QMainWindow>
#include <QPointer>
#include <cstdint>
#include <memory>
#include <optional>

#include "app/files/known_file.h"
#include "app/platform/screen_awake.h"
#include "core/model/setup.h"

class QStackedLayout;

namespace lonestar {

class BriefingPage;
class Document;
class HelpPage;
class PlayPage;
class SetupPage;
class StartPage;

/// The program's one window. It switches between the pages, each of which is made when it is first needed.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// A shipped id, a scenario file or a saved game. A fault is shown on the start page.
    void open(const QString& scenarioOrSave);
    void startGame(SetupPtr setup, std::uint64_t seed, OwnDice ownDice = OwnDice::None, bool onMap = false);

    /// The game that is being played, or null.
    Document* document() const { return document_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommonActions();
    void showPage(QWidget* page);
    void showStart();
    void showBriefing(const Scenario& scenario, const KnownFile& file = {});
    SetupPage& showSetup();
    void showHelp(const QString& topic);
    void showChances();
    void chooseFile();
    void openGame(const QString& path);
    void openScenario(const QString& idOrPath);
    void play(std::unique_ptr<Document> document);
    /// False if the game is only in memory, and the player goes back to it.
    bool mayLeaveGame();
    /// Lets go of the game and its file, if it may.
    bool leaveGame();
    void keepAwakeInPlay();

    QStackedLayout* pages_;
    QList<QAction*> commonActions_;
    StartPage* start_ = nullptr;
    BriefingPage* briefing_ = nullptr;
    SetupPage* setup_ = nullptr;
    HelpPage* help_ = nullptr;
    PlayPage* play_ = nullptr;
    QPointer<QWidget> beforeHelp_;
    bool briefingFromSetup_ = false;
    KnownFile briefedFile_;
    std::unique_ptr<Document> document_;
    std::optional<ScreenAwake> awake_;
};

}  // namespace lonestar

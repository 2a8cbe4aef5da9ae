#pragma once

#include <QMainWindow>
#include <QPointer>
#include <cstdint>
#include <memory>
#include <optional>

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

    /// The game that was opened last, or null.
    Document* document() const { return document_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommonActions();
    void showPage(QWidget* page);
    void showStart();
    void showBriefing(const Scenario& scenario);
    SetupPage& showSetup();
    void showHelp(const QString& topic);
    void showChances();
    void chooseFile();
    void openGame(const QString& path);
    void play(std::unique_ptr<Document> document);
    /// False if the player keeps a game that is only in memory.
    bool mayDropGame();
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
    std::unique_ptr<Document> document_;
    std::optional<ScreenAwake> awake_;
};

}  // namespace lonestar

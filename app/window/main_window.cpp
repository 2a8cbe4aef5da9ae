#include "app/window/main_window.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedLayout>

#include "app/files/document.h"
#include "app/files/shelf.h"
#include "app/files/whole_file.h"
#include "app/screens/balance/balance_lab.h"
#include "app/screens/briefing/briefing_page.h"
#include "app/screens/help/help_page.h"
#include "app/screens/help/program_topics.h"
#include "app/screens/play/first_hints.h"
#include "app/screens/play/play_page.h"
#include "app/screens/setup/setup_page.h"
#include "app/screens/start/start_page.h"
#include "app/widgets/top_bar.h"
#include "app/widgets/unsaved_prompt.h"
#include "app/window/view_menu.h"
#include "app/words/errors.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"

namespace lonestar {

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent) {
    setCentralWidget(new QWidget);
    pages_ = new QStackedLayout(centralWidget());
    // Pages that are out of sight, or large text, must never push the window off a small screen.
    setMinimumSize(900, 560);
    setAcceptDrops(true);
    addCommonActions();
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value("layout/window").toByteArray());

    start_ = new StartPage(commonActions_);
    connect(start_, &StartPage::scenarioChosen, this, [this](const Scenario& scenario) { showBriefing(scenario); });
    connect(start_, &StartPage::fileChosen, this, &MainWindow::open);
    connect(start_, &StartPage::editRequested, this, [this](const ShelfItem& item) {
        item.kind == ShelfItem::Kind::Draft ? showSetup().openDraft(item.path) : showSetup().openFile(item.path);
    });
    connect(start_, &StartPage::fileRequested, this, &MainWindow::chooseFile);
    connect(start_, &StartPage::setupRequested, this, [this] { showSetup().editNew(); });
    showStart();
}

// The play page refers to the document, so it goes first.
MainWindow::~MainWindow() { delete play_; }

void MainWindow::addCommonActions() {
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    commonActions_ = makeViewActions(*this);
    commonActions_ << separator() << addAction(tr("Keys"), Qt::Key_F1, this, [this] { showHelp(keysTopic); })
                   << addAction(tr("Rules reference"), Qt::Key_F2, this, [this] { showHelp({}); })
                   << addAction(tr("Show the first game’s hints again"), this, &FirstHints::reset)
                   << addAction(tr("About and credits"), this, [this] { showHelp(aboutTopic); }) << separator()
                   << addAction(tr("Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0) pages_->addWidget(page);
    pages_->setCurrentWidget(page);
    if (page != play_) page->setFocus();
    const QString program = tr("Lone Star Companion");
    // Qt reads "[*]" in a title as its mark for unsaved changes, unless it is doubled.
    setWindowTitle(page == play_ ? QString::fromStdString(document_->view().setup().title).replace("[*]", "[*][*]") +
                                       " – " + program
                                 : program);
    keepAwakeInPlay();
}

void MainWindow::keepAwakeInPlay() {
    const QWidget* page = pages_->currentWidget() == help_ ? beforeHelp_.data() : pages_->currentWidget();
    if (!play_ || page != play_ || !document_->view().question()) {
        awake_.reset();
    } else if (!awake_) {
        awake_.emplace();
    }
}

void MainWindow::showStart() {
    if (!leaveGame()) return;
    start_->refresh();
    showPage(start_);
}

void MainWindow::showBriefing(const Scenario& scenario, const KnownFile& file) {
    if (!leaveGame()) return;
    if (!briefing_) {
        briefing_ = new BriefingPage;
        connect(briefing_, &SubPage::closed, this, [this] { briefingFromSetup_ ? showPage(setup_) : showStart(); });
        connect(briefing_, &BriefingPage::editRequested, this, [this](const Scenario& edited) {
            SetupPage& page = showSetup();
            if (!briefingFromSetup_ || edited != page.session().wholeScenario()) page.edit(edited, briefedFile_);
        });
        connect(briefing_, &BriefingPage::startRequested, this,
                [this](const SetupPtr& setup, OwnDice ownDice, bool onMap) {
                    startGame(setup, Document::randomSeed(), ownDice, onMap);
                });
    }
    briefingFromSetup_ = setup_ != nullptr && pages_->currentWidget() == setup_;
    briefedFile_ = file;
    briefing_->brief(scenario);
    showPage(briefing_);
}

SetupPage& MainWindow::showSetup() {
    if (!setup_) {
        setup_ = new SetupPage;
        connect(setup_, &SetupPage::closed, this, &MainWindow::showStart);
        connect(setup_, &SetupPage::playRequested, this,
                [this](const Scenario& scenario) { showBriefing(scenario, setup_->file()); });
    }
    showPage(setup_);
    return *setup_;
}

void MainWindow::showHelp(const QString& topic) {
    if (!help_) {
        help_ = new HelpPage;
        connect(help_, &SubPage::closed, this, [this] { showPage(beforeHelp_ ? beforeHelp_.data() : start_); });
    }
    if (pages_->currentWidget() != help_) beforeHelp_ = pages_->currentWidget();
    help_->open(beforeHelp_ == briefing_ ? briefing_->setup()
                : document_              ? document_->view().sharedSetup()
                                         : nullptr,
                topic);
    showPage(help_);
}

void MainWindow::showChances() {
    const Game& game = document_->game();
    auto* page = new SubPage(tr("Chances from here"));
    auto* lab = new BalanceLab;
    lab->setPosition(game.history().setup(game.checkpoint().setupVersion), game.checkpoint());
    page->bar().setSubtitle(QString::fromStdString(game.setup().title));
    page->body().addWidget(lab);
    connect(page, &SubPage::closed, this, [this, page] {
        showPage(play_);
        page->deleteLater();
    });
    showPage(page);
}

void MainWindow::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a scenario or a saved game"), SetupPage::scenarioFolder(),
        tr("Scenarios and saved games (*.toml *%1);;All files (*)").arg(QLatin1String(saveSuffix.data())));
    if (path.isEmpty()) return;
    SetupPage::rememberFolderOf(path);
    open(path);
}

void MainWindow::open(const QString& scenarioOrSave) {
    try {
        if (isSaveFile(toPath(scenarioOrSave))) {
            openGame(scenarioOrSave);
        } else {
            openScenario(scenarioOrSave);
        }
    } catch (const InputError& error) {
        const QString message = worded(error);
        if (play_) return play_->showError(message);
        showStart();
        start_->showError(message);
    }
}

void MainWindow::openScenario(const QString& idOrPath) {
    const KnownFile file = QFileInfo(idOrPath).isFile() ? KnownFile::at(idOrPath) : KnownFile();
    try {
        showBriefing(*loadScenario(idOrPath.toStdString())->scenario, file);
    } catch (const InputError&) {
        if (file.path.isEmpty() || !leaveGame()) throw;
        // What can be read but not played is unfinished, and setup is the place to mend it.
        const Scenario scenario = readScenarioFile(toPath(idOrPath));
        const bool knownRules = std::ranges::count(ruleSets(), scenario.rules, &RuleSet::id) > 0;
        if (!knownRules) throw;
        showSetup().edit(scenario, file);
        setup_->readyToPlay();
    }
    if (!file.path.isEmpty()) rememberOnShelf(ShelfItem::Kind::Scenario, file.path);
}

void MainWindow::openGame(const QString& path) {
    if (document_ && document_->playsIn(path)) return showPage(play_);
    auto document = std::make_unique<Document>(path);
    if (leaveGame()) play(std::move(document));
}

void MainWindow::startGame(SetupPtr setup, std::uint64_t seed, OwnDice ownDice, bool onMap) {
    if (leaveGame()) play(std::make_unique<Document>(std::move(setup), seed, ownDice, onMap));
}

void MainWindow::play(std::unique_ptr<Document> document) {
    document_ = std::move(document);
    play_ = new PlayPage(*document_, commonActions_);
    // Queued, since each deletes the page that asks.
    connect(play_, &PlayPage::leaveRequested, this, &MainWindow::showStart, Qt::QueuedConnection);
    connect(play_, &PlayPage::gameRequested, this, &MainWindow::open, Qt::QueuedConnection);
    connect(
        play_, &PlayPage::rematchRequested, this, [this](const Scenario& scenario) { showBriefing(scenario); },
        Qt::QueuedConnection);
    connect(play_, &PlayPage::chancesRequested, this, &MainWindow::showChances);
    connect(play_, &PlayPage::topicRequested, this, &MainWindow::showHelp);
    connect(document_.get(), &Document::changed, this, &MainWindow::keepAwakeInPlay);
    showPage(play_);
}

bool MainWindow::mayLeaveGame() {
    if (!document_) return true;
    QString rescue;
    const QObject listener;
    connect(document_.get(), &Document::rescued, &listener, [&](const QString& message) { rescue = message; });
    if (!document_->confirmSaved()) {
        showPage(play_);
        return settleUnsaved(
            this, {QString::fromStdString(document_->view().setup().title), [this] { return document_->saveError(); },
                   [this] { return document_->save(); }, [this] { return play_->saveElsewhere(); }});
    }
    if (!rescue.isEmpty()) {
        QMessageBox box(QMessageBox::Information, tr("Both games are kept"), rescue, QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return true;
}

bool MainWindow::leaveGame() {
    if (!mayLeaveGame()) return false;
    delete std::exchange(play_, nullptr);
    document_.reset();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted((!setup_ || setup_->mayLeave()) && mayLeaveGame());
    QSettings().setValue("layout/window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (pages_->currentWidget() == start_ && event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) { open(event->mimeData()->urls().value(0).toLocalFile()); }

}  // namespace lonestar

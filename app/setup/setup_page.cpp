#include "app/setup/setup_page.h"

#include <QDir>
#include <QFileDialog>
#include <QLocale>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>
#include <algorithm>

#include "app/document/whole_file.h"
#include "app/print/print_dialog.h"
#include "app/setup/editor_tabs.h"
#include "app/setup/form_parts.h"
#include "app/widgets/banner.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/top_bar.h"
#include "core/roster/edits.h"
#include "core/rules/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

constexpr auto scenarioFolderSetting = "setup/folder";

QString menuTitle(const QString& title) { return withoutMnemonic(title.simplified().left(70)); }

}  // namespace

SetupPage::SetupPage(QWidget* parent)
    : QWidget(parent),
      bar_(new TopBar),
      banner_(new Banner),
      tabs_(new EditorTabs(commands_)),
      rules_(new Picker(tr("Rule set"), [this](int index) { commands_.switchTo(ruleSets()[index]->id); })) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(tabs_, 1);
    addBarActions();

    auto* playButton = new PrimaryButton(tr("Play"));
    playButton->setShortcut(Qt::CTRL | Qt::Key_Return);
    addAction(tr("Play"), Qt::CTRL | Qt::Key_Enter, this, &SetupPage::play);
    playButton->setToolTip(playButton->shortcut().toString(QKeySequence::NativeText));
    connect(playButton, &QPushButton::clicked, this, &SetupPage::play);
    rules_->setToolTip(tr("Rule set"));
    tabs_->addBeside(rules_);
    tabs_->addBeside(playButton);
    tabs_->addBelow(banner_);
    connect(tabs_, &EditorTabs::tabChanged, banner_, &Banner::hide);
    rules_->setFixedWidth(280);
    playButton->setMinimumWidth(112);

    draftDue_.setSingleShot(true);
    draftDue_.setInterval(300);
    connect(&draftDue_, &QTimer::timeout, this, &SetupPage::writeDraft);
    connect(&session_, &SetupSession::refused, banner_, &Banner::showError);
    connect(&session_, &SetupSession::noticed, banner_, &Banner::showHint);
    connect(&session_, &SetupSession::changed, this, [this] {
        banner_->hide();
        followSession();
        // Not restarted, so that steady typing is written too.
        if (!draftDue_.isActive()) draftDue_.start();
    });
    followSession();
}

SetupPage::~SetupPage() {
    writeDraft();
    // The tabs watch the session, which goes before this widget's children do.
    session_.undoStack().disconnect();
    delete tabs_;
}

void SetupPage::addBarActions() {
    const auto action = [this](const QString& text, const QKeySequence& key, auto run) {
        auto* made = new QAction(text, this);
        made->setShortcut(key);
        connect(made, &QAction::triggered, this, run);
        return made;
    };
    bar_->addBackButton(action(tr("Back"), {}, &SetupPage::closed));
    QUndoStack& stack = session_.undoStack();
    QAction* undo = action(tr("Undo"), QKeySequence::Undo, [&stack] { stack.undo(); });
    QAction* redo = action(tr("Redo"), {}, [&stack] { stack.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto showSteps = [undo, redo, &stack] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? tr("Undo: %1").arg(withoutMnemonic(stack.undoText())) : tr("Undo"));
        undo->setToolTip(plainToolTip(stack.undoText()));
        redo->setToolTip(plainToolTip(stack.redoText()));
    };
    connect(&stack, &QUndoStack::indexChanged, this, showSteps);
    showSteps();
    bar_->addButton(undo);
    bar_->addButton(redo);

    auto* start = new QMenu(tr("Start from"), this);
    connect(start, &QMenu::aboutToShow, this, [this, start] { fillStartMenu(*start); });
    bar_->addMenu(start);
    bar_->addButton(action(tr("Print"), QKeySequence::Print, [this] {
        if (readyToPlay()) PrintDialog(setupFor(session_.wholeScenario()), std::nullopt, this).exec();
    }));
    bar_->addButton(action(tr("Save as scenario"), QKeySequence::Save, &SetupPage::chooseFileToSave));
}

void SetupPage::fillStartMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.addAction(tr("Nothing"), this, &SetupPage::editNew);
    QMenu* scenarios = menu.addMenu(tr("A scenario"));
    for (const ShippedScenario& shipped : shippedScenarios()) {
        scenarios->addAction(menuTitle(QString::fromStdString(shipped.scenario.title)), this,
                             [this, &shipped] { edit(shipped.scenario); });
    }
    QMenu* posses = menu.addMenu(tr("A posse in your library"));
    library_.reload();
    for (const Library::Entry& entry : library_.entries()) {
        posses->addAction(menuTitle(QString::fromStdString(entry.posse.title)), this, [this, posse = entry.posse] {
            Scenario scenario = blankScenario();
            scenario.rules = posse.rules;
            edit(scenario);
            commands_.insertPosse(posse, {0, none});
        });
    }
    QMenu* recent = menu.addMenu(tr("A recent setup"));
    writeDraft();
    for (const Draft::Entry& entry : Draft::recent()) {
        recent->addAction(menuTitle(entry.title) + '\t' + QLocale().toString(entry.changed, QLocale::ShortFormat), this,
                          [this, entry] { openDraft(entry.path); });
    }
    for (QMenu* list : {posses, recent}) list->setEnabled(!list->isEmpty());
    menu.addAction(tr("A scenario file…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a scenario"), scenarioFolder(), tr("Scenarios (*.toml)"));
        if (!path.isEmpty()) openFile(path);
    });
}

QString SetupPage::scenarioFolder() {
    return QSettings()
        .value(scenarioFolderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

void SetupPage::rememberFolderOf(const QString& file) {
    QSettings().setValue(scenarioFolderSetting, QFileInfo(file).absolutePath());
}

std::optional<QString> SetupPage::draftTitle() {
    const std::optional<Draft::Entry> draft = Draft::unsettled();
    return draft ? std::optional(draft->title) : std::nullopt;
}

void SetupPage::edit(const Scenario& scenario) {
    writeDraft();
    try {
        session_.open(scenario);
    } catch (const InputError& error) {
        return banner_->showError(QString::fromUtf8(error.what()));
    }
    revisionKept_ = session_.revision();
    draft_ = Draft();
    file_.clear();
    if (!seatsOf(scenario).empty()) session_.select(Selection::of({seatsOf(scenario).front()}));
    tabs_->showRoster(session_.selection().side);
}

void SetupPage::editNew() { edit(blankScenario()); }

void SetupPage::editDraft() {
    writeDraft();
    const std::optional<Draft::Entry> draft = Draft::unsettled();
    draft ? openDraft(draft->path) : editNew();
}

void SetupPage::openFile(const QString& path) {
    try {
        const Scenario scenario = readScenarioFile(toPath(path));
        ruleSetNamed(scenario.rules);
        edit(scenario);
        file_ = path;
    } catch (const InputError& error) {
        banner_->showError(QString::fromUtf8(error.what()));
    }
}

void SetupPage::openDraft(const QString& path) {
    openFile(path);
    if (file_ == path) draft_ = Draft(std::exchange(file_, {}));
}

void SetupPage::followSession() {
    const Scenario& scenario = session_.scenario();
    bar_->setTitle(scenario.title.empty() ? tr("Untitled") : QString::fromStdString(scenario.title));
    QStringList counts;
    for (const SideEntry& side : scenario.sides) {
        if (side.control != Control::Npc && !side.figures.empty()) counts << QString::number(side.figures.size());
    }
    bar_->setSubtitle(counts.size() < 2 ? tr("Setting up") : tr("Setting up · %1").arg(counts.join(tr(" against "))));
    QStringList names;
    for (const RuleSet* ruleSet : ruleSets()) names << QString::fromStdString(ruleSet->name);
    rules_->setChoices(
        names, static_cast<int>(std::ranges::find(ruleSets(), &ruleSetNamed(scenario.rules)) - ruleSets().begin()));
}

void SetupPage::writeDraft() {
    draftDue_.stop();
    if (std::exchange(revisionKept_, session_.revision()) == session_.revision()) return;
    try {
        draft_.write(session_.wholeScenario());
    } catch (const InputError& error) {
        revisionKept_ = none;
        banner_->showError(tr("These edits would not survive a crash. %1").arg(QString::fromUtf8(error.what())));
    }
}

bool SetupPage::readyToPlay() {
    if (!session_.problem()) return true;
    const Problem problem = *session_.problem();
    tabs_->showProblem();
    banner_->showError(QString::fromStdString(problem.message));
    if (session_.awaitsFigures() && session_.scenario().sides.size() > 1) {
        banner_->addButton(tr("Remove that side"), [this, side = problem.side] {
            session_.change(tr("remove the side"), [&](Scenario& scenario, Selection&) { removeSide(scenario, side); });
        });
    }
    return false;
}

void SetupPage::chooseFileToSave() {
    if (!readyToPlay()) return;
    QFileDialog dialog(this, tr("Save as scenario"), scenarioFolder(), tr("Scenarios (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    dialog.selectFile(file_.isEmpty() ? safeFileName(QString::fromStdString(session_.scenario().title)) + ".toml"
                                      : file_);
    if (dialog.exec() == QDialog::Accepted) saveAs(dialog.selectedFiles().constFirst());
}

void SetupPage::saveAs(const QString& path) {
    QString whole;
    writeDraft();
    try {
        whole = chosenForWriting(path, "toml");
        saveScenarioFile(whole, session_.wholeScenario());
    } catch (const InputError& error) {
        return banner_->showError(QString::fromUtf8(error.what()));
    }
    file_ = whole;
    draft_.settle();
    rememberFolderOf(whole);
    banner_->showHint(tr("Saved as %1.").arg(QDir::toNativeSeparators(whole)));
}

void SetupPage::play() {
    if (!readyToPlay()) return;
    writeDraft();
    Q_EMIT playRequested(session_.wholeScenario());
}

void SetupPage::hideEvent(QHideEvent* /*event*/) { writeDraft(); }

}  // namespace lonestar

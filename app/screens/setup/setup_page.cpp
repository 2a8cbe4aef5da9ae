#include "app/screens/setup/setup_page.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QStandardPaths>
#include <algorithm>

#include "app/drawing/map/setup_warnings.h"
#include "app/files/shelf.h"
#include "app/files/shelf_card.h"
#include "app/files/whole_file.h"
#include "app/screens/print/print_dialog.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/form_parts.h"
#include "app/widgets/label.h"
#include "app/widgets/unsaved_prompt.h"
#include "app/words/errors.h"
#include "core/roster/edits.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

constexpr auto scenarioFolderSetting = "setup/folder";
constexpr auto savingFolderSetting = "setup/savingFolder";
constexpr int ownScenariosInMenu = 15;

QString menuTitle(const QString& title) { return withoutMnemonic(title.simplified().left(70)); }

}  // namespace

SetupPage::SetupPage(QWidget* parent)
    : QWidget(parent),
      rules_(new Picker(tr("Rule set"), [this](int index) { commands_.switchTo(ruleSets()[index]->id); })) {
    columnIn(this, {bar_, {tabs_, 1}}, 0);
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
    connect(&draftDue_, &QTimer::timeout, this, &SetupPage::writeDraft);
    connect(&session_, &SetupSession::refused, banner_, &Banner::showError);
    connect(&session_, &SetupSession::noticed, banner_, &Banner::showHint);
    connect(&session_, &SetupSession::changed, this, [this] {
        banner_->hide();
        followSession();
        // Not restarted, so that steady typing is written too.
        if (!draftDue_.isActive()) draftDue_.start(300);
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
    bar_->addBackButton(action(tr("Back"), {}, [this] {
        if (mayLeave()) Q_EMIT closed();
    }));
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
    bar_->addButton(action(tr("Save"), QKeySequence::Save, &SetupPage::save));
    bar_->addButton(action(tr("Save as…"), tr("Ctrl+Shift+S"), &SetupPage::chooseFileToSave));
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
            if (!mayLeave()) return;
            Scenario scenario = blankScenario();
            scenario.rules = posse.rules;
            edit(scenario);
            commands_.insertPosse(posse, {0, none});
        });
    }
    QMenu* recent = menu.addMenu(tr("One of your own"));
    writeDraft();
    for (const ShelfItem& item : scenariosOnShelf()) {
        if (recent->actions().size() == ownScenariosInMenu) break;
        const ShelfCard& card = cardOf(item);
        recent->addAction(menuTitle(card.name + " · " + card.detail) + '\t' + describeMoment(item.changed), this,
                          [this, item] { startFrom(item.path); });
    }
    for (QMenu* list : {posses, recent}) list->setEnabled(!list->isEmpty());
    menu.addAction(tr("A scenario file…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a scenario"), scenarioFolder(), tr("Scenarios (*.toml)"));
        if (!path.isEmpty()) startFrom(path);
    });
}

QString SetupPage::scenarioFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder = QSettings().value(scenarioFolderSetting, documents).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

void SetupPage::rememberFolderOf(const QString& file) {
    QSettings().setValue(scenarioFolderSetting, QFileInfo(file).absolutePath());
}

void SetupPage::begin(const Scenario& scenario, const KnownFile& file, Draft draft) {
    session_.open(scenario);
    revisionKept_ = session_.revision();
    revisionInFile_ = draft.isBegun() ? none : revisionKept_;
    draft_ = std::move(draft);
    file_ = file;
    followSession();
    if (!berthsOf(scenario).empty()) session_.select(Selection::of({berthsOf(scenario).front()}));
    tabs_->showRoster(session_.selection().side);
    if (const QString notice = pictureNotice(scenario); !notice.isEmpty()) banner_->showHint(notice);
}

void SetupPage::replaceWork(const std::function<void()>& open) {
    try {
        if (mayLeave()) open();
    } catch (const InputError& error) {
        banner_->showError(worded(error));
    }
}

void SetupPage::edit(const Scenario& scenario, const KnownFile& file) {
    replaceWork([&] { begin(scenario, file, {}); });
}

void SetupPage::openFile(const QString& path) {
    replaceWork([&] {
        const KnownFile file = KnownFile::at(path);
        begin(readScenarioFile(toPath(path)), file, {});
        rememberOnShelf(ShelfItem::Kind::Scenario, path);
    });
}

void SetupPage::startFrom(const QString& path) {
    replaceWork([&] { begin(readScenarioFile(toPath(path)), {}, {}); });
}

/// A number field or a table's cell gives up its text only when it loses the focus.
void SetupPage::finishTyping() {
    const QPointer<QWidget> field = focusWidget();
    if (!field || !field->hasFocus()) return;
    field->clearFocus();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (field && field->isVisible()) field->setFocus();
}

void SetupPage::openDraft(const QString& path) {
    replaceWork([&] {
        const Draft draft(path);
        begin(readScenarioFile(toPath(path)), draft.origin(), draft);
    });
}

void SetupPage::followSession() {
    const Scenario& scenario = session_.scenario();
    bar_->setTitle(scenario.title.empty() ? tr("Untitled") : QString::fromStdString(scenario.title));
    QStringList counts;
    for (const SideEntry& side : scenario.sides) {
        if (side.control != Control::Npc && !side.figures.empty()) counts << QString::number(side.figures.size());
    }
    const QString name = QFileInfo(file_.path).fileName();
    QStringList status{name.isEmpty()                           ? tr("Setting up")
                       : revisionInFile_ == session_.revision() ? name
                                                                : tr("Edits not saved in %1").arg(name)};
    if (counts.size() > 1) status << counts.join(tr(" against "));
    bar_->setSubtitle(status.join(" · "));
    QStringList names;
    for (const RuleSet* ruleSet : ruleSets()) names << QString::fromStdString(ruleSet->name);
    rules_->setChoices(
        names, static_cast<int>(std::ranges::find(ruleSets(), &ruleSetNamed(scenario.rules)) - ruleSets().begin()));
}

bool SetupPage::writeDraft() {
    draftDue_.stop();
    if (revisionKept_ == session_.revision()) return true;
    try {
        if (draft_.write(session_.wholeScenario(), file_) == Draft::Written::Apart) {
            banner_->showHint(
                tr("Another window has changed this setup. Your edits go on in a copy, and the start page "
                   "lists both."));
        }
    } catch (const InputError& error) {
        draftError_ = worded(error);
        banner_->showError(tr("These edits are only in memory. %1").arg(draftError_));
        return false;
    }
    revisionKept_ = session_.revision();
    return true;
}

bool SetupPage::mayLeave() {
    finishTyping();
    if (writeDraft()) return true;
    const UnsavedWork work{QString::fromStdString(session_.scenario().title), [this] { return draftError_; },
                           [this] { return writeDraft(); }, [this] { return chooseFileToSave(); }};
    if (!settleUnsaved(this, work)) return false;
    revisionKept_ = session_.revision();
    return true;
}

bool SetupPage::readyToPlay() {
    finishTyping();
    if (!session_.problem()) return true;
    const Problem problem = *session_.problem();
    tabs_->showProblem();
    banner_->showError(worded(problem.message));
    if (session_.awaitsFigures() && session_.scenario().sides.size() > 1) {
        banner_->addButton(tr("Remove that side"), [this, side = problem.side] {
            session_.change(tr("remove the side"), [&](Scenario& scenario, Selection&) { removeSide(scenario, side); });
        });
    }
    return false;
}

void SetupPage::save() { file_.path.isEmpty() ? chooseFileToSave() : saveAs(file_.path); }

bool SetupPage::chooseFileToSave() {
    QString folder = QSettings().value(savingFolderSetting).toString();
    if (!QFileInfo(folder).isDir()) folder = QDir().mkpath(scenariosFolder()) ? scenariosFolder() : scenarioFolder();
    QFileDialog dialog(this, tr("Save as scenario"), folder, tr("Scenarios (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    const QString name = safeFileName(QString::fromStdString(session_.scenario().title)) + ".toml";
    dialog.selectFile(file_.path.isEmpty() ? unusedPath(QDir(folder).filePath(name)) : file_.path);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().constFirst());
}

bool SetupPage::saveAs(const QString& path) {
    finishTyping();
    QString original;
    try {
        const bool ownFile = !file_.path.isEmpty() && QFileInfo(path).absoluteFilePath() == file_.path;
        const KnownFile target = ownFile ? file_ : KnownFile::at(chosenForWriting(path, "toml"));
        original = keepOriginal(target);
        saveScenarioFile(target.path, session_.wholeScenario());
        file_ = KnownFile::at(target.path);
    } catch (const InputError& error) {
        writeDraft();
        banner_->showError(worded(error));
        return false;
    }
    revisionKept_ = revisionInFile_ = session_.revision();
    draft_.discard();
    QSettings().setValue(savingFolderSetting, QFileInfo(file_.path).path());
    rememberOnShelf(ShelfItem::Kind::Scenario, file_.path);
    followSession();
    QStringList news{tr("Saved as %1.").arg(QDir::toNativeSeparators(file_.path))};
    if (session_.problem()) news << tr("It is unfinished, and waits on the start page.");
    if (!original.isEmpty()) {
        news << tr("The file held comments or edits that were not made here, so it is kept beside it as “%1”.")
                    .arg(QFileInfo(original).fileName());
    }
    banner_->showHint(news.join(' '));
    return true;
}

void SetupPage::play() {
    if (!readyToPlay()) return;
    writeDraft();
    Q_EMIT playRequested(session_.wholeScenario());
}

}  // namespace lonestar

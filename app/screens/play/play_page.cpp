#include "app/screens/play/play_page.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/files/whole_file.h"
#include "app/screens/play/auto_play.h"
#include "app/screens/play/first_hints.h"
#include "app/screens/play/log_view.h"
#include "app/screens/play/order_panel.h"
#include "app/screens/play/play_bar.h"
#include "app/screens/play/question_panel.h"
#include "app/screens/play/result_panel.h"
#include "app/screens/play/roster_panel.h"
#include "app/screens/play/roster_view.h"
#include "app/screens/play/sheet_view.h"
#include "app/screens/play/special_panel.h"
#include "app/screens/play/track_strip.h"
#include "app/screens/play_map/map_view.h"
#include "app/screens/print/print_dialog.h"
#include "app/screens/print/report_dialog.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "app/words/errors.h"
#include "app/words/wording.h"
#include "core/storage/save_file.h"
#include "core/table/events.h"

namespace lonestar {
namespace {

/// The last figure that the last click hurt, or nobody.
FigureId lastVictim(const PlayerView& game) {
    FigureId victim = nobody;
    for (const Event& event : game.latestEvents()) {
        if (const auto shot = event.as<ShotFired>(); shot && shot->hit) victim = shot->target;
    }
    return victim;
}

}  // namespace

PlayPage::PlayPage(Document& document, const QList<QAction*>& commonActions, QWidget* parent)
    : QWidget(parent),
      document_(document),
      bar_(new PlayBar(document, commonActions)),
      roster_(new RosterPanel(document)),
      map_(new MapView(document)),
      sheet_(new SheetView(document)),
      saveProblem_(new Banner),
      rescue_(new Banner),
      refusal_(new Banner),
      hints_(new FirstHints),
      track_(new TrackStrip),
      order_(new OrderPanel(document)),
      question_(new QuestionPanel(document)),
      goOn_((new PrimaryButton(tr("Orders carried out")))->large()),
      autoPlay_(new AutoPlay(document)),
      result_(new ResultPanel),
      special_(new SpecialPanel(document)),
      log_(new LogView(document.view())),
      columns_(new QSplitter),
      lastActor_(document.view().actor()),
      lastClick_(document.view().click()) {
    columns_->setChildrenCollapsible(false);
    for (QWidget* column : std::initializer_list<QWidget*>{roster_, map_, makeTurnColumn(), sheet_})
        columns_->addWidget(column);
    auto* body = columnOf({columns_});
    body->setContentsMargins(theme::gap, 10, theme::gap, 10);
    columnIn(this, {bar_, {body, 1}}, 0);

    connectBar();
    connect(&roster_->view(), &RosterView::resolveRequested, this,
            [this] { goOn_->isHidden() ? question_->confirm() : goOn(); });
    connect(&roster_->view(), &RosterView::doubleClicked, this, [this] {
        if (map_->wanted()) bar_->sheet->trigger();
    });
    connect(roster_, &RosterPanel::formClosed, this, &PlayPage::focusQuestion);
    connect(order_, &OrderPanel::topicRequested, this, &PlayPage::topicRequested);
    connect(order_, &OrderPanel::amendRequested, this, [this](int judgement) {
        question_->amend(judgement);
        showQuestionOrResult();
        settleLayouts();
        question_->focusForm();
    });
    connect(question_, &QuestionPanel::amendingEnded, this, &PlayPage::showQuestionOrResult);
    connect(question_, &QuestionPanel::optionChosen, map_, &MapView::choose);
    connect(question_, &QuestionPanel::amountShown, map_, &MapView::setAmount);
    connect(result_, &ResultPanel::reportRequested, bar_->report, &QAction::trigger);
    connect(result_, &ResultPanel::rematchRequested, this,
            [this] { readingHistory([this] { Q_EMIT rematchRequested(document_.firstScenario()); }); });
    connect(map_, &MapView::wantedChanged, this, &PlayPage::arrange);
    connect(columns_, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(layoutKey(), columns_->saveState()); });
    connect(&document, &Document::refused, this, &PlayPage::showError);
    connect(&document, &Document::saveStateChanged, this, &PlayPage::showSaveState);
    connect(&document, &Document::rescued, this, [this](const QString& message, const QString& otherFile) {
        rescue_->showHint(message);
        if (!otherFile.isEmpty())
            rescue_->addButton(tr("Open the other"), [this, otherFile] { Q_EMIT gameRequested(otherFile); });
    });
    connect(&document, &Document::changed, this, [this] {
        refusal_->hide();
        refresh();
        readingHistory([this] { followPlay(); });
        settleLayouts();
        shareHeight();
    });
    followPreferences(this, [this] {
        arrange();
        refresh();
        settleLayouts();
        shareHeight();
    });
    showSaveState();
    if (document.view().askingAgain())
        refusal_->showHint(
            tr("The rules have changed since this turn began, so some of its questions are asked again."));
}

QWidget* PlayPage::makeTurnColumn() {
    auto* turn = new QWidget;
    columnIn(turn, {saveProblem_, rescue_, refusal_, hints_, track_, {order_, 1}, question_, goOn_, result_}, 8);
    goOn_->setObjectName("confirm");
    goOn_->setKeyHint(tr("Enter"));
    goOn_->hide();
    connect(goOn_, &QPushButton::clicked, this, &PlayPage::goOn);
    question_->column()->insertWidget(1, autoPlay_, 0, Qt::AlignLeft);

    // What lies below the question keeps its height, so the Resolve button stays under the pointer from turn to turn.
    auto* below = new QWidget;
    auto* log = new Panel;
    log->column()->setContentsMargins(18, 8, 6, 8);
    log->column()->addWidget(log_);
    columnIn(below, {special_, {log, 1}});

    auto* rows = new QSplitter(Qt::Vertical);
    rows->setHandleWidth(8);
    rows->addWidget(turn);
    rows->addWidget(below);
    rows->setCollapsible(0, false);
    rows->setStretchFactor(0, 4);
    rows->setStretchFactor(1, 1);
    rows->setSizes({600, 60});
    rows->restoreState(QSettings().value("layout/rows").toByteArray());
    connect(rows, &QSplitter::splitterMoved, this, [rows] { QSettings().setValue("layout/rows", rows->saveState()); });
    return rows;
}

void PlayPage::connectBar() {
    connect(bar_->leave, &QAction::triggered, this, &PlayPage::leaveRequested);
    connect(bar_->chances, &QAction::triggered, this, &PlayPage::chancesRequested);
    connect(bar_->saveElsewhere, &QAction::triggered, this, &PlayPage::saveElsewhere);
    connect(bar_->map, &QAction::triggered, map_, &MapView::setWanted);
    connect(bar_->sheet, &QAction::triggered, this, &PlayPage::arrange);
    connect(bar_->print, &QAction::triggered, this,
            [this] { PrintDialog(document_.view().sharedSetup(), document_.view().state(), this).exec(); });
    connect(bar_->report, &QAction::triggered, this,
            [this] { readingHistory([this] { ReportDialog(document_.view(), this).exec(); }); });
}

void PlayPage::refresh() {
    const PlayerView& game = document_.view();
    readingHistory([this] { bar_->refresh(); });
    roster_->view().refresh();
    hints_->follow(game);
    track_->setCells(wordingOf(game.setup()).track(game.setup(), game.state()));
    question_->refresh();
    showQuestionOrResult();
    readingHistory([this] { order_->refresh(); });
    log_->refresh();
}

void PlayPage::showQuestionOrResult() {
    const bool asking = document_.view().question() || question_->amending();
    const bool wasAsking = !question_->isHidden();
    if (!asking) result_->present(document_.view());
    result_->setVisible(!asking);
    goOn_->hide();
    question_->setVisible(asking);
    if (asking != wasAsking) focusQuestion();
}

void PlayPage::readingHistory(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        showError(worded(error));
    }
}

void PlayPage::followPlay() {
    const PlayerView& game = document_.view();
    const bool newActor = std::exchange(lastActor_, game.actor()) != game.actor();
    const bool onward = std::exchange(lastClick_, game.click()) < game.click();
    const std::optional<Entry> click = game.undoable();
    // A correction leaves the corrected sheet in view.
    if (onward && click && click->role != EntryRole::Answer) return;
    const bool playersTurnBegins =
        newActor && game.actor() != nobody && game.state()[game.actor()].control == Control::Human;
    const FigureId victim = onward && !playersTurnBegins ? lastVictim(game) : nobody;
    if (victim != nobody || newActor || onward) document_.select(victim != nobody ? victim : game.actor());
}

QString PlayPage::layoutKey() const {
    const QString columns = !map_->wanted() ? "table" : bar_->sheet->isChecked() ? "mapAndSheet" : "map";
    return QString("layout/%1-%2").arg(columns).arg(Preferences::instance().textPercent());
}

void PlayPage::arrange() {
    const bool onMap = map_->wanted();
    bar_->map->setChecked(onMap);
    map_->setVisible(onMap);
    sheet_->setVisible(!onMap || bar_->sheet->isChecked());
    columns_->setStretchFactor(1, 1);
    columns_->setStretchFactor(2, onMap ? 0 : 1);
    if (columns_->restoreState(QSettings().value(layoutKey()).toByteArray())) return;
    // The side columns grow with the text only as far as the window has room to spare.
    const auto wide = [this](int pixels) {
        return std::min(theme::scaled(pixels), std::max(pixels, pixels * width() / 1366));
    };
    QList<int> sizes{wide(onMap ? 216 : 276), 0, onMap ? wide(390) : 0, sheet_->isHidden() ? 0 : wide(328)};
    const int gaps = onMap && !sheet_->isHidden() ? 5 : 4;
    sizes[onMap ? 1 : 2] = std::max(1, width() - gaps * theme::gap - sizes[0] - sizes[2] - sizes[3]);
    columns_->setSizes(sizes);
}

void PlayPage::showError(const QString& message) { refusal_->showError(message); }

void PlayPage::showSaveState() {
    if (document_.saved()) return saveProblem_->hide();
    rescue_->hide();
    saveProblem_->showError(tr("The game is only in memory. %1").arg(document_.saveError()));
    saveProblem_->addButton(tr("Save it again"), [this] { document_.save(); });
    saveProblem_->addButton(tr("Save elsewhere…"), [this] { saveElsewhere(); });
}

bool PlayPage::saveElsewhere() {
    const QString name = withSuffix(safeFileName(QString::fromStdString(document_.view().setup().title)),
                                    QLatin1String(saveSuffix.data()));
    // An existing file is refused by the document, so the dialog must not offer to replace it.
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save the game elsewhere"), unusedPath(QDir::home().filePath(name)),
        tr("Saved games (*%1)").arg(QLatin1String(saveSuffix.data())), nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty() || !document_.saveAs(withSuffix(path, QLatin1String(saveSuffix.data())))) return false;
    refusal_->showHint(tr("The game goes on in %1.").arg(QDir::toNativeSeparators(document_.path())));
    return true;
}

void PlayPage::focusQuestion() {
    if (!question_->isHidden()) {
        question_->focusForm();
    } else {
        goOn_->isHidden() ? result_->setFocus() : goOn_->setFocus();
    }
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    arrange();
    settleLayouts();
    shareHeight();
    focusQuestion();
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    // A button that takes the focus only from Tab was reached on purpose.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool enter = isEnter(*event);
    if (enter && button && button->focusPolicy() == Qt::TabFocus && !event->isAutoRepeat()) return button->click();
    if (event->key() == Qt::Key_Escape) autoPlay_->setChecked(false);
    if (enter && !goOn_->isHidden() && !event->isAutoRepeat()) return goOn();
    event->setAccepted(goOn_->isHidden() && question_->handleKey(*event));
}

}  // namespace lonestar

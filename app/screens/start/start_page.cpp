#include "app/screens/start/start_page.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/files/shelf_card.h"
#include "app/files/shelf_files.h"
#include "app/platform/file_manager.h"
#include "app/screens/start/tile.h"
#include "app/widgets/boxes.h"
#include "app/widgets/keys.h"
#include "app/widgets/panel.h"
#include "app/widgets/picture.h"
#include "app/widgets/top_bar.h"
#include "app/words/errors.h"
#include "core/roster/lineup.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

/// With no words, it opens no file.
std::vector<ShelfItem> itemsMatching(std::vector<ShelfItem> items, const QString& words) {
    if (words.isEmpty()) return items;
    QHash<QString, int> scores;
    std::erase_if(items,
                  [&](const ShelfItem& item) { return (scores[item.path] = searchScore(cardOf(item), words)) == 0; });
    std::ranges::stable_sort(items, std::greater(), [&](const ShelfItem& item) { return scores.value(item.path); });
    return items;
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QVBoxLayout* scrolledColumnIn(QWidget* widget, BoxParts parts, int spacing = -1) {
    QVBoxLayout* column = columnIn(widget, parts, spacing);
    column->setContentsMargins(0, 0, 6, 0);
    return column;
}

}  // namespace

StartPage::StartPage(const QList<QAction*>& commonActions, QWidget* parent) : QWidget(parent) {
    auto* scenarios = new QWidget;
    scrolledColumnIn(scenarios, {ownScenarios_, shipped_, slack()}, 14);
    auto* columns = rowOf({{scrolling(makeGamesColumn()), 4}, {scrolling(scenarios), 7}}, 20);
    auto* body = columnOf({notice_, {columns, 1}}, 12);
    body->setContentsMargins(24, 14, 18, 10);
    columnIn(this, {makeBar(commonActions), {body, 1}}, 0);

    connect(&reading_, &QTimer::timeout, this, &StartPage::readAhead);
    // A sync program may bring a game at any time. Tiles must not change under a menu or a pressed button.
    connect(&watching_, &QTimer::timeout, this, [this] {
        const bool busy = QApplication::activePopupWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton;
        if (isVisible() && isActiveWindow() && !busy) relist();
    });
    watching_.start(2000);
    connect(search_, &QLineEdit::textEdited, this, &StartPage::showMatches);
    for (TileGrid* grid : {games_, ownScenarios_}) connect(grid, &TileGrid::grown, this, &StartPage::chainTabKey);
}

QWidget* StartPage::makeBar(const QList<QAction*>& commonActions) {
    auto* bar = new TopBar(tr("Lone Star Companion"));
    bar->setSubtitle(tr("Your opponent at the table"));
    search_->setPlaceholderText(tr("Search games and scenarios"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(250);
    addAction(tr("Search"), QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    auto* menu = new QMenu(tr("Menu"), this);
    menu->addAction(tr("Show the games folder"), this, [this] {
        QDir().mkpath(gamesFolder());
        reveal(gamesFolder());
    });
    menu->addAction(tr("Keep new games in…"), this, &StartPage::chooseGamesFolder);
    menu->addSeparator();
    menu->addActions(commonActions);
    bar->addWidget(search_);
    bar->addButton(addAction(tr("Set up your own game"), QKeySequence::New, this, &StartPage::setupRequested));
    bar->addButton(addAction(tr("Open a file…"), QKeySequence::Open, this, &StartPage::fileRequested));
    addAction(tr("Menu"), tr("F10"), bar->addMenu(menu), &QToolButton::showMenu);
    return bar;
}

QWidget* StartPage::makeGamesColumn() {
    picture_ = new Picture("vignette", {460, 230});
    resume_->setKeyHint(tr("Enter"));
    resume_->setObjectName("continue");
    connect(resume_, &QPushButton::clicked, this, [this] { Q_EMIT fileChosen(QString(gameItems_.front().path)); });
    resumed_->setAlignment(Qt::AlignCenter);

    firstSteps_ = new QWidget;
    QVBoxLayout* steps = scrolledColumnIn(firstSteps_, {captionLabel(tr("How it works"))});
    for (const QString& step : {tr("1.  Pick a scenario and set out your miniatures."),
                                tr("2.  On an opponent’s card, measure to its nearest enemy and press Enter. The "
                                   "program rolls, tells you where it moves and marks the wounds."),
                                tr("3.  On your own card, say what you do."),
                                tr("No miniatures at hand? Choose the screen map at the briefing.")})
        steps->addWidget((new Label(step))->wrapped());

    auto* games = new QWidget;
    scrolledColumnIn(games, {picture_, resume_, resumed_, firstSteps_, nothingFound_, games_, slack()});
    return games;
}

void StartPage::chooseGamesFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Keep new games in"), gamesFolder());
    if (folder.isEmpty()) return;
    setGamesFolder(folder);
    relist();
    notice_->showHint(
        tr("New games go in %1, and every game there is listed here. Your earlier games stay where they are.")
            .arg(QDir::toNativeSeparators(folder)));
}

void StartPage::refresh() {
    notice_->hide();
    search_->clear();
    gameItems_ = gamesOnShelf();
    scenarioItems_ = scenariosOnShelf();
    showMatches();
    setFocus();
}

void StartPage::relist() {
    const auto differs = [](std::vector<ShelfItem>& shown, std::vector<ShelfItem> now) {
        return std::exchange(shown, std::move(now)) != shown;
    };
    const bool gamesDiffer = differs(gameItems_, gamesOnShelf());
    if (differs(scenarioItems_, scenariosOnShelf()) || gamesDiffer) showMatches();
}

/// In idle moments, so that the first search need not wait.
void StartPage::readAhead() {
    const std::size_t games = gameItems_.size();
    for (const QDeadlineTimer slice(8); !slice.hasExpired(); ++cardsRead_) {
        if (!isVisible() || cardsRead_ >= games + scenarioItems_.size()) return reading_.stop();
        cardOf(cardsRead_ < games ? gameItems_[cardsRead_] : scenarioItems_[cardsRead_ - games]);
    }
}

void StartPage::showMatches() {
    // A tile that goes would hand the focus on, and the columns would scroll after it.
    QWidget* focused = focusWidget();
    if (focused != nullptr && focused != search_) focused->clearFocus();
    const QString words = search_->text().trimmed();
    const auto fill = [&](TileGrid& grid, const QString& caption, const std::vector<ShelfItem>& all) {
        const std::vector<ShelfItem> found = itemsMatching(all, words);
        const int count = static_cast<int>(found.size());
        grid.fill(caption.arg(count), count, [this, found](int index) { return makeTile(found[index]); });
    };
    fill(*games_, tr("Your games (%1)"), gameItems_);
    fill(*ownScenarios_, tr("Your scenarios (%1)"), scenarioItems_);
    showShipped();

    const bool resumable = words.isEmpty() && !gameItems_.empty() && cardOf(gameItems_.front()).playable;
    if (resumable) {
        const ShelfCard& card = cardOf(gameItems_.front());
        resumed_->setText(dotted({card.name, card.state, describeMoment(gameItems_.front().changed)}));
    }
    resume_->setVisible(resumable);
    resumed_->setVisible(resumable);
    picture_->setVisible(words.isEmpty());
    picture_->setFixedHeight(gameItems_.size() > 4 ? 130 : 215);
    firstSteps_->setVisible(words.isEmpty() && gameItems_.empty());
    nothingFound_->setText(tr("No game has “%1” in its name, result, date or rules.").arg(words));
    nothingFound_->setVisible(!words.isEmpty() && games_->isHidden());
    if (isVisible()) settleLayouts();
    chainTabKey();
    setFocusProxy(firstChoice());
    if (focused != search_) setFocus();
    cardsRead_ = 0;
    reading_.start(20);
}

void StartPage::showShipped() {
    const QString words = search_->text().trimmed();
    // The Westerns come first, and the smallest fight of all is the one to learn on.
    std::vector<const Scenario*> found;
    for (const ShippedScenario& shipped : shippedScenarios()) {
        if (searchScore(cardOf(shipped.scenario), words) > 0) found.push_back(&shipped.scenario);
    }
    std::ranges::stable_sort(
        found, {}, [](const Scenario* s) { return std::pair(s->rules != Scenario().rules, berthsOf(*s).size()); });
    const int scenarios = static_cast<int>(found.size());
    shipped_->fill(tr("Scenarios"), scenarios + (words.isEmpty() ? 1 : 0), [this, found, scenarios](int index) {
        if (index == scenarios) {
            auto* own = new Tile(tr("Your own game"), tr("Name your miniatures, or have a fair fight dealt for you."),
                                 tr("Any rule set"));
            connect(own, &Tile::clicked, this, &StartPage::setupRequested);
            return own;
        }
        const ShelfCard card = cardOf(*found[index]);
        auto* tile =
            new Tile(card.name, playersUnits().inProse(card.summary.toStdString()), dotted({card.state, card.rules}));
        connect(tile, &Tile::clicked, this, [this, scenario = found[index]] { Q_EMIT scenarioChosen(*scenario); });
        return tile;
    });
}

/// A new tile would come last of all.
void StartPage::chainTabKey() {
    const QList<QWidget*> chain =
        QList<QWidget*>{resume_} + games_->controls() + ownScenarios_->controls() + shipped_->controls();
    for (qsizetype index = 1; index < chain.size(); ++index) setTabOrder(chain[index - 1], chain[index]);
}

QWidget* StartPage::firstChoice() const {
    if (search_->text().trimmed().isEmpty()) return resume_->isHidden() ? shipped_->tile(0) : resume_;
    for (const TileGrid* grid : {games_, ownScenarios_, shipped_}) {
        if (QWidget* tile = grid->tile(0)) return tile;
    }
    return search_;
}

QWidget* StartPage::makeTile(const ShelfItem& item) {
    const ShelfCard& card = cardOf(item);
    const bool draft = item.kind == ShelfItem::Kind::Draft;
    auto* tile = new Tile(card.name, {}, dotted({card.state, describeMoment(item.changed), card.detail}));
    tile->setToolTip(
        plainToolTip(dotted({card.summary, card.rules, draft ? QString() : QDir::toNativeSeparators(item.path)})));
    connect(tile, &Tile::clicked, this,
            [this, item, draft] { Q_EMIT draft ? editRequested(item) : fileChosen(item.path); });
    addFileActions(*tile, item);
    return tile;
}

void StartPage::addFileActions(QWidget& tile, const ShelfItem& item) {
    // Queued, since each may delete the tile and its menu.
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        QAction* action = tile.addAction(text, key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run, Qt::QueuedConnection);
    };
    if (item.kind == ShelfItem::Kind::Game) {
        add(tr("Rename…"), tr("Ctrl+R"), [this, item] { rename(item); });
    } else {
        add(tr("Edit"), tr("Ctrl+E"), [this, item] { Q_EMIT editRequested(item); });
    }
    add(tr("Show in the file manager"), {}, [this, item] { reveal(item.path); });
    if (item.elsewhere) {
        add(tr("Take off this list"), {}, [this, item] { changeShelf([&] { forgetOnShelf(item.kind, item.path); }); });
    }
    add(tr("Move to the trash"), QKeySequence::Delete, [this, item] { trash(item); });
}

void StartPage::reveal(const QString& path) {
    showInFileManager(path, *this, [this, path] {
        showError(tr("No file manager answers. The place is %1.").arg(QDir::toNativeSeparators(path)));
    });
}

void StartPage::rename(const ShelfItem& game) {
    const QString before = cardOf(game).name;
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Rename the game"));
    dialog.setLabelText(tr("A name for this game and its file:"));
    dialog.setTextValue(before);
    dialog.setOkButtonText(tr("Rename"));
    dialog.resize(theme::scaled(440), 0);
    if (dialog.exec() != QDialog::Accepted) return;
    const QString name = dialog.textValue().trimmed();
    if (name.isEmpty() || name == before) return;
    changeShelf([&] {
        if (const QString given = renameGame(game, name); given != name) {
            notice_->showHint(
                tr("The game is named “%1”, since a file’s name is short and cannot hold every sign.").arg(given));
        }
    });
}

void StartPage::trash(const ShelfItem& item) {
    changeShelf([&] {
        const QString name = cardOf(item).name;
        const Trashed trashed = moveToTrash(item);
        notice_->showHint(tr("“%1” is in the trash.").arg(name));
        notice_->addButton(tr("Put it back"), [this, trashed] { changeShelf([&] { putBack(trashed); }); });
    });
}

void StartPage::changeShelf(const std::function<void()>& change) {
    notice_->hide();
    try {
        change();
    } catch (const InputError& error) {
        showError(worded(error));
    }
    relist();
}

bool StartPage::event(QEvent* event) {
    // The player may be back from the file manager, or a sync program may have brought a game.
    if (event->type() == QEvent::WindowActivate && isVisible()) relist();
    return QWidget::event(event);
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    const bool searching = search_->hasFocus();
    auto* button = qobject_cast<QAbstractButton*>(searching ? firstChoice() : focusWidget());
    const int key = event->key();
    const bool forward = key == Qt::Key_Plus || key == Qt::Key_Down;
    if (forward || key == Qt::Key_Minus || key == Qt::Key_Up) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        searching ? setFocus() : static_cast<void>(focusNextPrevChild(forward));
    } else if (button && isEnter(*event) && !event->isAutoRepeat()) {
        button->click();
    } else if (key == Qt::Key_Escape && !search_->text().isEmpty()) {
        refresh();
    } else if (!searching && !event->text().isEmpty() && event->text().front().isLetterOrNumber() &&
               !event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier)) {
        search_->setFocus();
        search_->insert(event->text());
    } else {
        event->ignore();
    }
}

}  // namespace lonestar

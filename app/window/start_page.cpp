#include "app/window/start_page.h"

#include <QDir>
#include <QKeyEvent>
#include <QLocale>
#include <QMenu>
#include <algorithm>

#include "app/document/recent_games.h"
#include "app/setup/setup_page.h"
#include "app/theme/units.h"
#include "app/widgets/banner.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "app/widgets/picture.h"
#include "app/widgets/top_bar.h"
#include "app/window/tile.h"
#include "core/rules/rule_set.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

int figuresIn(const Scenario& scenario) {
    int count = 0;
    for (const SideEntry& side : scenario.sides) count += static_cast<int>(side.figures.size());
    return count;
}

QString progressOf(const RecentGame& game) {
    const QString when = game.played.date() == QDate::currentDate()
                             ? StartPage::tr("today, %1").arg(game.played.toString("HH:mm"))
                             : QLocale().toString(game.played, "d MMM yyyy, HH:mm");
    return (game.over ? StartPage::tr("Finished") : StartPage::tr("Round %1").arg(game.round)) + " · " + when;
}

}  // namespace

StartPage::StartPage(const QList<QAction*>& commonActions, QWidget* parent)
    : QWidget(parent), error_(new Banner), games_(new QVBoxLayout) {
    auto* bar = new TopBar(tr("Lone Star Companion"));
    bar->setSubtitle(tr("Your opponent at the table"));
    QAction* setUp = addAction(tr("Set up your own game"), QKeySequence::New, this, &StartPage::setupRequested);
    QAction* open = addAction(tr("Open a file…"), QKeySequence::Open, this, &StartPage::fileRequested);
    auto* menu = new QMenu(tr("Menu"), this);
    menu->addActions(commonActions);
    bar->addButton(setUp);
    bar->addButton(open);
    addAction(tr("Menu"), tr("F10"), bar->addMenu(menu), &QToolButton::showMenu);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addWidget(scrolling(makeWelcome()), 4);
    columns->addWidget(scrolling(makeScenarios()), 7);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(24, 14, 18, 10);
    body->addWidget(error_);
    body->addLayout(columns, 1);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(bar);
    page->addLayout(body, 1);
}

QWidget* StartPage::makeWelcome() {
    auto* welcome = new QWidget;
    auto* column = new QVBoxLayout(welcome);
    column->setContentsMargins(0, 0, 6, 0);
    auto* picture = new Picture("vignette", {460, 230});
    picture->setMinimumHeight(200);
    column->addWidget(picture);
    games_->setSpacing(6);
    column->addLayout(games_);
    column->addStretch();
    return welcome;
}

QWidget* StartPage::makeScenarios() {
    // The Westerns come first, and the smallest fight of all is the one to learn on.
    std::vector<const Scenario*> scenarios;
    for (const ShippedScenario& shipped : shippedScenarios()) scenarios.push_back(&shipped.scenario);
    std::ranges::stable_sort(scenarios, {},
                             [](const Scenario* s) { return std::pair(s->rules != Scenario().rules, figuresIn(*s)); });

    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->addWidget(captionLabel(tr("Scenarios")), 0, 0);
    int place = 2;
    for (const Scenario* scenario : scenarios) {
        const QString footer = tr("%1 figures · %2")
                                   .arg(figuresIn(*scenario))
                                   .arg(QString::fromStdString(ruleSetNamed(scenario->rules).name));
        auto* tile = new Tile(QString::fromStdString(scenario->title), units::inProse(scenario->summary), footer);
        connect(tile, &Tile::clicked, this, [this, scenario] { Q_EMIT scenarioChosen(*scenario); });
        grid->addWidget(tile, place / 2, place % 2);
        if (place++ == 2) firstScenario_ = tile;
    }
    auto* own = new Tile(tr("Your own game"), tr("Name your miniatures, or have a fair fight dealt for you."),
                         tr("Any rule set"));
    connect(own, &Tile::clicked, this, &StartPage::setupRequested);
    grid->addWidget(own, place / 2, place % 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return list;
}

void StartPage::refresh(const QString& unsaved) {
    clearLayout(games_);
    error_->hide();
    const std::vector<RecentGame> recent = recentGames();
    QWidget* first = firstScenario_;
    if (!unsaved.isEmpty() || (!recent.empty() && !recent.front().over)) {
        auto* resume = (new PrimaryButton(tr("Continue")))->large();
        resume->setKeyHint(tr("Enter"));
        resume->setObjectName("continue");
        connect(resume, &QPushButton::clicked, this,
                [this, path = unsaved.isEmpty() ? recent.front().path : QString()] {
                    Q_EMIT path.isEmpty() ? unsavedGameChosen() : gameChosen(path);
                });
        auto* which = noteLabel(unsaved.isEmpty() ? recent.front().title + " · " + progressOf(recent.front())
                                                  : tr("%1 · not saved").arg(unsaved));
        which->setAlignment(Qt::AlignCenter);
        games_->addWidget(resume);
        games_->addWidget(which);
        first = resume;
    }
    if (const std::optional<QString> draft = SetupPage::draftTitle()) {
        auto* tile = new Tile(*draft, {}, tr("Go on setting it up"));
        connect(tile, &Tile::clicked, this, &StartPage::draftRequested);
        games_->addWidget(tile);
    }
    games_->addSpacing(8);
    games_->addWidget(captionLabel(recent.empty() ? tr("How it works") : tr("Recent games")));
    if (recent.empty()) {
        for (const QString& step : {tr("1.  Pick a scenario and set out your miniatures."),
                                    tr("2.  On an opponent’s card, measure to its nearest enemy and press Enter. The "
                                       "program rolls, tells you where it moves and marks the wounds."),
                                    tr("3.  On your own card, say what you do."),
                                    tr("No miniatures at hand? Choose the screen map at the briefing.")})
            games_->addWidget((new Label(step))->wrapped());
    }
    for (const RecentGame& game : recent) {
        auto* tile = new Tile(game.title, {}, progressOf(game) + " · " + game.rules);
        tile->setToolTip(plainToolTip(QDir::toNativeSeparators(game.path)));
        tile->setContextMenuPolicy(Qt::ActionsContextMenu);
        tile->addAction(tr("Take off this list"), this, [this, unsaved, path = game.path] {
            forgetGame(path);
            refresh(unsaved);
        });
        connect(tile, &Tile::clicked, this, [this, path = game.path] { Q_EMIT gameChosen(path); });
        games_->addWidget(tile);
    }
    setFocusProxy(first);
    setFocus();
}

void StartPage::showError(const QString& message) { error_->showError(message); }

void StartPage::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        focusNextPrevChild(key == Qt::Key_Plus);
    } else if (button && isEnter(*event) && !event->isAutoRepeat()) {
        button->click();
    } else {
        event->ignore();
    }
}

}  // namespace lonestar

#include "app/screens/play/play_bar.h"

#include <QActionGroup>
#include <QDir>
#include <QMenu>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/words/narrator.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/model/rule_data.h"
#include "core/view/secrets.h"

namespace lonestar {

PlayBar::PlayBar(Document& document, const QList<QAction*>& commonActions, QWidget* parent)
    : TopBar({}, parent),
      leave(new QAction(tr("Games"), this)),
      map(new QAction(tr("Map"), this)),
      sheet(new QAction(tr("Sheet"), this)),
      print(new QAction(tr("Print…"), this)),
      report(new QAction(tr("Battle report…"), this)),
      chances(new QAction(tr("Chances from here"), this)),
      saveElsewhere(new QAction(tr("Save elsewhere…"), this)),
      document_(document),
      undo_(new QAction(this)),
      redo_(new QAction(tr("Redo"), this)),
      dice_(makeDiceMenu()),
      ending_(makeEndingMenu()),
      saved_(new Label({}, theme::Font::Small)) {
    leave->setShortcut(tr("Ctrl+W"));
    leave->setToolTip(tr("Back to the start page. The game is kept."));
    // On X11 a shortcut never matches with the keypad modifier.
    undo_->setShortcuts({QKeySequence::Undo, QKeySequence(Qt::Key_Slash)});
    redo_->setShortcuts({tr("Ctrl+Y"), tr("Ctrl+Shift+Z")});
    map->setCheckable(true);
    map->setShortcut(tr("Ctrl+M"));
    map->setToolTip(withLocalKeys(tr("Play on the screen map, which measures for you (Ctrl+M)")));
    sheet->setCheckable(true);
    sheet->setShortcut(tr("Ctrl+E"));
    sheet->setToolTip(withLocalKeys(tr("Show the selected figure’s sheet beside the map (Ctrl+E)")));
    print->setShortcut(QKeySequence::Print);
    saveElsewhere->setShortcut(tr("Ctrl+Shift+S"));

    auto* menu = new QMenu(tr("Menu"), this);
    menu->addActions({print, report, chances, saveElsewhere});
    menu->addMenu(makeHouseRulesMenu());
    menu->addMenu(ending_);
    menu->addSeparator();
    menu->addActions(commonActions);
    addActions({print, saveElsewhere});

    addBackButton(leave);
    addButton(undo_, 204, Qt::AlignRight)->setObjectName("undo");
    addButton(redo_, 150, Qt::AlignLeft)->setObjectName("redo");
    addButton(map)->setObjectName("map");
    sheetButton_ = addButton(sheet);
    addMenu(dice_);
    addAction(tr("Menu"), tr("F10"), addMenu(menu), &QToolButton::showMenu);
    saved_->setContentsMargins(8, 0, 6, 0);
    saved_->setObjectName("saved");
    addWidget(saved_);
    sheetButton_->hide();

    connect(map, &QAction::toggled, sheetButton_, &QWidget::setVisible);
    connect(undo_, &QAction::triggered, this, [this] { document_.apply(Undo{}); });
    connect(redo_, &QAction::triggered, this, [this] { document_.apply(Redo{}); });
    connect(&document, &Document::saveStateChanged, this, &PlayBar::showSaveState);
    showSaveState();
}

QMenu* PlayBar::makeDiceMenu() {
    auto* menu = new QMenu(this);
    auto* group = new QActionGroup(menu);
    for (const OwnDice dice : {OwnDice::None, OwnDice::Side, OwnDice::All}) {
        QAction* action = menu->addAction(describeDice(dice), this, [this, dice] { document_.apply(SetDice{dice}); });
        action->setCheckable(true);
        action->setData(QVariant::fromValue(dice));
        group->addAction(action);
    }
    return menu;
}

QString PlayBar::describeDice(OwnDice dice) {
    return wordFor(dice, {{OwnDice::None, tr("The program rolls every die")},
                          {OwnDice::Side, tr("I roll for my own side")},
                          {OwnDice::All, tr("I roll every die")}});
}

QMenu* PlayBar::makeHouseRulesMenu() {
    auto* menu = new QMenu(tr("House rules"), this);
    for (const CatalogueItem& item : document_.view().setup().catalogue.switches) {
        const std::string path = switchPath(item.id);
        QAction* action =
            menu->addAction(withoutMnemonic(QString::fromStdString(item.name)), this, [this, id = item.id](bool on) {
                document_.apply(SetSwitch{id, on});
            });
        action->setCheckable(true);
        action->setToolTip(plainToolTip(playersUnits().inProse(item.text)));
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, path] { action->setChecked(document_.view().setup().data->flag(path)); });
    }
    menu->setEnabled(!menu->isEmpty());
    return menu;
}

QMenu* PlayBar::makeEndingMenu() {
    auto* menu = new QMenu(tr("End the game"), this);
    const auto add = [&](const QString& text, const Outcome& outcome) {
        return menu->addAction(text, this, [this, outcome] { document_.apply(EndGame{outcome}); });
    };
    const Setup& setup = document_.view().setup();
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        if (setup.sides[side].control == Control::Npc && setup.start.enemies[side].none()) continue;
        QAction* victory =
            add(tr("Victory for %1").arg(withoutMnemonic(QString::fromStdString(setup.sides[side].name))),
                {Grade::Win, SideSet().set(side)});
        connect(menu, &QMenu::aboutToShow, victory, [this, victory, side] {
            victory->setVisible(!isSecretSide(document_.view().setup(), document_.view().state(), side));
        });
    }
    add(tr("A tie"), {});
    return menu;
}

void PlayBar::refresh() {
    const PlayerView& game = document_.view();
    const Setup& setup = game.setup();
    setTitle(QString::fromStdString(setup.title));
    const QStringList status = game.state().outcome ? QStringList{tr("Over in round %1").arg(game.state().round)}
                                                    : QStringList{tr("Round %1").arg(std::max(game.state().round, 1))} +
                                                          clockTexts(setup, game.state());
    setSubtitle(status.join(" · "));

    const std::optional<Entry> undoable = game.undoable();
    const std::optional<Entry> redoable = game.redoable();
    const QString undoText = undoable ? tr("Undo: %1").arg(describeClick(*undoable, setup)) : tr("Undo");
    const QString redoText = redoable ? tr("Redo: %1").arg(describeClick(*redoable, setup)) : tr("Redo");
    undo_->setEnabled(undoable.has_value());
    undo_->setText(withoutMnemonic(undoText));
    undo_->setToolTip(plainToolTip(undoText + withLocalKeys(tr(" (Ctrl+Z, or / on the keypad)"))));
    redo_->setEnabled(redoable.has_value());
    redo_->setText(withoutMnemonic(redoText));
    redo_->setToolTip(plainToolTip(redoText + withLocalKeys(tr(" (Ctrl+Y)"))));

    const OwnDice dice = game.state().ownDice;
    dice_->setTitle(wordFor(
        dice,
        {{OwnDice::None, tr("Dice: app")}, {OwnDice::Side, tr("Dice: mine")}, {OwnDice::All, tr("Dice: all mine")}}));
    for (QAction* action : dice_->actions()) action->setChecked(action->data().value<OwnDice>() == dice);
    chances->setEnabled(!game.state().outcome);
    ending_->setEnabled(!game.state().outcome);
}

void PlayBar::showSaveState() {
    const bool saved = document_.saved();
    saved_->setText(saved ? tr("Saved") : tr("Not saved"));
    saved_->setTone(saved ? &theme::Colours::onBarGood : &theme::Colours::onBarBad);
    saved_->setToolTip(plainToolTip(saved ? QDir::toNativeSeparators(document_.path()) : document_.saveError()));
}

}  // namespace lonestar

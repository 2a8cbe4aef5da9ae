#pragma once

#include "app/widgets/top_bar.h"
#include "core/model/kinds.h"

namespace lonestar {

class Document;

/// The play screen's top bar: the round, undo and redo, the map, the dice and whether the game is saved.
class PlayBar : public TopBar {
    Q_OBJECT
public:
    /// `commonActions` end its menu: the view and help entries that every page has.
    PlayBar(Document& document, const QList<QAction*>& commonActions, QWidget* parent = nullptr);

    void refresh();
    static QString describeDice(OwnDice dice);

    QAction* const leave;
    QAction* const map;
    /// On the map the sheet gives up its room unless this is checked.
    QAction* const sheet;
    QAction* const print;
    QAction* const report;
    QAction* const chances;
    QAction* const saveElsewhere;

private:
    QMenu* makeDiceMenu();
    QMenu* makeHouseRulesMenu();
    QMenu* makeEndingMenu();
    void showSaveState();

    Document& document_;
    QAction* undo_;
    QAction* redo_;
    QMenu* dice_;
    QMenu* ending_;
    QToolButton* sheetButton_;
    Label* saved_;
};

}  // namespace lonestar

#pragma once

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QWidget>
#include <vector>

#include "app/screens/balance/balance_bar.h"
#include "app/screens/setup/figure_form.h"
#include "app/screens/setup/quick_game_controls.h"
#include "app/screens/setup/roster_commands.h"
#include "app/screens/setup/side_form.h"
#include "app/widgets/label.h"
#include "core/analysis/balancing.h"

class QHBoxLayout;
class QScrollArea;

namespace lonestar {

class SideColumn;

/// The sides in columns, the form for whatever is chosen, and the balance.
class RosterTab : public QWidget {
    Q_OBJECT
public:
    explicit RosterTab(RosterCommands& commands);

    /// Puts the keyboard where the next name goes.
    void focusNameLine(SideId side);

Q_SIGNALS:
    void evenItUpRequested(lonestar::Difficulty difficulty);
    void problemRequested();

private:
    enum Form { FigureFormPage, SideFormPage, LibraryPage };

    QLayout* makeTools();
    QWidget* makeBalance();
    QWidget* makeForms();
    void showColumns();
    void showSelection();
    void showBalance();

    RosterCommands& commands_;
    SetupSession& session_;
    QuickGameControls* quickGame_ = new QuickGameControls(session_);
    QScrollArea* board_ = nullptr;
    QHBoxLayout* columnRow_ = nullptr;
    std::vector<SideColumn*> columns_;
    QWidget* lastTool_ = nullptr;
    BalanceBar* balance_ = new BalanceBar;
    Label* advice_ = noteLabel();
    QPushButton* balanceButton_ = new QPushButton;
    QTabBar* formTabs_ = new QTabBar;
    QStackedWidget* forms_ = new QStackedWidget;
    FigureForm* figureForm_ = new FigureForm(session_);
    SideForm* sideForm_ = new SideForm(commands_);
    Selection lastSelection_;
};

}  // namespace lonestar

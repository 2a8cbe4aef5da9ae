#pragma once

#include <QWidget>
#include <vector>

#include "app/screens/setup/roster_commands.h"
#include "core/analysis/balancing.h"

class QHBoxLayout;
class QPushButton;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace lonestar {

class BalanceBar;
class FigureForm;
class Label;
class QuickGameControls;
class SideColumn;
class SideForm;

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
    QuickGameControls* quickGame_;
    QScrollArea* board_ = nullptr;
    QHBoxLayout* columnRow_ = nullptr;
    std::vector<SideColumn*> columns_;
    QWidget* lastTool_ = nullptr;
    BalanceBar* balance_;
    Label* advice_;
    QPushButton* balanceButton_;
    QTabBar* formTabs_;
    QStackedWidget* forms_;
    FigureForm* figureForm_;
    SideForm* sideForm_;
    Selection lastSelection_;
};

}  // namespace lonestar

#include "app/screens/setup/roster_tab.h"

#include <QApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

#include "app/files/preferences.h"
#include "app/screens/setup/library_panel.h"
#include "app/screens/setup/side_column.h"
#include "app/screens/setup/side_list.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"
#include "app/words/wording.h"

namespace lonestar {
namespace {

/// A button that does what the action does, and can be pressed only while the action can.
QPushButton* buttonFor(QAction& action, const QString& text) {
    auto* button = pushButton(text, &action, &QAction::trigger);
    button->setToolTip(action.shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

}  // namespace

RosterTab::RosterTab(RosterCommands& commands) : commands_(commands), session_(commands.session) {
    auto* columns = new QWidget;
    columnRow_ = rowIn(columns, {}, theme::gap);
    board_ = scrolling(columns);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(theme::gap);
    grid->setVerticalSpacing(8);
    grid->addLayout(makeTools(), 0, 0);
    grid->addWidget(board_, 1, 0);
    grid->addWidget(makeForms(), 0, 1, 3, 1);
    grid->addWidget(makeBalance(), 2, 0);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    connect(&commands.rename, &QAction::triggered, this, [this] {
        formTabs_->setCurrentIndex(FigureFormPage);
        figureForm_->editName();
    });
    connect(&session_, &SetupSession::changed, this, &RosterTab::showBalance);
    connect(&session_, &SetupSession::selectionChanged, this, &RosterTab::showSelection);
    showBalance();
    showSelection();
}

QLayout* RosterTab::makeTools() {
    auto* addSide = new QPushButton(tr("Add a &side"));
    auto* kinds = new QMenu(addSide);
    for (const Control control : {Control::Acc, Control::Npc, Control::Human}) {
        kinds->addAction(controlName(control), this, [this, control] {
            commands_.addSide(control);
            focusNameLine(session_.selection().side);
        });
    }
    addSide->setMenu(kinds);
    QPushButton* paste = buttonFor(commands_.paste, tr("Paste rows"));
    paste->setToolTip(plainToolTip(
        tr("Add figures from rows that you have copied in a spreadsheet: Name, Class, Weapons, Side and so on.")));
    auto* copy = pushButton(tr("Copy rows"), &commands_, &RosterCommands::copyAll);
    copy->setToolTip(tr("Copy the whole roster, for a spreadsheet"));
    lastTool_ = copy;

    return rowOf({{quickGame_, 1}, addSide, paste, copy}, 6);
}

QWidget* RosterTab::makeBalance() {
    connect(balanceButton_, &QPushButton::clicked, this,
            [this] { Q_EMIT session_.problem() ? problemRequested() : evenItUpRequested(quickGame_->difficulty()); });
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(theme::gap);
    grid->setVerticalSpacing(4);
    grid->addWidget(balance_, 0, 0);
    grid->addWidget(balanceButton_, 0, 1, Qt::AlignBottom);
    grid->addWidget(advice_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    auto* panel = new Panel;
    panel->column()->setContentsMargins(14, 8, 14, 10);
    panel->column()->addLayout(grid);
    return panel;
}

QWidget* RosterTab::makeForms() {
    auto* figurePage = new QWidget;
    auto* buttons = new QHBoxLayout;
    columnIn(figurePage, {scrolling(figureForm_), buttons});
    for (QAction* action : {&commands_.duplicate, &commands_.keep, &commands_.remove}) {
        buttons->addWidget(buttonFor(*action, action->text()));
    }
    forms_->addWidget(figurePage);
    forms_->addWidget(scrolling(sideForm_));
    forms_->addWidget(new LibraryPanel(commands_));
    for (const QString& name : {tr("&Figure"), tr("S&ide"), tr("&Library")}) formTabs_->addTab(name);
    formTabs_->setAccessibleName(tr("What to edit"));
    connect(formTabs_, &QTabBar::currentChanged, forms_, &QStackedWidget::setCurrentIndex);

    auto* panel = new Panel;
    panel->column()->setContentsMargins(14, 4, 12, 12);
    addTo(panel->column(), {formTabs_, forms_});
    followPreferences(panel, [panel] { panel->setFixedWidth(theme::scaled(400)); });
    return panel;
}

void RosterTab::focusNameLine(SideId side) {
    if (side != none) columns_.at(side)->nameLine()->setFocus();
}

void RosterTab::showColumns() {
    const std::size_t count = session_.scenario().sides.size();
    for (; columns_.size() > count; columns_.pop_back()) {
        columns_.back()->hide();
        columns_.back()->deleteLater();
    }
    while (columns_.size() < count) {
        auto* column = new SideColumn(commands_, static_cast<SideId>(columns_.size()));
        connect(column, &SideColumn::headingClicked, this, [this] {
            formTabs_->setCurrentIndex(SideFormPage);
            sideForm_->editName();
        });
        connect(column->list(), &SideList::clicked, this, [this] {
            if (!session_.selection().berths.empty()) formTabs_->setCurrentIndex(FigureFormPage);
        });
        columnRow_->addWidget(column, 1);
        QWidget* before = columns_.empty() ? lastTool_ : columns_.back()->controls().back();
        for (QWidget* control : column->controls()) setTabOrder(std::exchange(before, control), control);
        columns_.push_back(column);
    }
    for (SideColumn* column : columns_) column->refresh();
}

void RosterTab::showSelection() {
    const bool inList = qobject_cast<SideList*>(QApplication::focusWidget()) != nullptr;
    showColumns();
    const Selection& selection = session_.selection();
    const bool moved = std::exchange(lastSelection_, selection) != selection;
    const bool onFigure = !selection.berths.empty();
    // The library stays open while figures are taken from it, and the side's form while the side is edited.
    const bool follows = formTabs_->currentIndex() != LibraryPage && (moved || !onFigure);
    if (onFigure) formTabs_->setTabEnabled(FigureFormPage, true);
    if (follows) formTabs_->setCurrentIndex(onFigure ? FigureFormPage : SideFormPage);
    if (!onFigure) formTabs_->setTabEnabled(FigureFormPage, false);
    if (!moved || selection.side == none) return;
    board_->ensureWidgetVisible(columns_[selection.side], 0, 0);
    if (inList) columns_[selection.side]->list()->setFocus();
}

void RosterTab::showBalance() {
    const std::optional<Problem>& problem = session_.problem();
    const bool unmanned = session_.awaitsFigures();
    QStringList advice;
    if (unmanned) {
        balance_->showReason(tr("The balance shows here once each side has a figure."));
    } else if (problem) {
        balance_->showReason(tr("This game cannot be played yet."));
        advice << worded(problem->message);
    } else {
        balance_->setSetup(session_.setup());
        advice = wordingOf(*session_.setup()).advice(*session_.setup());
    }
    advice_->setText(advice.join(' '));
    advice_->setTone(problem ? &theme::Colours::accent : &theme::Colours::muted);
    advice_->setVisible(!advice.isEmpty());
    balanceButton_->setText(problem && !unmanned ? tr("Show me") : tr("&Even it up"));
    balanceButton_->setEnabled(!unmanned);
}

}  // namespace lonestar

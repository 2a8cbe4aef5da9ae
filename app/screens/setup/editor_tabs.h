#pragma once

#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>
#include <QWidget>
#include <functional>
#include <vector>

#include "app/screens/setup/roster_commands.h"

namespace lonestar {

class RosterTab;

/// The setup page's tabs. Each is made when it is first shown, and brought up to date only while it shows.
class EditorTabs : public QWidget {
    Q_OBJECT
public:
    explicit EditorTabs(RosterCommands& commands);

    /// At the right of the tabs.
    void addBeside(QWidget* widget) { barRow_->addWidget(widget); }
    /// Under the editor, where it moves little when it comes and goes.
    void addBelow(QWidget* widget) { column_->addWidget(widget); }
    void showRoster(SideId side);
    /// Goes to the cause of the session's problem.
    void showProblem();

Q_SIGNALS:
    void tabChanged();

private:
    struct Tab {
        std::optional<Problem::Part> part;
        std::function<void(Tab&)> make;
        QWidget* widget = nullptr;
        std::function<void()> refresh;
        int revision = -1;  ///< The session's, when it was last brought up to date.
    };

    template <class Editor>
    void addEditor(const QString& name, std::optional<Problem::Part> part);
    void showTab(int index);
    void followSession();

    SetupSession& session_;
    QTabBar* bar_ = new QTabBar;
    QHBoxLayout* barRow_ = new QHBoxLayout;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QStackedWidget* stack_ = new QStackedWidget;
    RosterTab* roster_;
    std::vector<Tab> tabs_;
    bool takingEdit_ = false;
};

}  // namespace lonestar

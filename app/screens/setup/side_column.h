#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "app/screens/setup/roster_commands.h"
#include "app/widgets/form_parts.h"
#include "app/widgets/label.h"

namespace lonestar {

class SideList;

/// One side on the roster: its heading, a line for typing names, and its figures.
class SideColumn : public QWidget {
    Q_OBJECT
public:
    SideColumn(RosterCommands& commands, SideId side);

    void refresh();
    QLineEdit* nameLine() const { return nameLine_; }
    SideList* list() const { return list_; }
    /// Its controls, in the order that Tab visits them.
    QWidgetList controls() const;

Q_SIGNALS:
    /// The player asked to see the side itself.
    void headingClicked();

private:
    SetupSession& session_;
    SideId side_;
    QAbstractButton* heading_;
    QLineEdit* nameLine_;
    QPushButton* addButton_ = new QPushButton(tr("Add"));
    Label* problem_ = problemLabel();
    SideList* list_;
};

}  // namespace lonestar

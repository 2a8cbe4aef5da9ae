#pragma once

#include <QListView>

#include "app/screens/setup/roster_commands.h"

namespace lonestar {

/// One side's figures. They can be chosen, dragged within and between sides, and dropped in from elsewhere.
class SideList : public QListView {
    Q_OBJECT
public:
    SideList(RosterCommands& commands, SideId side);

    /// Follows the session's scenario and selection.
    void refresh();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void tellSelection();

    SetupSession& session_;
    SideId side_;
    Model* model_;
    bool refreshing_ = false;
};

}  // namespace lonestar

#pragma once

#include <QWidget>

#include "core/model/ids.h"

class QMenu;

namespace lonestar {

class AddFigureForm;
class Document;
class RosterView;

/// The roster with the referee's tools: add, remove, revive and reorder.
class RosterPanel : public QWidget {
    Q_OBJECT
public:
    explicit RosterPanel(Document& document, QWidget* parent = nullptr);

    RosterView& view() const { return *view_; }

Q_SIGNALS:
    /// The player has finished with the form for a new figure.
    void formClosed();

private:
    void buildMenu();
    void updateMenu();
    void toggleForm();
    void moveAbove(FigureId figure, int row);
    void moveBy(int rows);
    void selectBy(int rows);

    Document& document_;
    RosterView* view_;
    QMenu* menu_;
    AddFigureForm* form_ = nullptr;
    QList<QAction*> reordering_;
    QAction* actNow_ = nullptr;
    QAction* acted_ = nullptr;
    QAction* revive_ = nullptr;
};

}  // namespace lonestar

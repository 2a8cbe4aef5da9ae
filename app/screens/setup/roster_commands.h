#pragma once

#include <QAction>
#include <QObject>

#include "app/files/library.h"
#include "app/screens/setup/setup_session.h"

class QMimeData;

namespace lonestar {

/// What the player can do to the roster, by button, menu, key or drag. Each command is one step for undo.
class RosterCommands : public QObject {
    Q_OBJECT
public:
    RosterCommands(SetupSession& theSession, Library& theLibrary);

    SetupSession& session;
    Library& library;

    // These act on the chosen figures. Their keys work in the lists of figures.
    QAction duplicate{tr("Duplicate")};
    QAction remove{tr("Remove")};
    QAction moveUp{tr("Move up")};
    QAction moveDown{tr("Move down")};
    QAction moveLeft{tr("Move to the side on the left")};
    QAction moveRight{tr("Move to the side on the right")};
    QAction rename{tr("Rename")};
    QAction copy{tr("Copy")};
    QAction paste{tr("Paste")};
    QAction keep{tr("Keep in library")};
    QList<QAction*> listActions();

    /// "Zeke", "Bandit x3" or "3x Bandit". Without a name it makes one up.
    bool addNamed(SideId side, const QString& typed);
    void addSide(Control control);
    /// Figures from the library or the clipboard, or rows of text. `to.index` may be `none`, for the end.
    void insert(const QMimeData& data, Berth to);
    void insertPosse(const Scenario& posse, Berth to);
    void move(Berth to);
    /// As rows for a spreadsheet, and whole for this program.
    QMimeData* mimeDataOf(const Berths& berths) const;
    void copyAll();
    void keepInLibrary(const Berths& berths);
    void switchTo(const std::string& rules);

private:
    void insertRows(const QString& text, SideId side);
    void shift(int places);
    void removeChosen();
    void enableActions();
    /// "Zeke", or "3 figures".
    QString chosenName() const;
};

}  // namespace lonestar

#pragma once

#include <QWidget>
#include <optional>

#include "app/screens/setup/roster_commands.h"

class QListWidget;
class QPushButton;

namespace lonestar {

class Label;

/// The library's posses and figures, to add to the chosen side or drag to any.
class LibraryPanel : public QWidget {
    Q_OBJECT
public:
    explicit LibraryPanel(RosterCommands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showEntries();
    void showButtons();
    void add();
    void removeOrRestore();

    RosterCommands& commands_;
    Label* note_;
    Label* faults_;
    QListWidget* list_;
    QPushButton* add_;
    QPushButton* remove_;
    std::optional<Scenario> removed_;  ///< It can be put back until another entry is chosen.
};

}  // namespace lonestar

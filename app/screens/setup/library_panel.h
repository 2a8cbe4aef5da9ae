#pragma once

#include <QPushButton>
#include <QWidget>
#include <optional>

#include "app/screens/setup/roster_commands.h"
#include "app/widgets/form_parts.h"
#include "app/widgets/label.h"

class QListWidget;

namespace lonestar {

/// The library's posses and figures, to add to the chosen side or drag to any.
class LibraryPanel : public QWidget {
    Q_OBJECT
public:
    explicit LibraryPanel(RosterCommands& commands);

protected:
    void showEvent(QShowEvent* /*event*/) override { commands_.library.reload(); }

private:
    void showEntries();
    void showButtons();
    void add();
    void removeOrRestore();

    RosterCommands& commands_;
    Label* note_ = noteLabel();
    Label* faults_ = problemLabel();
    QListWidget* list_;
    QPushButton* add_ = new QPushButton;
    QPushButton* remove_ = new QPushButton;
    std::optional<Scenario> removed_;  ///< It can be put back until another entry is chosen.
};

}  // namespace lonestar

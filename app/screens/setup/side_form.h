#pragma once

#include <QWidget>

#include "app/screens/setup/colour_button.h"
#include "app/screens/setup/roster_commands.h"
#include "app/widgets/form_parts.h"

class QVBoxLayout;
class QCheckBox;
class QPushButton;

namespace lonestar {

/// The chosen side: its name and colour, who plays it, whom it fights and how it begins.
class SideForm : public QWidget {
    Q_OBJECT
public:
    explicit SideForm(RosterCommands& commands);

    void editName();

private:
    QLayout* makeButtons(RosterCommands& commands);
    void addWits(QVBoxLayout& column);
    void addZone(QVBoxLayout& column);
    void showZone(const SideEntry& side);
    void change(const QString& label, const std::function<void(SideEntry&)>& edit);
    void shift(int places);
    void refresh();

    SetupSession& session_;
    QLineEdit* name_ = nullptr;
    ColourButton* colour_ = nullptr;
    ChipRow* control_ = nullptr;
    Label* controlNote_;
    ChipRow* wits_ = nullptr;
    Label* witsNote_;
    QCheckBox* morale_ = nullptr;
    ChipRow* enemies_ = nullptr;
    ValuePicker<std::optional<Attitude>>* attitude_ = nullptr;
    ValuePicker<std::string>* plan_ = nullptr;
    ValuePicker<std::string>* zone_ = nullptr;
    QWidget* witsGroup_ = nullptr;
    QWidget* enemyGroup_ = nullptr;
    QWidget* attitudeGroup_ = nullptr;
    QWidget* planGroup_ = nullptr;
    QWidget* zoneGroup_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* left_ = nullptr;
    QPushButton* right_ = nullptr;
    QPushButton* remove_ = nullptr;
};

}  // namespace lonestar

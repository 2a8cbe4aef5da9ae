#pragma once

#include <QFormLayout>
#include <QWidget>

#include "app/screens/setup/setup_session.h"
#include "app/widgets/form_parts.h"

namespace lonestar {

/// How the chosen figures begin the game, and where they differ from their side.
class StartForm : public QWidget {
    Q_OBJECT
public:
    explicit StartForm(SetupSession& session);

    /// Some figure must be chosen.
    void refresh();

private:
    void toggleFlag(int flag);
    void toggleAttacker(SideId side);

    SetupSession& session_;
    ChipRow* flags_ = new ChipRow(tr("At the start"), [this](int flag) { toggleFlag(flag); });
    ValuePicker<std::optional<Control>>* control_;
    ValuePicker<std::optional<Attitude>>* attitude_;
    ValuePicker<Cover>* cover_;
    ValuePicker<std::string>* plan_;
    QSpinBox* killedBy_;
    ChipRow* attackers_ = new ChipRow(tr("Attacked by"), [this](int side) { toggleAttacker(side); });
    QFormLayout* rows_ = new QFormLayout;
};

}  // namespace lonestar

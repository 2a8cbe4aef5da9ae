#pragma once

#include <QWidget>

#include "app/screens/setup/colour_button.h"
#include "app/screens/setup/setup_session.h"
#include "app/widgets/form_parts.h"

class QGridLayout;

namespace lonestar {

class StartForm;

/// Who the chosen figure is and what it carries. With several chosen it shows the first, and changes them all.
class FigureForm : public QWidget {
    Q_OBJECT
public:
    explicit FigureForm(SetupSession& session);

    void editName();

private:
    QLayout* makeIdentity();
    void refresh();
    void showIdentity(const FigureEntry& figure);
    void showCatalogue(const FigureEntry& figure);
    void showStats(const FigureEntry& figure);
    void addWeapons(const QString& text);
    void toggleTrait(int trait);
    void setStat(int stat, int value);
    /// The class's own number.
    int usualStat(const FigureEntry& figure, int stat) const;

    SetupSession& session_;
    Label* problem_ = problemLabel();
    QLineEdit* name_ = nullptr;
    QLineEdit* note_ = nullptr;
    Picker* card_ = nullptr;
    ColourButton* colour_ = nullptr;
    ChipRow* classes_ = nullptr;
    ChipRow* weapons_ = nullptr;
    Picker* newWeapon_ = nullptr;
    ChipRow* traits_ = nullptr;
    QWidget* traitGroup_ = nullptr;
    QGridLayout* statGrid_ = nullptr;
    std::vector<std::pair<Label*, QSpinBox*>> stats_;
    StartForm* start_ = nullptr;
};

}  // namespace lonestar

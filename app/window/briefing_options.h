#pragma once

#include <QWidget>

#include "core/model/scenario.h"

class QFormLayout;
class QVBoxLayout;

namespace lonestar {

/// What the player settles before the first card.
struct GameChoices {
    Scenario scenario;
    OwnDice ownDice = OwnDice::None;
    bool onMap = false;
};

/// The briefing's form: who plays whom, the rule set, the dice, the scenario's options and the house-rule switches.
class BriefingOptions : public QWidget {
    Q_OBJECT
public:
    /// It edits `choices`, which must outlive it.
    explicit BriefingOptions(GameChoices& choices, QWidget* parent = nullptr);

Q_SIGNALS:
    void scenarioChanged();

private:
    void addTable(QFormLayout& form);
    void addSides(QFormLayout& form);
    void showSwitches();

    GameChoices& choices_;
    QVBoxLayout* switches_;
};

}  // namespace lonestar

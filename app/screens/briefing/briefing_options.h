#pragma once

#include <QWidget>

#include "core/model/scenario.h"

class QComboBox;
class QFormLayout;
class QLayout;
class QVBoxLayout;

namespace lonestar {

class Label;
struct RuleSet;
struct Setup;

/// What the player settles before the first card.
struct GameChoices {
    Scenario scenario;
    OwnDice ownDice = OwnDice::None;
    bool onMap = false;
    bool keptRules = true;

    /// With the player's kept house rules beneath the scenario's own.
    Scenario toPlay() const;
};

/// The briefing's form: who plays whom and how well, the rule set, the dice, and every switch.
class BriefingOptions : public QWidget {
    Q_OBJECT
public:
    /// It edits `choices`, which must outlive it.
    explicit BriefingOptions(GameChoices& choices, QWidget* parent = nullptr);

    /// A scenario's option can decide who plays a side. Shows what this setup has made of each.
    void showControl(const Setup& setup);

Q_SIGNALS:
    void scenarioChanged();

private:
    void addTable(QFormLayout& form);
    void addSides(QFormLayout& form);
    void addWits(QFormLayout& form, SideEntry& side);
    void addSurprises();
    void addCaption(const QString& text);
    void switchTo(const RuleSet& ruleSet);
    void showSwitches();

    GameChoices& choices_;
    HouseRules setAside_;  ///< Cells that the chosen rule set lacks, kept for a switch back.
    QVBoxLayout* switches_;
    QFormLayout* form_;
    Label* zonesNote_ = nullptr;
    Label* markersNote_ = nullptr;
    QList<QComboBox*> controls_;
    QList<QLayout*> witsRows_;  ///< By side; none if the rule set has no wits.
};

}  // namespace lonestar

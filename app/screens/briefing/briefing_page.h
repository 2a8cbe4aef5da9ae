#pragma once

#include "app/screens/briefing/briefing_options.h"
#include "app/widgets/sub_page.h"
#include "core/model/setup.h"

class QScrollArea;

namespace lonestar {

class BalanceBar;
class Banner;
class Chip;
class PrimaryButton;
class ReadingView;
class TablePlan;

/// A scenario before its first card: the story, the table, the forces and the player's choices.
class BriefingPage : public SubPage {
    Q_OBJECT
public:
    explicit BriefingPage(QWidget* parent = nullptr);

    void brief(const Scenario& scenario);
    /// Null while the choices do not make a valid game.
    const SetupPtr& setup() const { return setup_; }

Q_SIGNALS:
    void startRequested(const lonestar::SetupPtr& setup, lonestar::OwnDice ownDice, bool onMap);
    void editRequested(const lonestar::Scenario& scenario);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void check();
    void writeText();
    void start();

    GameChoices choices_;
    SetupPtr setup_;
    ReadingView* story_;
    ReadingView* forces_;
    TablePlan* plan_;
    Chip* enlarge_;
    QScrollArea* options_;
    BriefingOptions* form_ = nullptr;
    BalanceBar* balance_;
    Banner* error_;
    PrimaryButton* start_;
    QAction* print_;
};

}  // namespace lonestar

#pragma once

#include <map>

#include "app/screens/balance/latest_job.h"
#include "app/widgets/panel.h"
#include "core/analysis/balancing.h"

class QProgressBar;

namespace lonestar {

class Chip;
class Label;

/// "Even it up": finds small changes to the opposition, and applies one in a click.
class EvenPanel : public Panel {
    Q_OBJECT
public:
    EvenPanel();

    /// Forgets what it had found. Null while there is nothing to even up.
    void setSetup(SetupPtr setup);
    void search(Difficulty difficulty);

Q_SIGNALS:
    void chosen(const lonestar::Scenario& scenario);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showOnly(const QString& note);
    void showEvening(const Evening& evening);

    SetupPtr setup_;
    std::map<Difficulty, Chip*> choices_;
    Chip* cancel_;
    QProgressBar* progress_;
    Label* note_;
    QVBoxLayout* found_;
    LatestJob job_;
};

}  // namespace lonestar

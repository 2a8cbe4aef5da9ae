#pragma once

#include <QProgressBar>
#include <QVBoxLayout>
#include <map>

#include "app/screens/balance/latest_job.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "core/analysis/balancing.h"

namespace lonestar {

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
    Chip* cancel_ = new ChipButton(tr("Cancel"));
    QProgressBar* progress_ = new QProgressBar;
    Label* note_ = noteLabel();
    QVBoxLayout* found_ = new QVBoxLayout;
    LatestJob job_;
};

}  // namespace lonestar

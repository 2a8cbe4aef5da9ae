#include "app/screens/play/result_panel.h"

#include "app/files/preferences.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "app/words/narrator.h"
#include "app/words/nerve_words.h"
#include "app/words/special_wording.h"
#include "core/rules/nerve/plight.h"
#include "core/view/player_view.h"

namespace lonestar {

ResultPanel::ResultPanel(QWidget* parent)
    : Panel({}, parent),
      verdict_((new Label({}, theme::Font::Title))->wrapped()),
      reason_((new Label)->wrapped()),
      sides_(noteLabel()) {
    setHighlighted(true);
    setAccessibleName(tr("Result"));
    setFocusPolicy(Qt::ClickFocus);
    verdict_->setObjectName("verdict");
    for (Label* label : {verdict_, reason_, sides_}) label->setAlignment(Qt::AlignCenter);
    auto* report = new PrimaryButton(tr("Battle report"));
    auto* again = pushButton(tr("Play again"), this, &ResultPanel::rematchRequested);
    auto* buttons = rowOf({slack(), report, again, slack()});
    addTo(column(), {new Picture("ornament", {240, 20}, &theme::Colours::brass), verdict_, reason_, buttons});
    // The tallies lie where the Resolve button was, so that one click too many does nothing.
    sides_->setMinimumHeight(theme::scaled(44));
    column()->addWidget(sides_);
    connect(report, &QPushButton::clicked, this, &ResultPanel::reportRequested);
}

void ResultPanel::present(const PlayerView& game) {
    const Setup& setup = game.setup();
    verdict_->setText(describeVerdict(*game.state().outcome, setup));
    const QString broken = reckoningText(nerve::reckoningOf(setup, game.state()), setup);
    reason_->setText((victoryReason(*game.state().outcome, setup, playersUnits()) + '\n' + broken).trimmed());
    reason_->setVisible(!reason_->text().isEmpty());
    QStringList tallies;
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        int all = 0;
        int standing = 0;
        int gone = 0;
        int taken = 0;
        for (const FigureState& figure : game.state().figures) {
            if (figure.side != side || figure.status == Status::Removed || figure.status == Status::Waiting) continue;
            ++all;
            standing += figure.active();
            gone += figure.status == Status::Fled;
            taken += figure.status == Status::Surrendered;
        }
        if (all > 0)
            tallies << tr("%1: %2 of %3 standing")
                           .arg(QString::fromStdString(setup.sides[side].name), QString::number(standing),
                                QString::number(all));
        if (gone > 0) tallies.back() += tr(", %1 off the table").arg(gone);
        if (taken > 0) tallies.back() += tr(", %1 taken prisoner").arg(taken);
    }
    sides_->setText(tallies.join("  ·  "));
}

}  // namespace lonestar

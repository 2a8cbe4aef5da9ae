#include "app/screens/balance/even_panel.h"

#include "app/screens/balance/balance_words.h"
#include "app/widgets/boxes.h"
#include "app/words/odds_wording.h"
#include "app/words/simulation_words.h"

namespace lonestar {

EvenPanel::EvenPanel() : Panel(tr("Even it up")) {
    auto* row = new QHBoxLayout;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Fair, Difficulty::Hard}) {
        Chip* chip = choices_[difficulty] = new Chip(BalanceWords::name(difficulty));
        chip->setToolTip(tr("Find a game that you win about %1 of the time").arg(percentage(targetScore(difficulty))));
        connect(chip, &Chip::clicked, this, [this, difficulty] { search(difficulty); });
        row->addWidget(chip);
    }
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    progress_->setAccessibleName(tr("Search progress"));
    connect(cancel_, &Chip::clicked, this, [this] { setSetup(setup_); });
    addTo(row, {{progress_, 1}, cancel_, slack()});

    auto* list = new QWidget;
    columnIn(list, {note_, found_, slack()});
    addTo(column(), {row, {scrolling(list), 1}});
    setSetup(nullptr);
}

void EvenPanel::setSetup(SetupPtr setup) {
    job_.stop();
    setup_ = std::move(setup);
    setEnabled(setup_ != nullptr);
    for (const auto& [difficulty, chip] : choices_) chip->setChecked(false);
    showOnly(
        tr("Choose the game that you want. The lab tries other classes and weapons for your opponents, and one "
           "figure more or fewer. Your own figures stay as they are."));
}

void EvenPanel::showOnly(const QString& note) {
    clearLayout(found_);
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
    progress_->hide();
    cancel_->hide();
}

void EvenPanel::search(Difficulty difficulty) {
    if (!setup_) return;
    for (const auto& [offered, chip] : choices_) chip->setChecked(offered == difficulty);
    showOnly(tr("Trying changes to the opposition…"));
    progress_->setValue(0);
    progress_->show();
    cancel_->show();
    const auto work = [this, setup = setup_, difficulty](const LatestJob::Context& context) {
        const auto progress = [&](double done) {
            context.post([this, done] { progress_->setValue(qRound(100 * done)); });
        };
        const Evening evening = evenItUp(setup, {.difficulty = difficulty, .stop = context.stop, .progress = progress});
        context.post([this, evening] { showEvening(evening); });
    };
    job_.start(work, [this](const QString& reason) { showOnly(reason); });
}

void EvenPanel::showEvening(const Evening& evening) {
    const QString now = BalanceWords::chances(evening.before);
    if (!evening.suggestions.empty()) {
        showOnly({});
    } else if (evening.stall) {
        showOnly(tr("The game stalls, and no small change to the opposition cures that.") + ' ' +
                 SimulationWords::cause(*setup_, *evening.stall));
    } else {
        showOnly(evening.alreadyThere ? tr("%1 as it stands, so nothing needs to change.").arg(now)
                                      : tr("%1 as it stands, and no small change comes nearer.").arg(now));
    }
    for (const Suggestion& suggestion : evening.suggestions) {
        const QString changes = BalanceWords::changes(suggestion.tweaks);
        auto* words = columnOf(
            {new Label(BalanceWords::chances(suggestion.chances), theme::Font::Strong), noteLabel(changes)}, 0);
        auto* apply =
            pushButton(tr("Apply"), this, [this, scenario = suggestion.scenario] { Q_EMIT chosen(scenario); });
        apply->setAccessibleDescription(changes);
        found_->addLayout(rowOf({{words, 1}, apply}));
    }
}

void EvenPanel::hideEvent(QHideEvent* /*event*/) {
    if (!progress_->isHidden()) setSetup(setup_);
}

}  // namespace lonestar

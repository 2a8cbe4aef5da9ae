#include "app/screens/setup/quick_game_controls.h"

#include <QRandomGenerator>
#include <QSettings>

#include "app/screens/balance/balance_words.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "core/analysis/simulation.h"
#include "core/roster/quick_game.h"

namespace lonestar {
namespace {

constexpr auto difficultySetting = "setup/difficulty";

}  // namespace

QuickGameControls::QuickGameControls(SetupSession& session) : session_(session) {
    auto* button = pushButton(tr("&Quick game"), this, &QuickGameControls::start);
    button->setToolTip(
        plainToolTip(tr("Keeps your own figures and the table, and makes up the rest: a gang to match you, "
                        "bystanders and a story. With no figures of your own, you get a posse too.")));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Fair, Difficulty::Hard}) {
        difficulty_->addItem(BalanceWords::name(difficulty), QVariant::fromValue(difficulty));
    }
    difficulty_->setAccessibleName(tr("How hard a game"));
    difficulty_->setToolTip(tr("For “Quick game” and “Even it up”"));
    difficulty_->setCurrentIndex(std::clamp(QSettings().value(difficultySetting, 1).toInt(), 0, 2));
    connect(difficulty_, &QComboBox::activated, this,
            [](int index) { QSettings().setValue(difficultySetting, index); });
    connect(&session, &SetupSession::changed, this, &QuickGameControls::stop);
    rowIn(this, {button, difficulty_, spacer(6), {status_, 1}}, 6);
    setAccessibleName(tr("Quick game"));
}

void QuickGameControls::start() {
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    // The evened game takes this one's place in the same step of undo.
    const QString step = "quick game " + QString::number(seed);
    const auto make = [&](Scenario& scenario, Selection& selection) {
        scenario = quickGame(scenario, session_.catalogue(), seed);
        selection = Selection::of({{1, 0}});
    };
    if (!session_.change(tr("quick game"), make, step) || !session_.setup()) return;
    const SetupPtr setup = session_.setup();
    if (whyNotSimulated(*setup, setup->start)) return;

    status_->setText(tr("Evening it up…"));
    const auto work = [this, setup, step, seed, difficulty = difficulty()](const LatestJob::Context& context) {
        const auto yours =
            static_cast<int>(std::ranges::count(setup->start.figures, Control::Human, &FigureState::control));
        const Evening evening = evenItUp(setup, {.difficulty = difficulty,
                                                 .mostTweaks = 8,
                                                 .fewestOpponents = yours,
                                                 .mostSuggestions = 1,
                                                 .seed = seed,
                                                 .stop = context.stop});
        context.post([this, evening, step] {
            stop();
            if (evening.suggestions.empty()) return;
            const auto even = [&, chosen = session_.selection()](Scenario& scenario, Selection& selection) {
                scenario = evening.suggestions.front().scenario;
                selection = chosen;
            };
            session_.change(tr("quick game"), even, step);
        });
    };
    job_.start(work, [this](const QString& reason) {
        stop();
        Q_EMIT session_.refused(reason);
    });
}

void QuickGameControls::stop() {
    job_.stop();
    status_->clear();
}

}  // namespace lonestar

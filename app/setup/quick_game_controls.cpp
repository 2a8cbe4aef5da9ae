#include "app/setup/quick_game_controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>

#include "app/balance/balance_words.h"
#include "app/theme/art.h"
#include "app/widgets/label.h"
#include "core/analysis/simulation.h"
#include "core/roster/quick_game.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

constexpr auto difficultySetting = "setup/difficulty";

}  // namespace

QuickGameControls::QuickGameControls(SetupSession& session)
    : session_(session), button_(new QPushButton(art::icon("star"), tr("&Quick game"))), difficulty_(new QComboBox) {
    button_->setToolTip(
        plainToolTip(tr("Keeps your own figures and the table, and makes up the rest: a gang to match you, "
                        "bystanders and a story. With no figures of your own, you get a posse too.")));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Fair, Difficulty::Hard}) {
        difficulty_->addItem(BalanceWords::name(difficulty));
    }
    difficulty_->setAccessibleName(tr("How hard a game"));
    difficulty_->setToolTip(tr("For “Quick game” and “Even it up”"));
    difficulty_->setCurrentIndex(std::clamp(QSettings().value(difficultySetting, 1).toInt(), 0, 2));
    connect(difficulty_, &QComboBox::activated, this,
            [](int index) { QSettings().setValue(difficultySetting, index); });
    connect(button_, &QPushButton::clicked, this, [this] { working_ ? stop() : start(); });
    connect(&session, &SetupSession::changed, this, &QuickGameControls::stop);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    row->addWidget(button_);
    row->addWidget(difficulty_);
}

Difficulty QuickGameControls::difficulty() const { return static_cast<Difficulty>(difficulty_->currentIndex()); }

void QuickGameControls::start() {
    working_ = true;
    button_->setMinimumWidth(button_->width());
    button_->setText(tr("Cancel"));
    const auto work = [this, current = session_.scenario(), catalogue = session_.catalogue(), difficulty = difficulty(),
                       seed = QRandomGenerator::global()->generate64()](const LatestJob::Context& context) {
        Scenario game = quickGame(current, catalogue, seed);
        if (const SetupPtr setup = setupFor(game); whyNotSimulated(*setup, setup->start).empty()) {
            const auto progress = [&](double done) {
                context.post([this, done] {
                    button_->setText(tr("Cancel %1").arg(BalanceWords::percent(qRound(done * 100) / 100.0)));
                });
            };
            Evening evening = evenItUp(setup, {.difficulty = difficulty,
                                               .mostTweaks = 8,
                                               .mostSuggestions = 1,
                                               .seed = seed,
                                               .stop = context.stop,
                                               .progress = progress});
            if (!evening.suggestions.empty()) game = std::move(evening.suggestions.front().scenario);
        }
        context.post([this, game] {
            stop();
            session_.change(tr("quick game"), [&](Scenario& scenario, Selection& selection) {
                scenario = game;
                selection = Selection::of({{1, 0}});
            });
        });
    };
    job_.start(work, [this](const QString& reason) {
        stop();
        Q_EMIT session_.refused(reason);
    });
}

void QuickGameControls::stop() {
    job_.stop();
    working_ = false;
    button_->setText(tr("&Quick game"));
    button_->setMinimumWidth(0);
}

void QuickGameControls::hideEvent(QHideEvent* /*event*/) { stop(); }

}  // namespace lonestar

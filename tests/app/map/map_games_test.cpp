#include <gmock/gmock.h>

#include <QPushButton>
#include <QTest>

#include "app/files/document.h"
#include "app/screens/play/question_panel.h"
#include "app/screens/play_map/map_choices.h"
#include "app/widgets/map/map_canvas.h"
#include "app/window/main_window.h"
#include "app/words/narrator.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/map_hand.h"

namespace lonestar {
namespace {

/// Plays with the mouse alone: it attacks whom it can, and otherwise drags its figure at the nearest enemy.
class MousePlayer {
public:
    explicit MousePlayer(MainWindow& window) : window_(window), game_(window.document()->game()), hand_(window) {}

    int onTheMap = 0;

    /// Whether the game went on.
    bool act() {
        const int before = game_.bookmark().click;
        const auto answered = [&] { return game_.bookmark().click != before; };
        if (game_.question()->figure != nobody) {
            attack();
            if (!answered()) advance();
            onTheMap += answered() ? 1 : 0;
            if (!answered()) beginTurn();
        }
        if (!answered())
            QTest::mouseClick(window_.findChild<QuestionPanel*>()->findChild<QPushButton*>("confirm"), Qt::LeftButton);
        if (!answered()) test::clickButtonStarting(window_, "Done");
        return answered();
    }

private:
    FigureId nearestEnemy(bool attackable) const {
        const State& state = game_.state();
        const PlayerView view(game_);
        const MapChoices choices(view, {});
        FigureId nearest = nobody;
        for (FigureId other = 0; other < state.count(); ++other) {
            if (!state.isEnemy(choices.figure(), other) || (attackable && choices.onFigure(other) == nullptr)) continue;
            if (nearest == nobody || state.range(choices.figure(), other) < state.range(choices.figure(), nearest)) {
                nearest = other;
            }
        }
        return nearest;
    }

    void attack() {
        if (const FigureId enemy = nearestEnemy(true); enemy != nobody) hand_.click(game_.state()[enemy].at);
    }

    void advance() {
        const FigureId enemy = nearestEnemy(false);
        const FigureId figure = game_.question()->figure;
        if (enemy == nobody || MapChoices(PlayerView(game_), {}).move() == nullptr ||
            game_.state().range(figure, enemy) <= 1)
            return;
        hand_.drag(game_.state()[figure].at, game_.state()[enemy].at);
    }

    /// Before anything else, a rider chooses between actions and a gallop, and a side in Lone Shako chooses a model.
    void beginTurn() {
        const Question question = *game_.question();
        if (MapChoices(PlayerView(game_), {}).picks(question.figure))
            return hand_.click(game_.state()[question.figure].at);
        if (const Option* option = question.find({.verb = "actions"})) {
            test::clickButtonStarting(window_, textFor(question, *option, game_.setup(), Units()).label);
        }
    }

    MainWindow& window_;
    const Game& game_;
    test::MapHand hand_;
};

std::vector<std::string> shippedIdsForMap() {
    std::vector<std::string> ids;
    for (const ShippedScenario& shipped : shippedScenarios()) ids.push_back(shipped.id);
    return ids;
}

class GameOnTheMap : public testing::TestWithParam<std::string> {
protected:
    // The play screen takes two quick presses for one.
    GameOnTheMap() { QApplication::setDoubleClickInterval(0); }
    ~GameOnTheMap() override { QApplication::setDoubleClickInterval(usualInterval); }

    int usualInterval = QApplication::doubleClickInterval();
};

TEST_P(GameOnTheMap, IsPlayedToItsEndByMouse) {
    constexpr int mostClicks = 4000;
    MainWindow window;
    window.resize(1366, 700);
    window.show();
    window.startGame(loadScenario(GetParam()), 1881, OwnDice::None, true);
    QApplication::processEvents();
    QStringList refusals;
    QObject::connect(window.document(), &Document::refused, [&](const QString& message) { refusals << message; });
    const Game& game = window.document()->game();
    MousePlayer player(window);
    for (int click = 0; game.question() && click < mostClicks; ++click) {
        const std::string kind = game.question()->kind;
        ASSERT_THAT(kind, testing::Not(testing::AnyOf("range", "cover", "edge")));
        ASSERT_TRUE(player.act()) << kind << ": " << refusals.join('\n').toStdString();
        ASSERT_EQ(game.undoable()->role, EntryRole::Answer);
        QApplication::processEvents();
    }
    EXPECT_TRUE(game.state().outcome) << "round " << game.state().round;
    EXPECT_GT(player.onTheMap, 0);
    EXPECT_EQ(refusals.join('\n').toStdString(), "");
}

INSTANTIATE_TEST_SUITE_P(Shipped, GameOnTheMap, testing::ValuesIn(shippedIdsForMap()), [](const auto& test) {
    return QString::fromStdString(test.param).replace('-', '_').toStdString();
});

}  // namespace
}  // namespace lonestar

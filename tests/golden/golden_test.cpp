#include <gmock/gmock.h>

#include <sstream>

#include "app/cli/play_session.h"
#include "app/files/whole_file.h"
#include "core/grammar/answer_text.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"

// Each shipped scenario as `lonestar play` shows it. After a change that is meant, run scripts/golden and read the
// diff.
namespace lonestar::test {
namespace {

std::string transcriptOf(const std::string& id, bool onMap) {
    const Game start(loadScenario(id), 1881, OwnDice::None, onMap);
    std::stringstream input;
    for (Game game = start; game.question() && game.bookmark().click < 60;) {
        const Answer answer = keenAnswer(game);
        if (answer != game.question()->preset)
            input << writeAnswer(answer, *game.question(), game.setup(), game.state());
        input << '\n';
        game.answer(answer);
    }
    std::ostringstream output;
    cli::PlaySession(start, nullptr, cli::PlaySession::Style::Transcript, output).run(input);
    return output.str();
}

class Golden : public testing::TestWithParam<std::string> {
protected:
    static void compare(const std::string& name, const std::string& transcript) {
        const std::string path = LONESTAR_SOURCE_DIR "/tests/golden/" + name + ".txt";
        if (qEnvironmentVariableIsSet("LONESTAR_REWRITE_GOLDEN")) {
            writeWholeFile(QString::fromStdString(path), QByteArray::fromStdString(transcript));
        }
        EXPECT_EQ(contentsOf(path), transcript);
    }
};

TEST_P(Golden, BesideTheMiniatures) { compare(GetParam(), transcriptOf(GetParam(), false)); }
TEST_P(Golden, OnTheMap) { compare(GetParam() + ".map", transcriptOf(GetParam(), true)); }

INSTANTIATE_TEST_SUITE_P(Shipped, Golden, testing::ValuesIn(shippedScenarioIds()),
                         [](const auto& scenario) { return fold(scenario.param); });

}  // namespace
}  // namespace lonestar::test

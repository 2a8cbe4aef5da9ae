#include <gmock/gmock.h>

#include <QCoreApplication>
#include <QProcess>
#include <QThread>
#include <nlohmann/json.hpp>

#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

// These run the real program.
namespace lonestar::test {
namespace {

using testing::HasSubstr;

struct Finished {
    int code = 0;
    std::string output;
    std::string errors;

    std::vector<nlohmann::json> lines() const {
        std::vector<nlohmann::json> parsed;
        std::istringstream stream(output);
        for (std::string line; std::getline(stream, line);) parsed.push_back(nlohmann::json::parse(line));
        return parsed;
    }
};

class Commands : public testing::Test {
protected:
    void start(QProcess& process, const QStringList& arguments) const {
        process.setWorkingDirectory(QString::fromStdString((folder / ".").string()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
        environment.insert("LC_ALL", "C");
        process.setProcessEnvironment(environment);
        process.start(LONESTAR_PROGRAM, arguments);
    }

    Finished run(const QStringList& arguments, const QByteArray& input = {}) const {
        QProcess process;
        start(process, arguments);
        process.write(input);
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(120000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    ScratchFolder folder;
};

TEST_F(Commands, ListsTheShippedScenarios) {
    const nlohmann::json entry{
        {"id", "good-bad-ugly"}, {"title", "The Good, the Bad and the Ugly"}, {"rules", "bullets-and-boots"}};
    EXPECT_THAT(run({"list", "--json"}).lines().at(0), testing::Contains(entry));
    EXPECT_THAT(run({"list"}).output, HasSubstr("The Good, the Bad and the Ugly"));
}

TEST_F(Commands, ChecksAScenario) {
    folder.write("noon.toml", "[[side]]\nname = 'Law'\n[[side.figure]]\nname = 'Sgt. Bob'\nweapons = ['Colt 45']");
    const nlohmann::json checked = run({"check", "noon.toml", "--json"}).lines().at(0);
    EXPECT_EQ(checked["title"], "noon");
    const nlohmann::json& bob = checked["figures"].at(0);
    EXPECT_EQ(bob["id"], "sgt-bob");
    EXPECT_EQ(bob["side"], "Law");
    EXPECT_EQ(bob["status"], "active");
    EXPECT_EQ(bob["wounds"]["head"], 0);
    EXPECT_EQ(bob["weapons"].at(0)["loaded"], 6);
}

TEST_F(Commands, FailsWithOneAndMisuseWithTwo) {
    folder.write("bad.toml", "format = 1\ntitel = 'x'");
    const Finished bad = run({"check", "bad.toml", "--json"});
    EXPECT_EQ(bad.code, 1);
    EXPECT_EQ(bad.output, "");
    EXPECT_EQ(bad.errors, "lonestar: bad.toml:2: Unknown key \"titel\". Did you mean \"title\"?\n");
    EXPECT_TRUE(onWindows || run({}).code == 1) << "There is no display for the window.";
    for (const QStringList& arguments : std::vector<QStringList>{
             {"check"}, {"lsit"}, {"list", "--loud"}, {"list", "extra"}, {"play", "intruders", "--seed", "-1"}}) {
        EXPECT_EQ(run(arguments).code, 2) << arguments.join(' ').toStdString();
    }
    EXPECT_THAT(run({"--version"}).output, HasSubstr(LONESTAR_VERSION));
    EXPECT_EQ(run({"play", "--help"}).code, 0);
}

TEST_F(Commands, PlaysOneLineOfJsonForEachLineRead) {
    const Finished played = run({"play", "good-bad-ugly", "--seed", "3", "--json"}, "\r\nbanana\xFF\nundo\nredo\nhelp");
    const std::vector<nlohmann::json> lines = played.lines();
    EXPECT_EQ(played.code, 0);
    ASSERT_EQ(lines.size(), 6);
    const auto position = [&](int line) { return std::pair(lines[line]["question"], lines[line]["figures"]); };
    EXPECT_EQ(lines[0]["round"], 1);
    EXPECT_TRUE(lines[1]["error"].is_null());
    EXPECT_TRUE(lines[2]["error"].is_string());
    EXPECT_NE(position(1), position(0));
    EXPECT_EQ(position(2), position(1));
    EXPECT_EQ(position(3), position(0));
    EXPECT_EQ(position(4), position(1));

    const QByteArray typed = QByteArray::fromStdString(lines[0]["question"]["default"]);
    EXPECT_EQ(run({"play", "good-bad-ugly", "--seed", "3", "--json"}, typed).lines().at(1), lines[1]);
}

TEST_F(Commands, PlaysToTheEnd) {
    const std::vector<nlohmann::json> lines =
        run({"play", "good-bad-ugly", "--seed", "1", "--json"}, QByteArray(600, '\n')).lines();
    ASSERT_EQ(lines.size(), 601);
    EXPECT_EQ(lines.back()["over"], true);
    EXPECT_TRUE(lines.back()["question"].is_null());
    EXPECT_TRUE(lines.back()["result"].is_string());
}

TEST_F(Commands, ContinuesASaveAndNeverReplacesOne) {
    const QStringList begin{"play", "intruders", "--seed", "2", "--json", "--save", "my game"};
    const nlohmann::json left = run(begin, "\n\n\n").lines().at(3);
    EXPECT_EQ(run(begin).code, 1);
    EXPECT_EQ(run({"play", "my game", "--json"}, "\n").lines().at(0), left);
    EXPECT_EQ(readSavedGame(folder / "my game").bookmark().click, 4);
}

TEST_F(Commands, WorksInAFolderWithSpacesAndOtherAlphabetsInAnyLocale) {
    std::filesystem::create_directory(folder / "Пётр 家");
    folder.write("Пётр 家/à midi.toml", writeScenario(*loadScenario("intruders")->scenario));
    EXPECT_EQ(run({"play", "Пётр 家/à midi.toml", "--save", "Пётр 家/игра.lonestar"}, "\n\n").errors, "");
    EXPECT_EQ(run({"print", "Пётр 家/игра.lonestar", "--output", "Пётр 家/листы"}).errors, "");
    EXPECT_EQ(run({"report", "Пётр 家/игра.lonestar", "--output", "Пётр 家/新聞.html"}).errors, "");
    EXPECT_EQ(readSavedGame(folder / "Пётр 家/игра.lonestar").bookmark().click, 2);
    EXPECT_TRUE(std::filesystem::exists(folder / "Пётр 家/листы.pdf"));
    EXPECT_TRUE(std::filesystem::exists(folder / "Пётр 家/新聞.html"));
}

TEST_F(Commands, SetsOptionsDiceAndMap) {
    const std::string name = loadScenario("intruders")->catalogue.switches.at(0).id;
    run({"play", "--option", QString::fromStdString(name), "intruders", "--dice", "all", "--map", "--save", "game"});
    const Game game = readSavedGame(folder / "game");
    EXPECT_TRUE(game.setup().data->flag(switchPath(name)));
    EXPECT_EQ(game.state().ownDice, OwnDice::All);
    EXPECT_TRUE(game.state().onMap);
}

TEST_F(Commands, KeepsBothGamesWhenACopyIsPutOverTheSave) {
    run({"play", "intruders", "--seed", "1", "--save", "game.lonestar"}, "\n\n");
    const std::string older = contentsOf(folder / "game.lonestar");
    run({"play", "game.lonestar"}, "\n\n\n");
    QProcess process;
    start(process, {"play", "game.lonestar", "--json"});
    ASSERT_TRUE(process.waitForReadyRead());
    folder.write("game.lonestar", older);
    process.write("\n\n");
    process.closeWriteChannel();
    process.waitForFinished();

    const auto lines = Finished{.output = process.readAllStandardOutput().toStdString()}.lines();
    EXPECT_THAT(lines.at(1)["log"].dump(), HasSubstr("game (kept).lonestar"));
    EXPECT_EQ(lines.at(2)["save"], "game (kept).lonestar");
    EXPECT_TRUE(contentsOf(folder / "game.lonestar") == older);
    EXPECT_EQ(readSavedGame(folder / "game (kept).lonestar").bookmark().click, 7);
}

TEST_F(Commands, WritesADeletedSaveAgainHoweverItIsToldToStop) {
    needOpenFilesToMove();
    const std::vector<void (QProcess::*)()> stops{&QProcess::closeWriteChannel, &QProcess::terminate};
    run({"play", "intruders", "--seed", "1", "--save", "game"}, "\n\n");
    for (const auto stop : stops) {
        QProcess process;
        start(process, {"play", "game", "--json"});
        ASSERT_TRUE(process.waitForReadyRead());
        std::filesystem::remove(folder / "game");
        (process.*stop)();
        ASSERT_TRUE(process.waitForFinished());
        EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("moved or deleted"));
        EXPECT_EQ(readSavedGame(folder / "game").bookmark().click, 2);
    }
}

TEST_F(Commands, ReplacesNoScenarioOrSaveUnasked) {
    folder.write("map.uvtt", R"({"resolution": {"map_size": {"x": 10, "y": 8}, "map_origin": {"x": 0, "y": 0}},
                                 "line_of_sight": [[{"x": 2, "y": 1}, {"x": 2, "y": 6}]]})");
    const std::string typed = "# mine\n[[side]]\nname = 'Law'\n";
    folder.write("town.toml", typed);
    run({"play", "intruders", "--save", "game.md"}, "\n");
    const std::string game = contentsOf(folder / "game.md");

    EXPECT_THAT(run({"import-map", "map.uvtt", "--output", "town.toml"}).errors, HasSubstr("--replace"));
    EXPECT_EQ(contentsOf(folder / "town.toml"), typed);
    EXPECT_THAT(run({"import-map", "map.uvtt", "--output", "game.md", "--replace"}).errors, HasSubstr("saved game"));
    EXPECT_THAT(run({"report", "game.md", "--output", "game.md"}).errors, HasSubstr("saved game"));
    EXPECT_TRUE(contentsOf(folder / "game.md") == game);

    EXPECT_EQ(run({"import-map", "map.uvtt", "--output", "town.toml", "--replace"}).errors, "");
    EXPECT_EQ(readScenarioFile(folder / "town.toml").table.size, (Point{10, 8}));
}

TEST_F(Commands, AKillLosesNoAcknowledgedAnswer) {
    Game expected(endlessSetup(3), 9);
    SaveFile::create(folder / "game", expected);
    RandomPlayer chance(4);
    for (int kills = sizeFromEnvironment("LONESTAR_KILLS", 25); kills > 0 && !HasFailure(); --kills) {
        QProcess process;
        start(process, {"play", "game", "--json"});
        process.write(QByteArray(40, '\n'));
        ASSERT_TRUE(process.waitForReadyRead()) << process.readAllStandardError().toStdString();
        QThread::usleep(chance.below(20000));
        process.kill();
        process.waitForFinished();

        const auto acknowledged = expected.bookmark().click + process.readAllStandardOutput().count('\n') - 1;
        const Game reopened = SaveFile::open(folder / "game")->load();
        EXPECT_GE(reopened.bookmark().click, acknowledged);
        while (expected.bookmark().click < reopened.bookmark().click) expected.answer(expected.question()->preset);
        EXPECT_EQ(differenceBetween(reopened, expected), "");
    }
}

}  // namespace
}  // namespace lonestar::test

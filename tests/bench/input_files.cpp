#include "tests/bench/input_files.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>

#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/storage/vtt_import.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/towns.h"

namespace lonestar::test {
namespace {

const ScratchFolder& inputs() {
    static const ScratchFolder folder;
    return folder;
}

Scenario townFight(int figures, int pieces) { return gangFight(figures, randomTown(pieces, 1881)); }

std::string townOver(const std::function<void(Scenario&)>& exceed) {
    Scenario scenario = townFight(maxFigures, maxTerrainPieces);
    exceed(scenario);
    return writeScenario(scenario);
}

std::string paddedScenario(std::size_t bytes) {
    std::string text = writeScenario(townFight(maxFigures, maxTerrainPieces));
    text.resize(bytes, '#');
    return text;
}

std::string saveOf(Game game, int steps) {
    while (game.question() && game.bookmark().openStep < steps) game.answer(keenAnswer(game));
    const ScratchFolder folder;
    SaveFile::create(folder / "game", game);
    return contentsOf(folder / "game");
}

/// Its picture is noise, which takes about four bytes of the file for each pixel.
std::string vttMap(int walls, int pixelsASide) {
    QImage noise(pixelsASide, pixelsASide, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
    QBuffer png;
    noise.save(&png, "png", 85);
    nlohmann::json map{{"resolution", {{"map_origin", {{"x", 0}, {"y", 0}}}, {"map_size", {{"x", 100}, {"y", 100}}}}},
                       {"image", png.data().toBase64().toStdString()}};
    for (int wall = 0; wall < walls; ++wall) {
        const int x = wall % 49 * 2 + 1;
        const int y = wall / 49 * 2 + 1;
        map["line_of_sight"].push_back({{{"x", x}, {"y", y}}, {{"x", x + 1}, {"y", y}}, {{"x", x + 1}, {"y", y + 1}}});
    }
    return map.dump();
}

const std::map<QString, std::function<std::string()>> recipes{
    {"usual.toml", [] { return writeScenario(townFight(24, 25)); }},
    {"tenfold.toml", [] { return writeScenario(townFight(240, 250)); }},
    {"limits.toml", [] { return paddedScenario(maxScenarioBytes); }},
    {"over-bytes.toml", [] { return paddedScenario(maxScenarioBytes + 1); }},
    {"over-figures.toml",
     [] { return townOver([](Scenario& town) { town.sides[1].figures.push_back({"One more"}); }); }},
    {"over-pieces.toml", [] { return townOver([](Scenario& town) { town.terrain.push_back(town.terrain.front()); }); }},
    {"over-table.toml", [] { return townOver([](Scenario& town) { town.table.size.x = maxTableInches + 0.5; }); }},
    {"usual.lonestar", [] { return saveOf(Game(setupFor(townFight(24, 25)), 1, OwnDice::None, true), 200); }},
    {"tenfold.lonestar", [] { return saveOf(Game(setupFor(townFight(240, 250)), 1, OwnDice::None, true), 2000); }},
    {"2000-steps.lonestar", [] { return saveOf(Game(endlessSetup(12), 1), 2000); }},
    {"20000-steps.lonestar", [] { return saveOf(Game(endlessSetup(12), 1), 20000); }},
    {"usual.dd2vtt", [] { return vttMap(100, 900); }},
    {"tenfold.dd2vtt", [] { return vttMap(1000, 2850); }},
    {"limits.dd2vtt", [] { return vttMap(maxTerrainPieces, 7200); }},
    {"over-pieces.dd2vtt", [] { return vttMap(maxTerrainPieces + 1, 7200); }},
    {"over-bytes.dd2vtt", [] { return std::string(maxMapFileBytes + 1, ' '); }}};

}  // namespace

QString inputFolder() { return QString::fromStdString((inputs() / ".").string()); }

void prepareInput(const QString& name) {
    const auto recipe = recipes.find(name);
    if (recipe == recipes.end() || std::filesystem::exists(inputs() / name.toStdString())) return;
    inputs().write(name.toStdString(), recipe->second());
}

}  // namespace lonestar::test

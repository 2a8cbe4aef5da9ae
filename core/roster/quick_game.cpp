#include "core/roster/quick_game.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "core/roster/edits.h"
#include "core/roster/kits.h"
#include "core/roster/names.h"
#include "core/roster/scatter.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

void enlist(Scenario& scenario, SideId side, int count, const std::vector<std::string>& classes,
            const Catalogue& catalogue, Hat& hat) {
    for (int index = 0; index < count; ++index) {
        const bool leader = index == 0 || classes.size() == 1;
        const int listed = findItem(catalogue.classes, classes[leader ? 0 : 1 + hat.below(classes.size() - 1)]);
        const int figureClass = listed == none ? catalogue.usualClass : listed;
        FigureEntry figure = recruit(catalogue, figureClass, freshName(scenario, catalogue.classes[figureClass], hat));
        if (scenario.sides[side].control != Control::Human) figure.weapons = hat.pick(kitsFor(catalogue, figureClass));
        addFigures(scenario, side, {std::move(figure)});
    }
}

/// The player's figures as one side, free of the old scenario's plot.
SideEntry posseIn(const Scenario& current, const Setting& setting) {
    SideEntry posse{.name = setting.player.side, .control = Control::Human};
    for (const Berth berth : berthsOf(current)) {
        if (controlOf(current, berth) != Control::Human) continue;
        if (posse.figures.empty()) {
            posse.name = current.sides[berth.side].name;
            posse.colour = current.sides[berth.side].colour;
        }
        posse.figures.push_back(withoutPlot(figureAt(current, berth)));
    }
    return posse;
}

}  // namespace

Scenario quickGame(const Scenario& current, const Catalogue& catalogue, std::uint64_t seed) {
    Hat hat(seed);
    const Setting& setting = settingOf(catalogue.classes[catalogue.usualClass]);
    const Plot& plot = hat.pick(setting.plots);
    Scenario game{.rules = current.rules, .table = current.table, .terrain = current.terrain, .house = current.house};
    if (game.terrain.empty() && !game.table.picture) game.terrain = scatterTerrain(game.table.size, setting, hat);
    const SideId posse = addSide(game, posseIn(current, setting));
    if (game.sides[posse].figures.empty()) enlist(game, posse, 3, plot.player, catalogue, hat);

    const int players = static_cast<int>(game.sides[posse].figures.size());
    const int opponents = std::clamp(players + 1, 1, std::max(1, maxFigures - players));
    const SideId gang = addSide(game, {.name = setting.enemy.side});
    if (ruleSetNamed(game.rules).usesLoneStar) {
        game.sides[gang].wits = Wits::Seasoned;
        game.sides[gang].morale = true;
    }
    enlist(game, gang, opponents, plot.enemy, catalogue, hat);

    const std::string leader = game.sides[gang].figures.front().name;
    const std::string place = drawName(setting.placeNames, hat);
    const auto filled = [&](std::string text) {
        boost::replace_all(text, "{leader}", leader);
        boost::replace_all(text, "{surname}", leader.substr(leader.rfind(' ') + 1));
        boost::replace_all(text, "{place}", place);
        return text;
    };
    if (findSide(game, filled(plot.gang)) == none) renameSide(game, gang, filled(plot.gang));
    game.title = filled(plot.title);
    game.briefing = filled(plot.briefing);

    // 7.1 and 7.2: a dozen figures in all is plenty, and four bystanders are enough.
    const int bystanders = std::min(std::clamp(11 - players - opponents, 2, 4), maxFigures - players - opponents);
    if (!plot.bystanders.empty() && bystanders > 0) {
        const SideId town = addSide(game, {.name = setting.bystanders.side, .control = Control::Npc});
        enlist(game, town, bystanders, plot.bystanders, catalogue, hat);
    }
    return game;
}

}  // namespace lonestar

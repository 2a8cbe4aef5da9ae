#include "core/roster/quick_game.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "core/roster/edits.h"
#include "core/roster/kits.h"
#include "core/roster/names.h"
#include "core/roster/scatter.h"

namespace lonestar {
namespace {

/// In the texts, {leader}, {surname} and {place} are filled in.
struct Plot {
    std::string gang;
    std::string title;
    std::string briefing;
    std::vector<std::string> classes;  ///< The leader's, then those that the others are drawn from.
    std::vector<std::string> posse;    ///< Likewise, for a player who has brought no figures.
    std::vector<std::string> bystanders;
};

std::vector<Plot> plotsFor(const Catalogue& catalogue) {
    const std::vector<std::string> law{"lawmen", "lawmen", "cowboys", "cowboys"};
    const std::vector<std::string> town{"townsmen", "townsmen", "townsmen", "cowboys"};
    std::vector<Plot> plots{
        {"The {surname} Gang",
         "Showdown at {place}",
         "{leader} has ridden into {place} to empty the bank, and has brought friends. Somebody has to meet them.",
         {"outlaws", "outlaws", "cowboys"},
         law,
         town},
        {"The {surname} Outfit",
         "Rustlers at {place}",
         "Two hundred head are missing, and the tracks end at {place}. {leader} says that they were strays.",
         {"outlaws", "cowboys", "cowboys", "outlaws"},
         law,
         town},
        {"{surname}'s Hired Guns",
         "A Price at {place}",
         "Someone has put money on your heads. {leader} has come to {place} to collect it.",
         {"heroes", "outlaws", "cowboys"},
         law,
         town},
        {"{surname}'s Regulators",
         "Bad Law at {place}",
         "{leader} wears the badge in {place}, and sells it by the day. You have declined to pay.",
         {"lawmen", "lawmen", "cowboys"},
         {"outlaws", "outlaws", "cowboys"},
         town},
        {"{surname}'s Raiders",
         "Raid on {place}",
         "{leader} has led a band across the dead sea to {place}. Your patrol is all that stands in the way.",
         {"green-men"},
         {"red-men"},
         {}},
        {"{surname}'s Guard",
         "Swords at {place}",
         "{leader} holds {place} and its water, and will share neither.",
         {"red-men"},
         {"red-men"},
         {}},
        {"{surname}'s Patrol",
         "Skirmish at {place}",
         "A patrol under {leader} has reached {place} as you did. Only one of you can stay.",
         {"officer", "soldier", "soldier", "grenadier", "light"},
         {"officer", "soldier", "light"},
         {}},
    };
    std::erase_if(plots, [&](const Plot& plot) { return findClass(catalogue, {.class_ = plot.classes[0]}) == none; });
    if (plots.empty()) {
        const std::vector<std::string> usual{catalogue.classes[catalogue.usualClass].id};
        plots.push_back(
            {"{surname}'s Band", "A Fight at {place}", "{leader} bars your way at {place}.", usual, usual, {}});
    }
    return plots;
}

void enlist(Scenario& scenario, SideId side, int count, const std::vector<std::string>& classes,
            const Catalogue& catalogue, Hat& hat) {
    const auto reachOf = [&](const std::vector<std::string>& kit) {
        const std::vector<double>& ranges = catalogue.weapons[catalogue.weaponNamed(kit.front())].ranges;
        return ranges.empty() ? 0 : ranges.back();
    };
    for (int index = 0; index < count; ++index) {
        const bool leader = index == 0 || classes.size() == 1;
        const int figureClass = catalogue.classNamed(classes[leader ? 0 : 1 + hat.below(classes.size() - 1)]);
        FigureEntry figure = recruit(catalogue, figureClass, freshName(scenario, catalogue.classes[figureClass], hat));
        const Control control = scenario.sides[side].control;
        const std::vector<std::vector<std::string>> kits = kitsFor(catalogue, figureClass);
        if (control != Control::Human) figure.weapons = hat.pick(kits);
        // Outranged, a gang is shot down as it closes, and only a horde would even that up.
        if (control == Control::Acc && hat.below(5) > 0) figure.weapons = std::ranges::max(kits, {}, reachOf);
        addFigures(scenario, side, {std::move(figure)});
    }
}

/// The player's figures as one side, free of the old scenario's plot.
SideEntry posseIn(const Scenario& current) {
    SideEntry posse{.name = "Posse", .control = Control::Human};
    for (const Seat seat : seatsOf(current)) {
        if (controlOf(current, seat) != Control::Human) continue;
        if (posse.figures.empty()) {
            posse.name = current.sides[seat.side].name;
            posse.colour = current.sides[seat.side].colour;
        }
        posse.figures.push_back(withoutPlot(figureAt(current, seat)));
    }
    return posse;
}

}  // namespace

Scenario quickGame(const Scenario& current, const Catalogue& catalogue, std::uint64_t seed) {
    Hat hat(seed);
    const Plot plot = hat.pick(plotsFor(catalogue));
    Scenario game{.rules = current.rules, .table = current.table, .terrain = current.terrain, .house = current.house};
    if (game.terrain.empty() && !game.table.picture)
        game.terrain = scatterTerrain(game.table.size, !plot.bystanders.empty(), hat);
    const SideId posse = addSide(game, posseIn(current));
    if (game.sides[posse].figures.empty()) enlist(game, posse, 3, plot.posse, catalogue, hat);

    const int players = static_cast<int>(game.sides[posse].figures.size());
    const int opponents = std::clamp(players + 1 + hat.below(2), 1, std::max(1, maxFigures - players));
    const SideId gang = addSide(game, {.name = "Gang"});
    enlist(game, gang, opponents, plot.classes, catalogue, hat);

    const std::string leader = game.sides[gang].figures.front().name;
    const std::string place = placeName(catalogue.classes[catalogue.classNamed(plot.classes.front())], hat);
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
        const SideId town = addSide(game, {.name = "Townsfolk", .control = Control::Npc});
        enlist(game, town, bystanders, plot.bystanders, catalogue, hat);
    }
    return game;
}

}  // namespace lonestar

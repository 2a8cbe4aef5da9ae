#include "app/cli/game_json.h"

#include <nlohmann/json.hpp>

#include "app/cli/game_text.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "core/grammar/answer_text.h"
#include "core/model/keyword.h"
#include "core/model/playing_card.h"
#include "core/rules/deployment_step.h"
#include "core/rules/nerve/plight.h"
#include "core/rules/start_zones.h"
#include "core/view/fog.h"

namespace lonestar::cli {
namespace {

using nlohmann::ordered_json;

ordered_json pointJson(Point at) { return {State::rounded(at.x), State::rounded(at.y)}; }

ordered_json figureJson(const Setup& setup, const State& state, FigureId id) {
    const Profile& profile = setup[id];
    const FigureState& figure = state[id];
    ordered_json wounds = ordered_json::object();
    for (std::size_t area = 0; area < setup.catalogue.areas.size(); ++area) {
        wounds[setup.catalogue.areas[area].id] = figure.wounds.at(area);
    }
    ordered_json weapons = ordered_json::array();
    for (int slot = 0; slot < std::ssize(profile.weapons); ++slot) {
        const Weapon& weapon = profile.weapons[slot];
        const Ammo& ammo = figure.ammo.at(slot);
        const auto rounds = [&](int count) { return weapon.concealed() ? ordered_json() : ordered_json(count); };
        weapons.push_back({{"name", weapon.name},
                           {"loaded", rounds(ammo.loaded)},
                           {"spare", rounds(ammo.spare)},
                           {"kind", setup.weaponKind(id, slot).id}});
    }
    return {{"id", profile.id},
            {"name", profile.name},
            {"side", setup.sides[figure.side].name},
            {"control", keywordOf(figure.control)},
            {"status", figure.unseen ? "unseen" : keywordOf(figure.status)},
            {"acted", figure.acted},
            {"wounds", std::move(wounds)},
            {"weapons", std::move(weapons)},
            {"label", profile.label},
            {"class", setup.catalogue.classes[profile.figureClass].id},
            {"card", PlayingCard{figure.card}.text()},
            {"attitude", keywordOf(figure.attitude)},
            {"cover", keywordOf(figure.cover)},
            {"down", figure.down},
            {"mounted", figure.mounted},
            {"leader", nerve::isLeader(setup, state, id)},
            {"running", figure.runaway()},
            {"at", figure.unseen ? ordered_json() : pointJson(figure.at)}};
}

ordered_json zoneJson(const StartZone& zone, const Setup& setup) {
    ordered_json json{{"within", zone.reach}};
    if (zone.edge) json["edge"] = keywordOf(*zone.edge);
    if (!zone.edge) json["at"] = pointJson(setup.places[zone.place].at);
    for (const FigureId id : zone.figures) json["figures"].push_back(setup[id].id);
    return json;
}

ordered_json optionJson(const Option& option, const Question& question, const Setup& setup) {
    ordered_json json{{"verb", option.verb},
                      {"label", textFor(question, option, setup, playersUnits()).label.toStdString()},
                      {"usage", usageOf(option, question, setup)}};
    if (option.weapon != none) json["weapon"] = option.weapon + 1;
    if (option.cost > 0) json["cost"] = option.cost;
    for (const FigureId target : option.targets) json["targets"].push_back(setup[target].id);
    if (option.distance) json["distance"] = {option.leastDistance, option.mostDistance};
    if (option.most > 0) json["amount"] = {option.least, option.most};
    if (option.point) json["point"] = true;
    return json;
}

}  // namespace

ordered_json figuresJson(const Setup& setup, const State& state) {
    ordered_json figures = ordered_json::array();
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].status != Status::Removed) figures.push_back(figureJson(setup, state, id));
        if (state[id].hidden()) figures.back().update({{"hidden", true}, {"at", nullptr}});
    }
    return figures;
}

ordered_json ghostsJson(const Setup& setup, const State& state) {
    ordered_json ghosts = ordered_json::array();
    for (const Ghost& ghost : ghostsIn(state)) {
        ghosts.push_back({{"figure", ghost.figure == nobody ? ordered_json() : ordered_json(setup[ghost.figure].id)},
                          {"at", pointJson(ghost.at)},
                          {"round", ghost.round}});
    }
    return ghosts;
}

ordered_json markersJson(const Setup& setup, const State& state) {
    ordered_json markers = ordered_json::array();
    for (const Marker& marker : state.markers) {
        markers.push_back(
            {{"number", marker.number}, {"side", setup.sides[marker.side].name}, {"at", pointJson(marker.at)}});
    }
    return markers;
}

ordered_json questionJson(const PlayerView& game) {
    if (!game.question()) return nullptr;
    const Question& question = *game.question();
    const Setup& setup = game.setup();
    ordered_json json{{"kind", question.kind},
                      {"text", promptFor(question, setup, game.state(), playersUnits()).title.toStdString()},
                      {"default", writeAnswer(question.preset, question, setup, game.state())},
                      {"figure", question.figure == nobody ? ordered_json() : ordered_json(setup[question.figure].id)}};
    if (question.points != none) json["points"] = question.points;
    for (const Option& option : question.options) json["options"].push_back(optionJson(option, question, setup));
    for (const QStringList& fact : GameText::facts(game)) {
        json["facts"].push_back({{"usage", fact.front().toStdString()}, {"text", fact.back().toStdString()}});
    }
    if (question.kind == asks::deploy) {
        for (const StartZone& zone : startZones(setup)) json["zones"].push_back(zoneJson(zone, setup));
    }
    if (game.interruptible() != nobody) json["interruptible"] = setup[game.interruptible()].id;
    return json;
}

std::string jsonLine(const ordered_json& json) {
    return json.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace lonestar::cli

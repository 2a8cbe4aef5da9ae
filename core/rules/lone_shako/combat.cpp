#include "core/rules/lone_shako/combat.h"

#include <algorithm>
#include <tuple>

#include "core/table/events.h"

namespace lonestar::lone_shako {
namespace {

Score meleeScore(const Tables& tables, const State& state, FigureId figure, FigureId opponent) {
    const int extraFoes = std::max(0, static_cast<int>(foesOf(state, figure).size()) - 1);
    return {.figure = figure,
            .combat = tables[figure].combat,
            .foes = extraFoes * tables.combat.extraFoe,
            .mounted = state[figure].mounted ? tables.combat.mounted : 0,
            .fallen = state[opponent].down ? tables.combat.againstFallen : 0,
            .special = state[figure].modifiers.melee};
}

Harmed askOwnBook(Table& table, const Attacked& attack) {
    const FigureId attacker = attack.figures.front();
    const Answer answer = table.ask([&] {
        Question question{
            .kind = asks::result, .figure = attacker, .other = attack.target, .preset = {keywordOf(Harm::Unharmed)}};
        for (const std::string& verb : keywordsOf<Harm>()) question.options.push_back({verb});
        for (const Harm harm : {Harm::Recoils, Harm::Falls, Harm::Out}) {
            if (attack.melee) question.options.push_back({"attacker-" + keywordOf(harm)});
        }
        return question;
    });
    const std::size_t dash = answer.verb.find('-');
    return {dash == std::string::npos ? attack.target : attacker,
            static_cast<Harm>(findKeyword(answer.verb.substr(dash + 1), keywordsOf<Harm>()))};
}

}  // namespace

Party foesOf(const State& state, FigureId figure) {
    if (state[figure].engaged == nobody) return {};
    return state.where(
        [&](FigureId other) { return state[other].engaged == figure || state[figure].engaged == other; });
}

FigureId meleeTarget(const Tables& tables, const State& state, FigureId figure) {
    return std::ranges::min(foesOf(state, figure), {}, [&](FigureId foe) {
        return std::tuple(!tables[foe].commanding, meleeScore(tables, state, foe, figure).total(), -tables[foe].points);
    });
}

Clashed modifiersOf(Table& table, const Tables& tables, const Attacked& attack) {
    const State& state = table.state;
    const FigureId attacker = attack.figures.front();
    if (attack.melee) {
        Clashed clash{meleeScore(tables, state, attacker, attack.target),
                      meleeScore(tables, state, attack.target, attacker)};
        clash.defender.pressed = attack.heavy ? tables.combat.power : 0;
        return clash;
    }
    const double oneRange = loadedGun(tables, state, attacker, attack.range)->range;
    const int extraRanges = static_cast<int>(attack.range > oneRange) + static_cast<int>(attack.range > 2 * oneRange);
    const bool covered = table.referee().sheltered(attack.target, attacker);
    return {{.figure = attacker,
             .combat = tables[attacker].combat,
             .range = extraRanges * tables.combat.eachRange,
             .cover = covered ? tables.combat.cover : 0,
             .special = state[attacker].modifiers.shooting},
            {.figure = attack.target,
             .combat = tables[attack.target].combat,
             .pressed = attack.heavy ? tables.combat.aim : 0,
             .volley = (static_cast<int>(attack.figures.size()) - 1) * tables.combat.extraFirer}};
}

Harmed resultOf(const State& state, const Clashed& clash, bool melee) {
    const int margin = clash.attacker.total() - clash.defender.total();
    if (margin == 0 || (margin < 0 && !melee)) return {clash.defender.figure, Harm::Unharmed};
    const Score& winner = margin > 0 ? clash.attacker : clash.defender;
    const Score& loser = margin > 0 ? clash.defender : clash.attacker;
    if (state[loser.figure].down || winner.total() >= 2 * loser.total()) return {loser.figure, Harm::Out};
    return {loser.figure, winner.die % 2 == 1 ? Harm::Recoils : Harm::Falls};
}

void suffer(Table& table, const Tables& tables, Harmed harmed, FigureId by, HarmSource source) {
    FigureState& loser = table.state[harmed.figure];
    if (!loser.active()) return;
    if (harmed.harm == Harm::Recoils) {
        disengage(table.state, harmed.figure);
        const Move back{.heading = Heading::Away, .inches = tables.distance.recoil, .other = by, .quiet = true};
        harmed.inches = table.move(harmed.figure, back).inches;
    }
    table.report(harmed);
    loser.asleep = false;
    if (harmed.harm == Harm::Falls) loser.down = true;
    if (harmed.harm == Harm::Out) {
        loser.wounds[0] = table.setup[harmed.figure].boxes[0];
        noteHarm(table, {harmed.figure, by, source, 1});
        table.putOut(harmed.figure, Status::Dead, by);
    }
}

void resolve(Table& table, const Tables& tables, const Attacked& attack) {
    State& state = table.state;
    const FigureId attacker = attack.figures.front();
    if (attack.melee) engage(state, attacker, attack.target);
    Clashed clash = modifiersOf(table, tables, attack);
    table.report(attack);
    const std::span firers(attack.figures.data(), attack.melee ? 0 : attack.figures.size());
    for (const FigureId firer : firers) {
        // Guns are listed longest first, so a firer's first loaded one is the one that reaches.
        const int slot = loadedGun(tables, state, firer)->slot;
        const Gun* begun = gunToReload(tables[firer], state[firer]);
        spendRound(state[firer].ammo[slot]);
        if (gunToReload(tables[firer], state[firer]) != begun) fields(state[firer]).reloadPaid = 0;
        showWeapon(table, firer, slot);
        noteFired(table, firer);
    }
    Harmed harmed;
    if (tables.ownBook && table.playerPresent()) {
        harmed = askOwnBook(table, attack);
    } else {
        clash.attacker.die = table.roll({"attack"}, attacker);
        clash.defender.die = table.roll({"defence", 6, attacker + 1}, attack.target);
        table.report(clash);
        harmed = resultOf(state, clash, attack.melee);
    }
    for (const FigureId firer : firers) {
        const int boxes = static_cast<int>(harmed.harm == Harm::Out && firer == attacker);
        table.report(ShotFired{firer, attack.target, harmed.harm != Harm::Unharmed, boxes});
    }
    suffer(table, tables, harmed, harmed.figure == attacker ? attack.target : attacker,
           attack.melee ? HarmSource::Melee : HarmSource::Shot);
}

std::vector<Chance> chancesOf(Table& table, const Tables& tables, const Attacked& attack) {
    const FigureId attacker = attack.figures.front();
    if (attack.melee) engage(table.state, attacker, attack.target);
    std::vector<Chance> chances;
    for (const FigureId figure : {attack.target, attacker}) {
        for (const Harm harm : {Harm::Recoils, Harm::Falls, Harm::Out}) {
            if (attack.melee || figure != attacker) chances.push_back({keywordOf(harm), figure});
        }
    }
    Clashed clash = modifiersOf(table, tables, attack);
    for (clash.attacker.die = 1; clash.attacker.die <= 6; ++clash.attacker.die) {
        for (clash.defender.die = 1; clash.defender.die <= 6; ++clash.defender.die) {
            const Harmed harmed = resultOf(table.state, clash, attack.melee);
            for (Chance& chance : chances) {
                if (chance.figure == harmed.figure && chance.of == keywordOf(harmed.harm)) chance.value += 1.0 / 36;
            }
        }
    }
    chances.insert(chances.begin(), {"hit", attack.target, chances[0].value + chances[1].value + chances[2].value});
    return chances;
}

}  // namespace lonestar::lone_shako

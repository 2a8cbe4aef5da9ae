#include "app/words/names.h"
#include "app/words/rules/lone_shako/words.h"
#include "app/words/toggles.h"
#include "core/rules/lone_shako/behaviour.h"
#include "core/rules/lone_shako/events.h"
#include "core/rules/lone_shako/tables.h"

// Lone Shako's questions, roster and sheet.
namespace lonestar::lone_shako {
namespace {

QString groupLetter(int number) { return number <= 26 ? QString(QChar('A' + number - 1)) : QString::number(number); }

/// Each click tries the next of the side's groups, then a new one, then none.
SheetToggle groupToggle(const State& state, FigureId figure) {
    const int own = fields(state[figure]).group;
    int highest = 0;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (other != figure && state[other].active() && state[other].side == state[figure].side) {
            highest = std::max(highest, fields(state[other]).group);
        }
    }
    const int next = own > highest ? 0 : own + 1;
    return {own == 0 ? Words::tr("Group") : Words::tr("Group %1").arg(groupLetter(own)),
            own != 0,
            {figure, "group", next},
            Words::tr("Models with the same letter act as one group. Each click tries the side’s next group, then a "
                      "new one, then none.")};
}

/// The questions about where a commanding model stands and goes.
Prompt commanderPrompt(const Question& question, const Setup& setup, const Units& units) {
    const QString name = labelOf(setup, question.figure);
    if (question.kind == asks::standBy)
        return {Words::tr("%1: which friend has the most others within Long?").arg(name), Words::tr("Continue"),
                Words::tr("Of several, choose the nearest."), Words::tr("best placed")};
    if (question.kind == asks::behind)
        return {Words::tr("Does %1 already stand right behind %2?").arg(name, labelOf(setup, question.other)),
                {},
                Words::tr("Their bases must touch."),
                Words::tr("already behind")};
    if (question.kind == asks::frontRank) {
        return {Words::tr("Is %1 in the front row, as %2 sees it?").arg(name, labelOf(setup, question.other)),
                {},
                Words::tr("Say no if the line between them crosses another base of the group."),
                Words::tr("in the front row")};
    }
    if (question.kind == asks::shelter) {
        return {Words::tr("%1: who is the nearest with room behind, away from %2?")
                    .arg(name, labelOf(setup, question.other)),
                Words::tr("Continue"), Words::tr("Say nobody if one move reaches no such spot."),
                Words::tr("shelters behind")};
    }
    if (question.kind == asks::freshGroup)
        return {Words::tr("%1: whom could the actions that are left reach?").arg(name),
                Words::tr("Continue"),
                {},
                Words::tr("within reach")};
    if (question.kind == asks::follow) {
        return {Words::tr("%1: who of the group has the most others within Short?").arg(name), Words::tr("Continue"),
                Words::tr("Of several, choose the nearest. Say nobody if that one is still in base contact."),
                Words::tr("follows")};
    }
    if (question.kind == asks::inCommand) {
        return {Words::tr("Is all of %1’s group within %2 of %3?")
                    .arg(labelOf(setup, question.other), units.distance(tablesOf(setup).distance.longWay), name),
                Words::tr("Continue"),
                {},
                Words::tr("group in command")};
    }
    if (question.kind == asks::orderReach) {
        return {Words::tr("Would %1 have all of %2’s group within %3 after going behind him?")
                    .arg(name, labelOf(setup, question.other), units.distance(tablesOf(setup).distance.longWay)),
                {},
                Words::tr("Moves that he can spare: %1.").arg(QString::fromStdString(question.subject)),
                Words::tr("can reach the group")};
    }
    return {};
}

}  // namespace

Prompt Words::prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const {
    if (question.subject == "morale" && question.kind == asks::proceed)
        return {tr("A side has lost its leader or half its force"), tr("Test morale")};
    if (question.figure == nobody) return {};
    const QString name = labelOf(setup, question.figure);
    if (question.kind == asks::activate) {
        return {question.subject == "group" ? tr("The group has its order: how many dice?")
                                            : tr("Your side: which model, and how many dice?"),
                {},
                tr("Two failures end your side’s turn.")};
    }
    if (question.kind == asks::friends) {
        return {tr("Who has two unengaged friends within %1?").arg(units.distance(tablesOf(setup).distance.shortWay)),
                tr("Continue"), tr("That changes the row that the Combat dice give."), tr("with friends at hand")};
    }
    if (question.kind == asks::orderFor) {
        return {tr("%1: which group is the nearest that can be given an order?").arg(name), tr("Continue"),
                tr("Measure to its farthest model, who must be within two moves and a Long. Men who are all alike also "
                   "need a volley: an enemy out of melee, whom enough of them see and have in range."),
                tr("order for")};
    }
    if (question.kind == asks::volley) {
        return {tr("Who besides %1 sees %2 and is within range?").arg(name, labelOf(setup, question.other)),
                tr("Continue"),
                tr("Only they can join a volley. Your guns reach three times their range, and automatic models fire "
                   "within two."),
                tr("can join the volley")};
    }
    if (question.kind == asks::volleyTarget) {
        return {tr("%1: who else, as near as %2, is a volley target?").arg(name, labelOf(setup, question.other)),
                tr("Continue"), tr("Say nobody unless enough of the group see him and have him within two ranges."),
                tr("other volley target")};
    }
    if (question.kind == asks::marksman) {
        return {tr("Is %1 in the open, in sight and within Medium of %2?").arg(name, labelOf(setup, question.other)),
                {},
                {},
                tr("exposed to %1").arg(labelOf(setup, question.other))};
    }
    if (question.kind == asks::touching)
        return {tr("Does %1’s base touch %2’s?").arg(name, labelOf(setup, question.other)),
                tr("Continue"),
                {},
                tr("touches %1").arg(labelOf(setup, question.other))};
    if (question.kind == asks::result) {
        return {tr("What does %1’s attack do to %2?").arg(name, labelOf(setup, question.other)),
                {},
                tr("Resolve it in your own book.")};
    }
    if (question.kind == asks::range && fields(state[question.figure]).group != 0 &&
        !tablesOf(setup)[question.figure].commanding) {
        return {tr("%1 of group %2: who is nearest, and how far?")
                    .arg(name, groupLetter(fields(state[question.figure]).group)),
                tr("Resolve ACC turn")};
    }
    return commanderPrompt(question, setup, units);
}

OptionText Words::option(const Question& question, const Option& option, const Setup& /*setup*/,
                         const Units& /*units*/) const {
    if (option.verb == verbs::activate) return {tr("Activate"), tr("Dice")};
    if (option.verb == verbs::done && question.kind == asks::activate) return {tr("End the turn")};
    return {wordFor(option.verb, {{"shoot", tr("Shoot")},
                                  {"aim", tr("Aimed shot")},
                                  {"volley", tr("Volley")},
                                  {"attack", tr("Attack")},
                                  {"power", tr("Power attack")},
                                  {"stand", tr("Stand up")},
                                  {"reload", tr("Reload")},
                                  {"order", tr("Group order")},
                                  {"unharmed", tr("No effect")},
                                  {"recoils", tr("Recoils")},
                                  {"falls", tr("Falls")},
                                  {"out", tr("Out")},
                                  {"attacker-recoils", tr("Attacker recoils")},
                                  {"attacker-falls", tr("Attacker falls")},
                                  {"attacker-out", tr("Attacker is out")}})};
}

QString Words::purpose(const std::string& purpose) const {
    return wordFor(purpose, {{"dice-counted", tr("for how many dice count")},
                             {"green", tr("for Quality: the green die")},
                             {"white", tr("for Quality: the white die")},
                             {"red", tr("for Quality: the red die")},
                             {"combat", tr("for the behaviour table, one of three")},
                             {"attack", tr("to attack")},
                             {"defence", tr("to defend")},
                             {"morale", tr("for morale, one of three")},
                             {"tie", tr("as a tied target")}});
}

QString Words::credit() const {
    return tr(
        "Lone Shako, from the battreps blog (2011), for Sergio Laliscia’s Song of Drums and Shakos; it builds on "
        "Dogui’s solo engine");
}

RosterLine Words::rosterLine(const Setup& setup, const State& state, FigureId figure) const {
    const Tables& tables = tablesOf(setup);
    const FigureState& self = state[figure];
    QStringList parts;
    if (self.active()) {
        if (self.down) parts << tr("fallen");
        if (self.engaged != nobody) parts << tr("in melee");
        if (fields(self).group != 0) parts << tr("group %1").arg(groupLetter(fields(self).group));
    } else if (self.status == Status::Dead) {
        parts << tr("out");
    }
    return {tr("Q%1").arg(modifiedQuality(tables, state, figure)), parts.join(" · ")};
}

QStringList Words::changes(const FigureState& before, const FigureState& after) const {
    const FigureFields& was = fields(before);
    const FigureFields& now = fields(after);
    QStringList changes;
    if (was.inZone != now.inZone) changes << (now.inZone ? tr("in a command zone") : tr("out of the command zone"));
    if (was.group != now.group)
        changes << (now.group == 0 ? tr("in no group") : tr("in group %1").arg(groupLetter(now.group)));
    return changes;
}

std::vector<TrackCell> Words::track(const Setup& setup, const State& state) const {
    const TableFields& walk = fields(state);
    if (!walk.walkTable) return {};
    const Behaviour behaviour = *walk.walkTable;
    const int row = walk.walkRow;
    std::vector<TrackCell> cells{{tr("Last row used"), tr("%1, %2C").arg(nameOf(behaviour)).arg(row)}};
    for (int left = diceCount; left > 0; --left) {
        const bool used = walk.walkColumns[left - 1];
        cells.push_back(
            {tr("%1Q left").arg(left), nameOf(tablesOf(setup).cell(behaviour, row, left).action), used, !used});
    }
    return cells;
}

QString Words::chance(const Chance& chance, const Setup& /*setup*/) const {
    return wordFor(chance.of, {{"turnover", tr("turnover")},
                               {"acts", tr("gets an action")},
                               {"hit", tr("hit")},
                               {"recoils", tr("recoils")},
                               {"falls", tr("falls")},
                               {"out", tr("out")}});
}

QStringList Words::advice(const Setup& setup) const {
    std::vector<int> points(setup.sides.size());
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        if (setup[id].stranger == nullptr) points[setup[id].entrySide] += tablesOf(setup)[id].points;
    }
    QStringList totals;
    for (std::size_t side = 0; side < points.size(); ++side) {
        totals << tr("%1 %2").arg(QString::fromStdString(setup.sides[side].name), QString::number(points[side]));
    }
    return {tr("Points: %1.").arg(totals.join(", "))};
}

SheetFacts Words::sheet(const Setup& setup, const State& state, FigureId figure, const Units& /*units*/) const {
    const Tables& tables = tablesOf(setup);
    const Model& model = tables[figure];
    const FigureState& self = state[figure];
    SheetFacts facts{.numbers = {{tr("Quality"), tr("%1+").arg(model.quality)},
                                 {tr("Combat"), QString::number(model.combat)},
                                 {tr("Points"), QString::number(model.points)}},
                     .woundRules = {tr("Beaten by an odd die: recoils. By an even die: falls."),
                                    tr("Doubled, or beaten while fallen: out.")},
                     .counters = {tr("Fallen"), tr("Unloaded"), tr("Acted"), tr("Cover")},
                     .cards = 0,
                     .art = "shako-soldier"};
    facts.toggles = {flagToggle(tr("Fallen"), tr("The model has been knocked down, and is out if it is beaten again."),
                                state, figure, "down"),
                     mountedToggle(state, figure)};
    if (!state.onMap) {
        for (const Cover cover : {Cover::Cover, Cover::Wall})
            facts.toggles.push_back(coverToggle(cover, state, figure));
        facts.toggles.push_back(woodsToggle(state, figure));
        if (self.control != Control::Human) facts.toggles.push_back(hemmedInToggle(state, figure));
        facts.toggles.push_back(flagToggle(tr("Command zone"),
                                           tr("The model is near enough to a leader, who improves its Quality by one."),
                                           state, figure, "in_zone"));
        facts.toggles.push_back(groupToggle(state, figure));
    }
    addStandingToggles(facts.toggles, setup, state, figure);
    facts.weaponNotes.resize(std::ssize(setup[figure].weapons));
    for (const Gun& gun : model.guns) facts.weaponNotes[gun.slot] = tr("reload %1").arg(gun.reload);
    if (self.control != Control::Human) facts.effects << tr("%1 table").arg(nameOf(behaviourOf(tables, state, figure)));
    if (fields(self).reloadPaid > 0) facts.effects << tr("%1 paid towards a reload").arg(fields(self).reloadPaid);
    return facts;
}

const Wording& wording() {
    static const Words words;
    return words;
}

}  // namespace lonestar::lone_shako

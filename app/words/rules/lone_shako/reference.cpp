#include "app/words/rules/lone_shako/words.h"
#include "app/words/units.h"
#include "core/rules/lone_shako/tables.h"

namespace lonestar::lone_shako {
namespace {

const QString article = "Lone Shako";

ReferenceTopic behaviourTopic(const Setup& setup, Behaviour behaviour) {
    ReferenceTopic topic{
        QString::fromStdString("table-" + keywordOf(behaviour)),
        Words::tr("%1 table").arg(Words::nameOf(behaviour)),
        article,
        {Words::tr(
            "The action in brackets is for when the first cannot be done. Those marked * are ours, not the author’s.")},
        {{Words::tr("Combat"), "3Q", "2Q", "1Q"}},
        true};
    const auto marked = [&](Action action, const std::string& path) {
        const RuleCell& cell = *setup.data->find(path);
        return Words::nameOf(action) + (cell.ours && !cell.overridden ? "*" : "");
    };
    for (int row = diceCount; row >= 0; --row) {
        QStringList cells{QString("%1C").arg(row)};
        for (int left = diceCount; left > 0; --left) {
            const Cell& cell = tablesOf(setup).cell(behaviour, row, left);
            const std::string path = cellPath(behaviour, row, left);
            cells << QString("%1 (%2)").arg(marked(cell.action, path + ".action"),
                                            marked(cell.otherwise, path + ".otherwise"));
        }
        topic.table.push_back(cells);
    }
    return topic;
}

ReferenceTopic activationTopic(const Tables& tables) {
    ReferenceTopic topic{
        "activation",
        Words::tr("Quality dice"),
        article,
        {Words::tr(
             "A d4 says how many of the green, white and red dice count. Each at or above the Quality is an action; a "
             "1 always fails and a 6 always succeeds. Two failures end the side’s turn, after any action is used."),
         Words::tr("A marksman uses the row above, and a Q2 marksman and the side’s last model always use all three. "
                   "Our ruling: Q5 and worse use the Q4 row.")},
        {{Words::tr("d4"), "1", "2", "3", "4"}},
        true};
    for (const auto& counts : tables.diceCounted) {
        QStringList row{QString("Q%1").arg(topic.table.size() + 1)};
        for (const int count : counts) row << QString::number(count);
        topic.table.push_back(row);
    }
    return topic;
}

ReferenceTopic standInTopic(const Tables& tables, const Units& units) {
    const auto& combat = tables.combat;
    return {
        "stand-in",
        Words::tr("Combat and morale"),
        Words::tr("Our stand-in"),
        {Words::tr("This only approximates Song of Drums and Shakos. Short is %1, Medium %2 and Long %3. Foot move "
                   "Medium and horse Long; a leader improves Quality by one within Long. Moving, attacking, shooting "
                   "and standing cost one action, a power attack %4 and an aimed shot %5. One attack an activation.")
             .arg(units.distance(tables.distance.shortWay), units.distance(tables.distance.medium),
                  units.distance(tables.distance.longWay), QString::number(tables.cost.power),
                  QString::number(tables.cost.aim)),
         Words::tr("Each rolls a d6 and adds Combat. The loser recoils if the winner’s die is odd and falls if it is "
                   "even; doubled, or already fallen, he is out. A shooter risks nothing."),
         Words::tr("When a side loses a leader or half its force, each model rolls three Quality dice and flees one "
                   "move for each failure. Three failures remove him.")},
        {{Words::tr("When"), Words::tr("Modifier")},
         {Words::tr("Each extra foe"), signedNumber(combat.extraFoe)},
         {Words::tr("Mounted, in melee"), signedNumber(combat.mounted)},
         {Words::tr("Against the fallen, in melee"), signedNumber(combat.againstFallen)},
         {Words::tr("Second range, and again the third"), signedNumber(combat.eachRange)},
         {Words::tr("Target in cover"), signedNumber(combat.cover)},
         {Words::tr("Defending against a power attack"), signedNumber(combat.power)},
         {Words::tr("Target of an aimed shot"), signedNumber(combat.aim)},
         {Words::tr("Target of a volley, each extra firer"), signedNumber(combat.extraFirer)}},
        true};
}

}  // namespace

std::vector<ReferenceTopic> Words::reference(const Setup& setup, const Units& units) const {
    const Tables& tables = tablesOf(setup);
    ReferenceTopic order{"activation-order",
                         tr("Order of activation"),
                         article,
                         {tr("It goes by modified Quality, and is worked out again after each activation. Chance "
                             "decides between equals.")},
                         {{tr("Step"), tr("Models")}},
                         true};
    for (int rank = 1; !rankName(rank).isEmpty(); ++rank)
        order.table.push_back({QString::number(rank), capitalised(rankName(rank))});
    return {order,
            activationTopic(tables),
            {"combat-dice",
             tr("Combat dice"),
             article,
             {tr("Three d6 pick the row: each at or below the Combat value is a success, a 1 always and a 6 never. Add "
                 "1 if mounted, 1 with two unengaged friends within Short, 1 for a marksman, and 1 for Strong with "
                 "Fear or either with a lance or pike. Take 1 from a commanding model, and 2 from a standard bearer. "
                 "The actions left pick the column."),
              tr("Strong, Fear, Poor shot, mounted lancers and pikemen use the Melee table. Light, Marksman and Weak "
                 "infantry use the Light infantry table while they have ammunition. The rest use the Line table."),
              tr("A fallen model first stands. One in melee fights, with power if it can: a commanding model first, "
                 "then the lowest modified Combat, then the most points.")},
             {},
             true},
            behaviourTopic(setup, Behaviour::Melee),
            behaviourTopic(setup, Behaviour::Light),
            behaviourTopic(setup, Behaviour::Line),
            {"actions",
             tr("What the actions mean"),
             article,
             {},
             {{tr("Action"), tr("Meaning")},
              {nameOf(Action::Charge),
               tr("One move at the nearest unengaged enemy, then attack. With none within two Long, Join combat.")},
              {nameOf(Action::ChargeInfantry),
               tr("The same, but only at foot in the open who is neither higher nor better armed.")},
              {nameOf(Action::JoinCombat), tr("One move towards the nearest melee; with none, Move.")},
              {tr("Shoot, Aim shot, Reload"), tr("At the nearest enemy. One in the open within Medium of an enemy "
                                                 "marksman charges him instead, unless a marksman himself.")},
              {nameOf(Action::Move),
               tr("Towards an enemy in the open, a skirmishing group, a command zone or the nearest friend.")}},
             true},
            {"groups",
             tr("Groups and commanders"),
             article,
             {tr("Identical models closer than Short and in sight of each other are a skirmishing group. They share "
                 "one roll of Quality and Combat dice, and each acts for itself. After a turnover only its carrier "
                 "uses a lone success."),
              tr("An officer orders any mixed group that he can; to a skirmishing group he orders only a volley. A "
                 "volley needs %1 loaded models, one more for each marksman, and a target.")
                  .arg(tables.group.volley),
              tr("A commanding model in a group rolls no Combat dice. He moves when most of it moves, keeps behind it, "
                 "and leaves only for a group that has yet to act.")},
             {},
             true},
            {"targets",
             tr("Choosing a target"),
             tr("Our rulings"),
             {tr("The enemy is the nearest one in sight who is not in melee. Between those equally near, the highest "
                 "d6 decides, as in Lone Star. Automatic models fire only within %1 ranges, and after %2 rounds "
                 "without a loss the idle charge, except for commanding models, who go only with their men.")
                  .arg(tables.patience.ranges)
                  .arg(tables.patience.rounds)}},
            standInTopic(tables, units)};
}

}  // namespace lonestar::lone_shako

#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/units.h"

namespace lonestar::bullets_and_boots {
namespace {

const QString book = "Bullets and Boots";

ReferenceTopic hitTopic(const Setup& setup, const HarmTables& tables) {
    ReferenceTopic topic{"hit-table",
                         Words::tr("The hit table"),
                         book,
                         {Words::tr("Modifiers change the boxes, never the die. A miss is no boxes to the area named, "
                                    "so +1 makes it a wound.")},
                         {{Words::tr("d20"), Words::tr("Result"), Words::tr("d20"), Words::tr("Result")}},
                         true};
    const auto cells = [&](std::size_t row) {
        const HitRow& hit = tables.hits[row];
        const QString area = Words::areaName(setup, hit.area);
        return QStringList{QString::number(row + 1), hit.boxes == 0
                                                         ? Words::tr("Miss (%1)").arg(area)
                                                         : capitalised(area) + ' ' + QString::number(hit.boxes)};
    };
    const std::size_t half = tables.hits.size() / 2;
    for (std::size_t row = 0; row < half; ++row) topic.table.push_back(cells(row) + cells(row + half));
    return topic;
}

ReferenceTopic actionsTopic(const Tables& tables, const Units& units) {
    const auto row = [](const QString& act, int cost) { return QStringList{act, QString::number(cost)}; };
    return {
        "actions",
        Words::tr("Action points"),
        book,
        {Words::tr(
             "Roll a d20, add the figure’s modifier and divide by %1, rounding down: never fewer than %2 or more "
             "than %3. Then take off any for wounds. Our rulings: the class modifiers, the costs of resting and "
             "menacing, and that a part-paid reload, change of stance, arrow or grenade carries into the next turn.")
             .arg(tables.actions.divisor)
             .arg(tables.actions.least)
             .arg(tables.actions.most)},
        {{Words::tr("Act"), Words::tr("AP")},
         row(Words::tr("Move %1 (down %2, mounted %3)")
                 .arg(units.distance(tables.move.foot), units.distance(tables.move.down),
                      units.distance(tables.move.horse)),
             1),
         row(Words::tr("Rest after moving"), tables.cost.rest),
         row(Words::tr("Shoot (a last single point will do)"), tables.cost.shoot),
         row(Words::tr("Shoot an arrow"), tables.cost.arrow),
         row(Words::tr("Throw a knife, %1 to %2")
                 .arg(units.number(tables.reach.knifeLeast), units.distance(tables.reach.knifeMost)),
             tables.cost.throwKnife),
         row(Words::tr("Throw a grenade"), tables.cost.grenade),
         row(Words::tr("Start a melee"), tables.cost.melee),
         row(Words::tr("Reload"), tables.cost.reload),
         row(Words::tr("Reload slowly"), tables.cost.slowReload),
         row(Words::tr("Stand up or go down"), tables.cost.stance),
         row(Words::tr("Mount"), tables.cost.mount),
         row(Words::tr("Dismount"), tables.cost.dismount),
         row(Words::tr("Menace a bystander"), tables.cost.menace)},
        true};
}

ReferenceTopic modifiersTopic(const Tables& tables, const Units& units) {
    ReferenceTopic topic{
        "modifiers",
        Words::tr("Shooting modifiers"),
        book,
        {Words::tr("Declare all of a turn’s shots before rolling any. Point blank is %1, for firearms. Moving affects "
                   "only the first shot after it. A wall also stops hits to the legs. Nobody shoots into a melee.")
             .arg(units.distance(tables.reach.pointBlank))},
        {{Words::tr("When"), Words::tr("Boxes")}},
        true};
    for (int index = 0; index <= static_cast<int>(Factor::TargetMounted); ++index) {
        topic.table.push_back(
            {capitalised(Words::factorName(static_cast<Factor>(index))), signedNumber(tables.shot[index])});
    }
    return topic;
}

ReferenceTopic weaponsTopic(const Setup& setup, const Units& units) {
    ReferenceTopic topic{"weapons",
                         Words::tr("Weapons"),
                         book,
                         {Words::tr("Each range is the far end of its band. A shotgun or machine pistol adds +1 and "
                                    "rolls for each of its targets. Our rulings: changing weapon is free, and the "
                                    "loads of the musket, derringer, bow, machine pistol and grenades.")},
                         {{Words::tr("Weapon"), Words::tr("Short / medium / long"), Words::tr("Load + spare")}},
                         true};
    for (const WeaponKind& kind : setup.catalogue.weapons) {
        if (kind.ranges.empty()) continue;
        QStringList ranges;
        for (const double range : kind.ranges) ranges << units.number(range);
        topic.table.push_back(
            {QString::fromStdString(kind.name), ranges.join(" / ") + units.suffix(),
             kind.spare > 0 ? QString("%1 + %2").arg(kind.load).arg(kind.spare) : QString::number(kind.load)});
    }
    return topic;
}

ReferenceTopic classesTopic(const Setup& setup, const Tables& tables) {
    ReferenceTopic topic{
        "classes",
        Words::tr("Classes"),
        Words::tr("Our rulings"),
        {Words::tr(
             "Lone Star 2.2 says who excels at what, and that heroes take no penalty for moving. The numbers are ours. "
             "A good shot cancels one point of a net penalty, but never the NPC table’s. Heavier damage adds %1 to a "
             "roll that wounds. A good rider offsets the penalty from the saddle. A warrior or a strong figure has "
             "the melee bonus whatever its class.")
             .arg(signedNumber(tables.heavier))},
        {{Words::tr("Class"), Words::tr("Actions"), Words::tr("Shooting"), Words::tr("Melee")}},
        true};
    for (const CatalogueItem& each : setup.catalogue.classes) {
        const std::string path = "class." + each.id + ".";
        const auto number = [&](const char* key) {
            return static_cast<int>(std::get<double>(setup.data->find(path + key)->value));
        };
        QStringList shooting;
        if (number("shooting") != 0) shooting << signedNumber(number("shooting"));
        const std::string steady = fold(setup.data->text(path + "steady"));
        if (steady != "none") shooting << (steady == "bow" ? Words::tr("good with a bow") : Words::tr("good shot"));
        if (setup.data->flag(path + "cool")) shooting << Words::tr("ignores moving");
        const std::string heavy = fold(setup.data->text(path + "heavy"));
        if (heavy != "none")
            shooting << (heavy == "shots" ? Words::tr("heavier") : Words::tr("heavier bows and blades"));
        if (number("riding") > 0) shooting << Words::tr("good rider");
        const bool warrior = !setup.data->text(path + "traits").empty();
        topic.table.push_back(
            {QString::fromStdString(each.name), signedNumber(number("action")),
             shooting.isEmpty() ? "0" : shooting.join(", "),
             warrior ? QString::fromStdString(setup.data->text(path + "traits")) : signedNumber(number("melee"))});
    }
    return topic;
}

}  // namespace

std::vector<ReferenceTopic> Words::harmReference(const Setup& setup, const HarmTables& tables) {
    const auto& melee = tables.melee;
    return {
        hitTopic(setup, tables),
        {"wounds",
         tr("Wounds"),
         book,
         {tr("%1 boxes in the head or the body cost an action point each; in a leg they halve movement; in either arm "
             "they "
             "hamper melee.")
                  .arg(tables.hampered) +
              ' ' +
              (tables.changeHands
                   ? tr("By the option in force, a pistol moves to a sound arm, and anything longer needs both.")
                   : tr("In the firing arm they spoil every shot.")),
          tr("Check for death after each wound: a row with no box left ends the figure, and so do wounds of 3 + 3, or "
             "of 2 + 2 + 2, spread over different rows. %1 boxes from one "
             "attacker in a round knock it down.")
              .arg(tables.knockDown)},
         {},
         true},
        {"melee",
         tr("Melee"),
         book,
         {tr("Each fighter rolls a d20: %1 for strength or experience, %2 for a blade, %3 if frail, %4 if down, %5 for "
             "a bad arm, and %6 in the first exchange if attacked from behind or while down. The loser takes one box "
             "where a d20 points; a tie hurts nobody.")
              .arg(signedNumber(melee.bonus), signedNumber(melee.edged), signedNumber(melee.frail),
                   signedNumber(melee.down), signedNumber(melee.arm), signedNumber(melee.surprised)),
          tr("Up to %1 exchanges are fought on the first card of any fighter, and all of them lose their turn. A "
             "winner may break off, and a fallen fighter get up, at the cost of one box. Our rulings: anybody may be "
             "frail, where the book goes by sex and age; and among automatic "
             "figures only defensive townsmen and cowboys break off.")
              .arg(melee.exchanges)},
         {},
         true}};
}

std::vector<ReferenceTopic> Words::reference(const Setup& setup, const Tables& tables, const Units& units) {
    std::vector<ReferenceTopic> topics = harmReference(setup, tables);
    topics.insert(topics.begin() + 1,
                  {modifiersTopic(tables, units), actionsTopic(tables, units), weaponsTopic(setup, units)});
    topics.push_back(classesTopic(setup, tables));
    topics.push_back({"initiative",
                      tr("Cards"),
                      book,
                      {tr("Each figure has one playing card. The deck is shuffled each round, and a figure acts when "
                          "its card is drawn.")}});
    topics.push_back(
        {"opportunity",
         tr("Opportunity fire"),
         book,
         {tr("A figure that has not acted may interrupt another’s turn with one shot at %1, in place of its own turn.")
              .arg(signedNumber(tables.boxesFor(Factor::Opportunity))),
          tr("Mark a figure of yours Ready to be asked before an enemy shoots, or interrupt the last move afterwards: "
             "it is replayed with the same dice."),
          tr("Our ruling: when a figure comes into an ACC’s sight, or its move will end out of that sight, in better "
             "cover or in melee, the ACC rolls its attitude and fires if the note "
             "allows. If it holds, it keeps that die for its card.")}});
    topics.push_back(
        {"horses",
         tr("Horses"),
         book,
         {tr("A rider moves %1 a point, or gallops %2 as the whole turn. A wound to a rider’s head kills the horse "
             "instead, and the rider is down with one box to the body. Anyone may mount a riderless horse.")
              .arg(units.distance(tables.move.horse), units.distance(tables.move.gallop))},
         {},
         true});
    topics.push_back({"grenades",
                      tr("Grenades and dynamite"),
                      book,
                      {tr("A throw is shortened to %1 when down and %2 in woods. It scatters, in inches, (d20 + the "
                          "range in inches) ÷ %3, with "
                          "the divisor one less if the thrower is down and one less if hampered by a wound. Everyone "
                          "within %4 takes %5 unmodified rolls: one fewer in cover or woods, two fewer behind a wall, "
                          "as seen from the blast. It may be aimed at a figure or a spot.")
                           .arg(units.distance(tables.grenade.proneRange), units.distance(tables.grenade.woodsRange),
                                QString::number(tables.grenade.scatter), units.distance(tables.grenade.blast),
                                QString::number(tables.grenade.rolls)),
                       tr("Our ruling: a d12 gives the direction as a clock face, and an automatic figure throws only "
                          "at an enemy in cover or beyond its guns, with no friend near.")}});
    return topics;
}

}  // namespace lonestar::bullets_and_boots

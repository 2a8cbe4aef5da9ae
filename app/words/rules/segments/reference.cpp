#include <algorithm>
#include <utility>

#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/rules/segments/words.h"
#include "app/words/units.h"
#include "core/rules/segments/tables.h"

namespace lonestar::segments {
namespace {

ReferenceTopic countersTopic() {
    return {
        "counters",
        Words::tr("A move and its counters"),
        Words::tr("Hone 1"),
        {Words::tr("First say what each man will do: fire, aim, move, fire and move, or an action. Then deal each a "
                   "counter, and play six segments in order. A man fires or moves off in the segment on his counter. "
                   "With a 0 he does nothing."),
         Words::tr("A side of up to four men has one set of 0–6, and five to ten have two. Our ruling: one more for "
                   "each further five. You may write down a number for your own figure instead.")},
        {},
        true};
}

ReferenceTopic movingTopic(const Tables& tables, const Units& units) {
    ReferenceTopic topic{
        "moving",
        Words::tr("Moving"),
        Words::tr("Hone 2"),
        {Words::tr(
             "A mover names a destination and steps towards it in every segment, in later moves too, whatever his "
             "counter. A 0 stops him for that move. He is a fleeting target in the segment in which he leaves or "
             "reaches cover."),
         Words::tr("A man who fires on the move has a %1 chance of a shot in each segment, which halves that step.")
             .arg(perCent(tables.moveFireChance))},
        {{Words::tr("Pace"), Words::tr("A move"), Words::tr("A segment")}},
        true};
    for (const auto& [tread, name] :
         {std::pair(Tread::Run, Words::tr("Run")), std::pair(Tread::Walk, Words::tr("Walk")),
          std::pair(Tread::Crawl, Words::tr("Crawl"))}) {
        topic.table.push_back(
            {name, units.distance(tables.pace(tread)),
             QString::number(units.fromInches(tables.pace(tread) / segmentsInMove), 'g', 3) + units.suffix()});
    }
    return topic;
}

ReferenceTopic firingTopic(const Tables& tables) {
    const auto row = [](const QString& when, int points) { return QStringList{when, perCent(points, true)}; };
    return {"firing",
            Words::tr("Aiming and firing"),
            Words::tr("Hone 4 and 5"),
            {Words::tr(
                 "Roll a d100. A shot in segment 4, 5 or 6 has had half a move of aim. Two men who fire at each other "
                 "in one segment each roll a d6: the higher fires first, and on a tie both fire."),
             Words::tr(
                 "Only the aiming step is Hone’s. The other chances are ours, to be set from your own rule book. A hit "
                 "rolls on the hit table, with misses rolled again.")},
            {{Words::tr("When"), Words::tr("Chance")},
             {Words::tr("Short / medium / long range"),
              Words::tr("%1 / %2 / %3").arg(tables.bands[0]).arg(tables.bands[1]).arg(perCent(tables.bands[2]))},
             row(Words::tr("Each half-move of aim, up to %1").arg(perCent(tables.mostAim)), tables.halfMoveAim),
             row(Words::tr("Target in cover or woods, or down"), tables.toHit.cover),
             row(Words::tr("Fleeting target, in place of cover"), tables.toHit.appearing),
             row(Words::tr("Firing on the move"), tables.toHit.moving),
             row(Words::tr("A bad firing arm"), tables.toHit.arm)},
            true};
}

ReferenceTopic meleeTopic(const Tables& tables) {
    const auto& melee = tables.harm.melee;
    ReferenceTopic topic{
        "melee",
        Words::tr("Melee"),
        Words::tr("Hone 6"),
        {Words::tr(
             "One round is fought when the men clash, and one in each later move, in the segment that is the average "
             "of their counters, rounded up. A man with a 0 counts as unarmed."),
         Words::tr(
             "A round is the d20 dice-off of Bullets and Boots: %1 for strength or experience, %2 for a blade, %3 if "
             "frail, %4 if down, %5 for a bad arm, %6 if surprised. The loser takes one box. The winner may break off "
             "next move, for one box.")
             .arg(signedNumber(melee.bonus), signedNumber(melee.edged), signedNumber(melee.frail),
                  signedNumber(melee.down), signedNumber(melee.arm), signedNumber(melee.surprised))},
        {},
        true};
    if (tables.higherCounter > 0)
        topic.paragraphs << Words::tr("The higher counter adds %1 (our number).").arg(tables.higherCounter);
    return topic;
}

ReferenceTopic woundsTopic(const Tables& tables) {
    return {
        "wounds",
        Words::tr("Actions, reactions and wounds"),
        Words::tr("Hone 3, 7 and 8"),
        {Words::tr("An action or a reaction takes whole moves, and only a 0 delays it. A wound tells at once."),
         Words::tr(
             "Our rulings: a surprised man reacts for %1. A wound of two or more boxes costs the rest of the move, "
             "and %2 for each box after the first. %3 boxes in a leg halve his pace.")
             .arg(moveCount(tables.reactionMoves), moveCount(tables.recoveryMoves),
                  QString::number(tables.harm.hampered)),
         Words::tr("As in Bullets and Boots, he is dead with one area full, three boxes in two areas, or two in three, "
                   "and %1 boxes from one attacker knock him down.")
             .arg(tables.harm.knockDown)},
        {},
        true};
}

}  // namespace

std::vector<ReferenceTopic> Words::reference(const Setup& setup, const Units& units) const {
    const Tables& tables = tablesOf(setup);
    std::vector<ReferenceTopic> topics{countersTopic(), movingTopic(tables, units), firingTopic(tables),
                                       meleeTopic(tables), woundsTopic(tables)};
    for (ReferenceTopic& topic : bullets_and_boots::Words::harmReference(setup, tables.harm)) {
        if (topic.id != "hit-table") continue;
        topic.paragraphs =
            QStringList{tr("For a shot that has hit, roll a miss again. In melee only the area counts.")};
        topics.push_back(std::move(topic));
    }
    std::ranges::move(lone_star::Words::reference(setup, tables.star, units), std::back_inserter(topics));
    return topics;
}

QString Words::credit() const {
    return tr("Solo Skirmish Wargame, by Mark J. Hone (Wargamer’s Newsletter 188), with %1, and the wounds of %2")
        .arg(lone_star::Words::credit(), bullets_and_boots::Words::credit());
}

}  // namespace lonestar::segments

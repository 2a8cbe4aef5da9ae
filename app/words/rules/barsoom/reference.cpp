#include <utility>
#include "app/words/rules/barsoom/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/units.h"
#include "core/model/rule_data.h"
#include "core/rules/barsoom/tables.h"

namespace lonestar::barsoom {
namespace {

QString figureOrDash(int number) { return number == 0 ? QStringLiteral("–") : QString::number(number); }

QString cellText(const Setup& setup, const std::string& path) {
    return QString::number(std::get<double>(setup.data->find(path)->value));
}

ReferenceTopic bagTopic(const Tables& tables) {
    return {
        "bag",
        Words::tr("The bag"),
        Words::tr("Barsoom, Setup and Turn Sequence"),
        {Words::tr("Every figure has a marker in the bag, and as many copies as make at least %1 markers. One end "
                   "marker goes in for each full %2, and always at least one.")
             .arg(tables.leastMarkers)
             .arg(tables.markersPerEnd),
         Words::tr("Draw one at a time: that figure acts. An end marker closes the round. Then the dead are removed, "
                   "all action points are reset and the markers go back.")},
        {},
        true};
}

ReferenceTopic pointsTopic(const Tables& tables) {
    ReferenceTopic topic{
        "points",
        Words::tr("Action points"),
        Words::tr("Barsoom, Action Points"),
        {Words::tr("A figure has all its points when it is drawn, and spends them in any order. What it keeps pays "
                   "for defence and counter-attacks. The costs below, but for moving, are ours.")},
        {{Words::tr("Action"), Words::tr("AP")},
         {Words::tr("Move once (more on slow ground)"), "1"},
         {Words::tr("Reload"), QString::number(tables.reloadCost)},
         {Words::tr("Jump"), QString::number(tables.jumpCost)},
         {Words::tr("Open or close a door"), QString::number(tables.doorCost)},
         {Words::tr("Pick up, put down or pass (both pay)"), QString::number(tables.handleCost)}},
        true};
    if (tables.woundsSlow) {
        topic.paragraphs << Words::tr("Wounds cost actions: each takes away Actions ÷ Wounds, the total rounded down.");
    }
    if (tables.pushing) {
        topic.paragraphs << Words::tr("A figure may spend any wound but its last for %1 (our number).")
                                .arg(pointCount(tables.pushPoints));
    }
    return topic;
}

ReferenceTopic weaponsTopic(const Setup& setup, const Units& units) {
    ReferenceTopic topic{
        "weapons",
        Words::tr("Weapons"),
        Words::tr("Barsoom, Equipment"),
        {Words::tr("Shoot, Attack and Defend are costs in action points. A gun attacks as a club, with no "
                   "ammunition; its damage then is our number.")},
        {{Words::tr("Weapon"), Words::tr("Range"), Words::tr("Shoot"), Words::tr("Attack"), Words::tr("Defend"),
          Words::tr("Damage"), Words::tr("Shots")}},
        true};
    for (std::size_t kind = 0; kind < setup.catalogue.weapons.size(); ++kind) {
        const Arm& arm = tablesOf(setup).arms[kind];
        topic.table.push_back({QString::fromStdString(setup.catalogue.weapons[kind].name),
                               arm.gun() ? units.distance(arm.range) : figureOrDash(0), figureOrDash(arm.shootCost),
                               figureOrDash(arm.attackCost), figureOrDash(arm.defendCost),
                               arm.gun() ? Words::tr("%1 (club %2)").arg(arm.shotDamage).arg(arm.blowDamage)
                                         : QString::number(arm.blowDamage),
                               arm.gun() && arm.load == 0 ? Words::tr("any") : figureOrDash(arm.load)});
    }
    return topic;
}

ReferenceTopic peoplesTopic(const Setup& setup, const Units& units) {
    ReferenceTopic topic{"peoples",
                         Words::tr("Red Men and Green Men"),
                         Words::tr("Barsoom, Characters"),
                         {Words::tr("Two Red Men are a fair match for one Green Man.")},
                         {{QString(), Words::tr("Shoot"), Words::tr("Strength"), Words::tr("Fight"), Words::tr("Dodge"),
                           Words::tr("Wounds"), Words::tr("Actions"), Words::tr("Move")}},
                         true};
    for (const CatalogueItem& people : setup.catalogue.classes) {
        const std::string path = "class." + people.id + ".";
        QStringList row{QString::fromStdString(people.name)};
        for (const char* stat : {"shoot", "strength", "fight", "dodge", "wounds", "actions"})
            row << cellText(setup, path + stat);
        topic.table.push_back(row << units.distance(cellText(setup, path + "movement").toDouble()));
    }
    return topic;
}

ReferenceTopic automaticTopic(const Setup& setup) {
    const auto row = [&](const std::string& path) {
        return QString::fromStdString(setup.data->text(path + ".behaves_as"));
    };
    return {
        "automatic",
        Words::tr("The automatic side"),
        Words::tr("Our own"),
        {Words::tr("Barsoom has no solo rules, so Lone Star’s ACC table decides, with its distances multiplied by %1. "
                   "Red Men use the row for %2, Green Men that for %3, and big men that for %4.")
             .arg(cellText(setup, "automatic.bands"), row("class.red-men"), row("class.green-men"), row("big_man")),
         Words::tr("A figure keeps %1 when the nearest enemy in sight can reach it. It defends and strikes back, but "
                   "steps away from a "
                   "felling blow with its last point. Seeing nobody, it follows its plan or goes looking.")
             .arg(pointCount(tablesOf(setup).reserve))},
        {},
        true};
}

}  // namespace

std::vector<ReferenceTopic> Words::reference(const Setup& setup, const Units& units) const {
    const Tables& tables = tablesOf(setup);
    std::vector<ReferenceTopic> topics{
        bagTopic(tables),
        pointsTopic(tables),
        {"shooting",
         tr("Shooting"),
         tr("Barsoom, Shoot"),
         {tr("Pay for the shot and mark it off. Within range, a d6 no higher than Shoot hits. The target then escapes "
             "harm "
             "on a d6 no higher than its Strength, or takes the weapon’s damage. Cover changes nothing unless it hides "
             "him.")},
         {},
         true},
        {"melee",
         tr("Melee"),
         tr("Barsoom, Attack"),
         {tr("In base contact (we take that as %1), pay for each blow. A d6 no higher than Fight hits.")
              .arg(units.distance(tables.contact)),
          tr("A target with points left may step out of contact for 1 AP, which ends the attack, or pay to defend, "
             "which "
             "holds on a d6 no higher than Dodge. Otherwise he takes the weapon’s damage. After defending he may "
             "attack in turn, with the roles reversed.")},
         {},
         true},
        {"wounds",
         tr("Wounds and recovery"),
         tr("Barsoom, Recovery"),
         {tr("Damage beyond a figure’s wounds kills it. At exactly none left it is stunned and keeps its marker: when "
             "drawn, "
             "it spends the activation on a d6, and on %1 or less gets up with one wound.")
              .arg(tables.recoveryRoll),
          tr("Nobody wins before the clean-up, so a warband whose last man lies stunned is beaten only if he is still "
             "down when the end marker comes.")},
         {},
         true},
        {"big-men",
         tr("Big men"),
         tr("Barsoom, Big Men"),
         {tr("Each warband has a big man, with %1 more, and he may give points to his men. When he falls, another "
             "takes "
             "his place.")
              .arg(pointCount(tables.leaderPoints)),
          tr("Each point of his Fame moves one die up or down by 1, if the figure that rolled is within %1 of him. "
             "Spent "
             "Fame is gone for the game.")
              .arg(units.distance(tables.fameRange))},
         {},
         true},
        peoplesTopic(setup, units),
        weaponsTopic(setup, units),
        automaticTopic(setup)};
    for (ReferenceTopic& topic : lone_star::Words::accReference(setup, tables.acc, units)) {
        if (topic.id == "acc-notes")
            topic.paragraphs =
                QStringList{tr("An advance stops in base contact. Our ruling: with nothing to shoot with, a standing "
                               "note becomes 6.")};
        topics.push_back(std::move(topic));
    }
    return topics;
}

QString Words::credit() const {
    return tr("Barsoom skirmish rules, by Rory Hinnen, with the ACC table of %1").arg(lone_star::Words::credit());
}

}  // namespace lonestar::barsoom

#include "app/words/narrator.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/units.h"

namespace lonestar::lone_star {
namespace {

QString dieRange(int from, int to) {
    if (from > to) return "–";
    return from == to ? QString::number(from) : QString("%1–%2").arg(from).arg(to);
}

std::vector<QStringList> accGrid(const Setup& setup, const AccTable& acc, const Units& units) {
    std::vector<QStringList> grid{{Words::tr("Range"), Words::tr("d6: def / neu / agg")}};
    for (const std::string& id : acc.classIds) grid.front() << Words::rowName(setup, id);
    for (int band = 0; band < bandCount; ++band) {
        const AccTable::BandRule& rule = acc.bands[band];
        QStringList row{capitalised(Words::bandName(static_cast<Band>(band), rule.from,
                                                    band == 0 ? 0 : acc.bands[band - 1].from, units)),
                        QStringList{dieRange(1, rule.neutral - 1), dieRange(rule.neutral, rule.aggressive - 1),
                                    dieRange(rule.aggressive, 6)}
                            .join(" / ")};
        for (const auto& cells : acc.cells)
            row << QString("%1 / %2 / %3").arg(cells[band][0]).arg(cells[band][1]).arg(cells[band][2]);
        grid.push_back(row);
    }
    return grid;
}

ReferenceTopic npcTopic(const Setup& setup, const Tables& tables) {
    ReferenceTopic topic{
        "npc-table",
        Words::tr("What a bystander does"),
        "Lone Star 3.1",
        {Words::tr("An NPC follows the cell for its class and attitude. Any wound box makes it wounded, and it then "
                   "takes the worse of this table’s penalty and the host’s, never both."),
         Words::tr("Our rulings: a bystander has no enemy until provoked, and until then reacts to the nearest shooter "
                   "without attacking. “One shot fewer” stands for the book’s smaller die.")},
        {{Words::tr("Class"), nameOf(Attitude::Defensive), nameOf(Attitude::Neutral), nameOf(Attitude::Aggressive)}},
        true};
    for (std::size_t index = 0; index < tables.classes.size(); ++index) {
        const QString name = QString::fromStdString(setup.catalogue.classes[index].name);
        for (const int wounded : {0, 1}) {
            QStringList row{wounded == 0 ? name : Words::tr("%1, wounded").arg(name)};
            for (const auto& cell : tables.classes[index].npc) row << capitalised(Words::describe(cell[wounded]));
            topic.table.push_back(row);
        }
    }
    return topic;
}

ReferenceTopic attitudeTopic(const Setup& setup, const Tables& tables) {
    constexpr std::array columns{Attitude::Panic, Attitude::Defensive, Attitude::Neutral, Attitude::Aggressive};
    ReferenceTopic topic{
        "npc-attitude",
        Words::tr("Bystanders’ attitudes"),
        "Lone Star 3.1",
        {Words::tr("From round 2, roll a d6 for each class of NPC. On %1 or more, a d10 gives the whole class its new "
                   "attitude. Panic never ends: the figure runs for the nearest edge and counts as fled.")
             .arg(tables.attitudeChange),
         Words::tr("A wound slows the flight. Our ruling: to %1 of the usual move.")
             .arg(wordFor(tables.woundedFlight, {{Pace::Full, Words::tr("all")},
                                                 {Pace::TwoThirds, Words::tr("two-thirds")},
                                                 {Pace::Half, Words::tr("half")}}))},
        {{Words::tr("d10")}},
        true};
    for (const Attitude attitude : columns) topic.table.front() << nameOf(attitude);
    for (std::size_t index = 0; index < tables.classes.size(); ++index) {
        QStringList row{QString::fromStdString(setup.catalogue.classes[index].name)};
        const auto& faces = tables.classes[index].attitudes;
        for (const Attitude attitude : columns) {
            QStringList runs;
            for (int from = 0, to = 0; from < std::ssize(faces); from = to) {
                while (to < std::ssize(faces) && faces[to] == faces[from]) ++to;
                if (faces[from] == attitude) runs << dieRange(from + 1, to);
            }
            row << (runs.isEmpty() ? "–" : runs.join(", "));
        }
        topic.table.push_back(row);
    }
    return topic;
}

ReferenceTopic wanderTopic(const Tables& tables, const Units& units) {
    ReferenceTopic topic{"wandering",
                         Words::tr("Wandering"),
                         "Lone Star 3.3, 4.3",
                         {Words::tr("With no enemy in sight and no planned move, a figure strolls %1 the way that a d8 "
                                    "says. Bad legs halve it. It stops at obstacles and turns about at an edge.")
                              .arg(units.rolled("d6"))},
                         {{Words::tr("d8"), Words::tr("First"), Words::tr("Halfway")}}};
    const auto turn = [](int degrees) {
        return degrees == 0 ? Words::tr("straight on")
                            : (degrees > 0 ? Words::tr("%1° right") : Words::tr("%1° left")).arg(std::abs(degrees));
    };
    for (const WanderTurn& row : tables.wander)
        topic.table.push_back({QString::number(topic.table.size()), turn(row.first), turn(row.halfway)});
    return topic;
}

}  // namespace

std::vector<ReferenceTopic> Words::accReference(const Setup& setup, const AccTable& acc, const Units& units) {
    ReferenceTopic notes{"acc-notes",
                         tr("The ten notes"),
                         "Lone Star 4.1",
                         {tr("An advance stops at %1. Our ruling: with nothing to shoot with, a standing note becomes "
                             "6 for a figure that has a blade or is aggressive, and 5 otherwise.")
                              .arg(units.distance(1))},
                         {{tr("Note"), tr("Order")}},
                         true};
    for (const Order& order : acc.notes)
        notes.table.push_back({QString::number(notes.table.size() - 1), capitalised(describe(order))});
    return {
        {"acc-table",
         tr("The ACC table"),
         "Lone Star 4.1",
         {tr("When its card comes up, measure to the nearest enemy and roll a d6 for the attitude: defensive, neutral "
             "or aggressive. The class’s column gives the note for each. A starting attitude replaces only the first "
             "roll.")},
         accGrid(setup, acc, units),
         true},
        notes,
        {"targets",
         tr("Choosing a target"),
         "Lone Star 3.4.1, 4.4.1",
         {tr("The enemy is the nearest one in sight who is not in melee. Between those equally near, the highest d6 "
             "decides, and ties are rolled again. Our ruling: on the map, within %1 is equally near.")
              .arg(units.distance(0.5))}},
        {"cover-or-shoot",
         tr("Cover or shoot"),
         "Lone Star 3.4.2, 4.4.2",
         {tr("A figure that may both make for cover and shoot rolls a d6. On %1 or more it shoots where it stands; "
             "otherwise it runs without shooting. Hero ACCs do both, and a figure already in cover just shoots.")
              .arg(acc.shootRatherThanCover),
          tr("A hero ACC may shoot before he moves. Our ruling: he does, unless the move would better his shot."),
          tr("Our ruling: with no cover on the table, a figure that may shoot does so, and any other lies flat.")}}};
}

std::vector<ReferenceTopic> Words::reference(const Setup& setup, const Tables& tables, const Units& units) {
    std::vector<ReferenceTopic> topics = accReference(setup, tables.acc, units);
    topics.push_back(npcTopic(setup, tables));
    topics.push_back(attitudeTopic(setup, tables));
    topics.push_back({"status",
                      tr("Drawing bystanders in"),
                      "Lone Star 3.2",
                      {tr("A menaced lawman, outlaw, hero or Indian joins the fight on a d6 of %1 or more. Any "
                          "bystander who is attacked joins on %2 or more, rolled before the shot and again each round.")
                           .arg(tables.menaced)
                           .arg(tables.attacked),
                       tr("The newcomer sides with the attacker’s opponents, keeps its card and gets no second turn. "
                          "Lawmen, and anyone with the trait, hold fire while a bystander is in the line; others fire, "
                          "and the bystander "
                          "counts as attacked. Until he joins in or attacks, he is nobody’s enemy. Our ruling: he is "
                          "not hurt, and an animal is no bystander.")}});
    topics.push_back(wanderTopic(tables, units));
    topics.push_back({"plans",
                      tr("Planned moves"),
                      "Lone Star 4.2, 4.4.4",
                      {tr("A scenario may give a figure a route, to follow always or only while it sees no enemy. On "
                          "an escape route, each order to advance becomes a move towards the way out."),
                       tr("A rider dismounts to take cover, to follow an enemy indoors or where the plan says. A "
                          "figure mounts a horse at hand to flee, to chase a rider or where the plan says.")}});
    return topics;
}

}  // namespace lonestar::lone_star

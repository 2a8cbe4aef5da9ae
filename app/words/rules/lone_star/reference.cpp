#include "app/words/narrator.h"
#include "app/words/rules/lone_star/words.h"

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

void addNpcRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables) {
    for (std::size_t index = 0; index < tables.classes.size(); ++index) {
        const QString name = QString::fromStdString(setup.catalogue.classes[index].name);
        for (const int wounded : {0, 1}) {
            QStringList row{wounded == 0 ? name : Words::tr("%1, wounded").arg(name)};
            for (const auto& cell : tables.classes[index].npc) row << capitalised(Words::describe(cell[wounded]));
            topic.table.push_back(row);
        }
    }
}

void addAttitudeRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables) {
    for (std::size_t index = 0; index < tables.classes.size(); ++index) {
        QStringList row{QString::fromStdString(setup.catalogue.classes[index].name)};
        const auto& faces = tables.classes[index].attitudes;
        for (const Attitude attitude :
             {Attitude::Panic, Attitude::Defensive, Attitude::Neutral, Attitude::Aggressive}) {
            QStringList runs;
            for (int from = 0, to = 0; from < std::ssize(faces); from = to) {
                while (to < std::ssize(faces) && faces[to] == faces[from]) ++to;
                if (faces[from] == attitude) runs << dieRange(from + 1, to);
            }
            row << (runs.isEmpty() ? "–" : runs.join(", "));
        }
        topic.table.push_back(row);
    }
}

void addWanderRows(ReferenceTopic& topic, const Tables& tables) {
    const auto turn = [](int degrees) {
        return degrees == 0 ? Words::tr("straight on")
                            : (degrees > 0 ? Words::tr("%1° right") : Words::tr("%1° left")).arg(std::abs(degrees));
    };
    for (const WanderTurn& row : tables.wander)
        topic.table.push_back({QString::number(topic.table.size()), turn(row.first), turn(row.halfway)});
}

}  // namespace

void Words::addAccRows(ReferenceTopic& topic, const Setup& setup, const AccTable& acc, const Units& units) {
    if (topic.id == "acc-table") topic.table = accGrid(setup, acc, units);
    if (topic.id != "acc-notes") return;
    for (const Order& order : acc.notes)
        topic.table.push_back({QString::number(topic.table.size() - 1), capitalised(describe(order))});
}

void Words::addRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables, const Units& units) {
    addAccRows(topic, setup, tables.acc, units);
    if (topic.id == "npc-table") addNpcRows(topic, setup, tables);
    if (topic.id == "npc-attitude") addAttitudeRows(topic, setup, tables);
    if (topic.id == "wandering") addWanderRows(topic, tables);
}

}  // namespace lonestar::lone_star

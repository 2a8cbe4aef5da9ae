#include "app/words/rules/lone_shako/words.h"
#include "core/rules/lone_shako/tables.h"

namespace lonestar::lone_shako {
namespace {

void addBehaviourRows(ReferenceTopic& topic, const Setup& setup, Behaviour behaviour) {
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
}

}  // namespace

void Words::addRows(ReferenceTopic& topic, const Setup& setup, const Units& /*units*/) const {
    for (const Behaviour behaviour : {Behaviour::Melee, Behaviour::Light, Behaviour::Line}) {
        if (topic.id.toStdString() == "table-" + keywordOf(behaviour)) addBehaviourRows(topic, setup, behaviour);
    }
    for (int rank = 1; topic.id == "activation-order" && !rankName(rank).isEmpty(); ++rank)
        topic.table.push_back({QString::number(rank), capitalised(rankName(rank))});
}

}  // namespace lonestar::lone_shako

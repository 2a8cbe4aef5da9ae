#include <algorithm>
#include <utility>

#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/rules/segments/words.h"
#include "core/rules/segments/tables.h"

namespace lonestar::segments {

void Words::addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const {
    const Tables& tables = tablesOf(setup);
    bullets_and_boots::Words::addHitRows(topic, setup, tables.harm);
    lone_star::Words::addRows(topic, setup, tables.star, units);
    if (topic.id != "moving") return;
    for (const auto& [tread, name] :
         {std::pair(Tread::Run, tr("Run")), std::pair(Tread::Walk, tr("Walk")), std::pair(Tread::Crawl, tr("Crawl"))}) {
        topic.table.push_back(
            {name, units.distance(tables.pace(tread)),
             QString::number(units.fromInches(tables.pace(tread) / segmentsInMove), 'g', 3) + units.suffix()});
    }
}

QString Words::credit() const {
    return tr("Solo Skirmish Wargame, by Mark J. Hone (Wargamer’s Newsletter 188), with %1, and the wounds of %2")
        .arg(lone_star::Words::credit(), bullets_and_boots::Words::credit());
}

}  // namespace lonestar::segments

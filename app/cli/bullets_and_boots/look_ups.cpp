#include "app/cli/bullets_and_boots/look_ups.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>

#include "app/words/narrator.h"
#include "app/words/odds_wording.h"
#include "app/words/rules/lone_star/words.h"
#include "core/model/input_error.h"
#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/bullets_and_boots/turn.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar::cli {
namespace {

/// Unhurt figures under Bullets and Boots, with a scenario's house rules if one is named.
SetupPtr lookUpSetup(const std::string& scenarioName) {
    const std::string rules = Scenario().rules;
    if (scenarioName.empty()) return sampleSetup(rules);
    const SetupPtr source = loadScenario(scenarioName);
    if (source->ruleSet->id != rules) {
        throw InputError(scenarioName, {"other-rules", "this command needs a scenario with rules = \"%1\".", rules});
    }
    return sampleSetup(rules, source->scenario->house);
}

std::string jsonLineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

}  // namespace

std::string lookUpOrder(const OrderQuery& query) {
    const SetupPtr setup = lookUpSetup(query.scenario);
    const lone_star::Tables& tables = bullets_and_boots::booksOf(*setup).star;
    const lone_star::Band band = tables.acc.band(query.distance);
    const Attitude attitude = tables.acc.attitude(band, query.die);
    const int note =
        tables.acc.note(tables.classes[setup->catalogue.classNamed(query.figureClass)].accRow, band, attitude);
    const QString text = capitalised(lone_star::Words::describe(tables.acc.notes[note])) + '.';
    if (query.json) return jsonLineOf({{"attitude", keywordOf(attitude).c_str()}, {"note", note}, {"text", text}});
    return QObject::tr("%1, note %2. %3\n").arg(nameOf(attitude), QString::number(note), text).toStdString();
}

std::string lookUpOdds(const ShotsQuery& query) {
    using namespace bullets_and_boots;
    const SetupPtr setup = lookUpSetup(query.scenario);
    const std::vector<PendingShot> shots(query.shots, {.modifier = query.modifier});
    const VolleyOdds odds = volleyOdds(booksOf(*setup).boots, (*setup)[0], setup->start[0], shots);
    if (query.json) {
        return jsonLineOf({{"wounded", odds.wounded.text.c_str()},
                           {"down", odds.down.text.c_str()},
                           {"dead", odds.dead.text.c_str()}});
    }
    const auto line = [](const QString& label, const Fraction& chance) {
        return QString("%1 %2  %3\n").arg(label, -13).arg(percentage(chance.value), 6).arg(chance.text.c_str());
    };
    return (line(QObject::tr("Hit"), odds.wounded) + line(QObject::tr("Down or dead"), odds.down) +
            line(QObject::tr("Dead"), odds.dead))
        .toStdString();
}

}  // namespace lonestar::cli

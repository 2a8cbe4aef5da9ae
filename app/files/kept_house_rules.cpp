#include "app/files/kept_house_rules.h"

#include <QSettings>
#include <QVariantMap>

#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

QString keptRulesKey(const RuleSet& ruleSet) { return "houseRules/" + QString::fromStdString(ruleSet.id); }

}  // namespace

QVariant variantOf(const RuleValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return QString::fromStdString(*text);
    return std::holds_alternative<bool>(value) ? QVariant(std::get<bool>(value)) : QVariant(std::get<double>(value));
}

RuleValue valueLike(const RuleValue& model, const QVariant& variant) {
    if (std::holds_alternative<std::string>(model)) return variant.toString().toStdString();
    return std::holds_alternative<bool>(model) ? RuleValue(variant.toBool()) : RuleValue(variant.toDouble());
}

HouseRules keptHouseRules(const std::string& ruleSetId) {
    const RuleSet& ruleSet = ruleSetNamed(ruleSetId);
    const QVariantMap kept = QSettings().value(keptRulesKey(ruleSet)).toMap();
    HouseRules house;
    for (auto item = kept.begin(); item != kept.end(); ++item) {
        if (const RuleCell* cell = shippedTables(ruleSet).find(item.key().toStdString())) {
            house[cell->path] = valueLike(cell->value, item.value());
        }
    }
    return house;
}

void keepHouseRules(const std::string& ruleSetId, const HouseRules& house) {
    QVariantMap kept;
    for (const auto& [path, value] : house) kept[QString::fromStdString(path)] = variantOf(value);
    QSettings().setValue(keptRulesKey(ruleSetNamed(ruleSetId)), kept);
}

}  // namespace lonestar

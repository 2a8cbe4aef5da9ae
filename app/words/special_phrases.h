#pragma once

#include <QString>

#include "app/words/units.h"
#include "core/model/scenario.h"

// The vocabulary of special rules in words. The entries need not be valid: the forms show them half made.
namespace lonestar {

/// "at least 2 of Apaches are dead"
QString conditionPhrase(const ConditionEntry& condition, const Scenario& scenario, const Units& units);
/// What a condition says of a figure: "within 8″ of Miners". `them` stands in for that word.
QString predicatePhrase(const ConditionEntry& condition, const Units& units, const QString& them = {});
/// "wake Miners"
QString effectPhrase(const EffectEntry& effect, const Units& units);
/// "Chato, Zeke or Snake"
QString groupPhrase(const GroupNames& names, const QString& conjunction, const QString& them = {});
/// "5 or more", "2 or less", "3 to 4"
QString spanPhrase(std::optional<int> least, std::optional<int> most);

/// The whole rule as the program would word it.
QString ruleSentence(const RuleEntry& rule, const Scenario& scenario, const Units& units);
QString victorySentence(const VictoryEntry& victory, const Scenario& scenario, const Units& units);
/// "Marginal win: Cavalry"
QString victoryTitle(const VictoryEntry& victory);

QString rollName(ModifiedRoll roll);

}  // namespace lonestar

#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "app/words/wording.h"
#include "core/model/setup.h"
#include "core/table/event.h"

// A scenario's special rules, deployment and victory conditions as plain text. What an option rules out is left out.
namespace lonestar {

/// The reference topic of the scenario's own rules.
inline constexpr const char* scenarioTopic = "scenario";

class Telling;
struct RuleEntry;
struct VictoryEntry;

/// Whether the event was a special rule's.
bool tellSpecial(const Event& event, Telling& telling);
/// What a special rule's die is rolled for, as Wording::purpose gives it. Empty if the die is not a special rule's.
QString specialPurpose(const std::string& purpose, const Setup& setup);
/// The words of a question of the kind "choice", which a special rule asks.
Prompt choicePrompt(const Question& question, const Setup& setup, const Units& units);
OptionText choiceText(const Question& question, const Option& option, const Setup& setup, const Units& units);
/// The words of a question of the kind "fact": who meets a condition.
Prompt factPrompt(const Question& question, const Setup& setup, const Units& units);

/// What waits for a fact: the rule's name unless that is secret, or with no rule a victory.
QString causeOfFact(const RuleEntry* rule);

struct NamedText {
    QString name;
    QString text;
};

std::vector<NamedText> specialRuleTexts(const Setup& setup, const Units& units);
/// How each side's figures start, where a plan cannot show it: "Chato and Zeke: mounted, aggressive."
std::vector<NamedText> deploymentTexts(const Setup& setup, const Units& units);
/// Each is named by its result: "Win: Cavalry". The last side standing is included.
std::vector<NamedText> victoryTexts(const Setup& setup, const Units& units);
NamedText victoryText(const VictoryEntry& victory, const Setup& setup, const Units& units);
/// The condition that decided a game, as a sentence. Empty for the last side standing.
QString victoryReason(const Outcome& outcome, const Setup& setup, const Units& units);
/// What is counting down and who carries what, for the top bar: "The column arrives after round 11".
QStringList clockTexts(const Setup& setup, const State& state);

}  // namespace lonestar

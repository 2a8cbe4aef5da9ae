#include "app/text/special_wording.h"

namespace lonestar {

bool tellSpecial(const Event& /*event*/, Telling& /*telling*/) { return false; }
QString specialPurpose(const std::string& /*purpose*/, const Setup& /*setup*/) { return {}; }
Prompt choicePrompt(const Question& /*question*/, const Setup& /*setup*/) { return {}; }
OptionText choiceText(const Question& /*question*/, const Option& /*option*/, const Setup& /*setup*/) { return {}; }
std::vector<NamedText> specialRuleTexts(const Setup& /*setup*/) { return {}; }
std::vector<NamedText> deploymentTexts(const Setup& /*setup*/) { return {}; }
std::vector<NamedText> victoryTexts(const Setup& /*setup*/) { return {}; }
QString victoryReason(const Outcome& /*outcome*/, const Setup& /*setup*/) { return {}; }
QStringList clockTexts(const Setup& /*setup*/, const State& /*state*/) { return {}; }
QString inPlayersUnits(const std::string& prose) { return QString::fromStdString(prose); }

}  // namespace lonestar

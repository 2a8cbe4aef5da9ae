#include "tests/core/rules/special/story.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

std::string refusalOfFile(const std::string& text) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("mine.toml", text);
    return refusalOf([&] { loadScenario(file.string()); });
}

struct Mistake {
    std::string text;
    int line = 0;
    std::string message;
};

/// Lines 11 and 12 name the rule, and the text starts on line 13.
Mistake inRule(const std::string& text, int line, const std::string& message) {
    return {"[[rule]]\nname = 'R'\n" + text, line, message};
}

TEST(ScenarioMistakes, EachGetsItsLineAndItsCause) {
    const std::vector<Mistake> mistakes{
        inRule("then = [\n{ do = 'wake', who = 'Bo' },\n{ do = 'wake', who = 'Budd' }]", 15,
               R"(Unknown figure or side "Budd". Did you mean "Bud"?)"),
        inRule("if = [\n{ is = 'at', who = 'Law', place = 'the wel' }]", 14, R"(Did you mean "the well"?)"),
        inRule("then = { do = 'plan', who = 'Bo', plan = 'Drunk' }", 13, R"(Unknown plan "Drunk")"),
        inRule("then = { do = 'trigger', rule = 'S' }", 13, R"(Unknown rule "S")"),
        inRule("then = { do = 'wound', who = 'Bo', area = 'tail' }", 13, R"(Unknown area "tail")"),
        inRule("option = 'Snow'", 13, R"(Unknown option "Snow")"),
        inRule("if = { is = 'carrying', who = 'Bo', item = 'gold' }", 13, R"(No rule gives "gold")"),
        inRule("then = { do = 'wake' }", 13, "Name a figure or a side"),
        inRule("then = { who = 'Bo' }", 13, "needs `do`"),
        inRule("then = { do = 'wake', who = 'Bo', inches = 3 }", 13, "takes no `inches`"),
        inRule("then = { do = 'wake', who = 'enemies' }", 13, "only in a condition's `of`"),
        inRule("if = { is = 'within', who = 'Bo', of = 'Law' }", 13, "needs `inches`"),
        inRule("if = { is = 'round' }", 13, "needs `least` or `most`"),
        inRule("if = { is = 'dead', who = 'Law', least = 2, most = 1 }", 13, "`most` must be from 2"),
        inRule("if = { is = 'dead', who = 'Law', least = 2, all = true }", 13, "not both"),
        inRule("if = { is = 'roll', dice = 'd6', least = 5 }", 13, "needs a time"),
        inRule("when = 'start'\nif = { is = 'roll', dice = 'd6', least = 7 }", 14, "can never roll that"),
        inRule("then = { do = 'wake', who = 'Bo', on = 6 }", 13, "needs a roll or a choice"),
        inRule("then = [{ do = 'roll', dice = 'd6' },\n{ do = 'wake', who = 'Bo', on = '7-8' }]", 14, "never give 7-8"),
        inRule("then = { do = 'choose', text = 'Well?', choices = ['Yes', 'yes'] }", 13, "different choices"),
        inRule("wait = 'soon'", 13, "Write dice like"),
        inRule("wait = '1'\nrepeat = 'each-figure'\nif = { is = 'standing', who = 'Bo' }", 13, "one clock"),
        inRule("repeat = 'each-figure'", 13, "a condition that finds figures"),
        inRule("when = 'setup'\nthen = { do = 'kill', who = 'Bo' }", 14, "before the briefing"),
        inRule("[[rule]]\nname = 'r'", 14, "Two rules are named"),
        inRule("then = { do = 'trigger', rule = 'S' }\n[[rule]]\nname = 'S'\nthen = { do = 'trigger', rule = 'R' }", 16,
               R"(set each other off for ever: "R", then "S", then "R" again.)"),
        {"[[victory]]\nwinner = 'Lore'\nif = { is = 'shot' }", 12, R"(Unknown figure or side "Lore")"},
        {"[[victory]]\nif = { is = 'shot' }", 11, "A win needs a winner"},
        {"[[victory]]\nwinner = 'Law'", 11, "at least one condition"},
        {"[[victory]]\nwinner = 'Law'\nif = { is = 'roll', dice = 'd6', least = 6 }", 13, "rolls no dice"},
    };
    for (const Mistake& mistake : mistakes) {
        EXPECT_THAT(refusalOfFile(smallScenario(mistake.text)),
                    ::testing::AllOf(::testing::HasSubstr("mine.toml:" + std::to_string(mistake.line) + ":"),
                                     ::testing::HasSubstr(mistake.message)))
            << mistake.text;
    }
}

TEST(ScenarioMistakes, ASideWithNoFigures) {
    EXPECT_THAT(refusalOfFile("format = 1\n[[side]]\nname = 'A'\n[[side.figure]]\nname = 'B'\n[[side]]\nname = 'C'\n"),
                ::testing::HasSubstr("mine.toml:6: The side \"C\" has no figures."));
}

TEST(ScenarioMistakes, TriggersThatDoubleAtEachLinkAreRefused) {
    std::string rules;
    for (int link = 0; link < 60; ++link) {
        const std::string next = "{ do = 'trigger', rule = 'R" + std::to_string(link + 1) + "' }";
        rules += "[[rule]]\nname = 'R" + std::to_string(link) + "'\nthen = [";
        rules.append(next).append(", ").append(next).append("]\n");
    }
    EXPECT_THAT(refusalOfFile(smallScenario(rules + "[[rule]]\nname = 'R60'")),
                ::testing::HasSubstr("too many others"));
}

}  // namespace
}  // namespace lonestar::test

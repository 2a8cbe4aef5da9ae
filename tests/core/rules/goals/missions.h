#pragma once

#include <string>

#include "core/analysis/simulation_table.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar::test {

enum : FigureId { Ann, Bob, Cal, Boss, Thug };

/// Three of the player's in the west, and two enemies in the east behind a high wall. `more` is added to the file.
inline SetupPtr mission(const std::string& more, const std::string& rules = "bullets-and-boots") {
    return setupFor(readScenario("format = 1\nrules = \"" + rules + R"("
table = { size = [40, 24] }
terrain = [{ kind = "high-wall", outline = [[34, 0], [34, 20]] }]
place = [
  { name = "well", at = [14, 4] },
  { name = "mill", at = [14, 20] },
  { name = "boat", at = [3, 22] },
  { name = "north", edge = "north" },
]

[[side]]
name = "Us"
control = "human"
figure = [{ name = "Ann", at = [4, 6] }, { name = "Bob", at = [4, 12] }, { name = "Cal", at = [4, 17] }]

[[side]]
name = "Gang"
figure = [{ name = "Boss", at = [37, 3], held = true }, { name = "Thug", at = [37, 6], held = true }]
)" + more,
                                 "mission"));
}

inline std::string rule(const std::string& name, const std::string& conditions, const std::string& effects,
                        const std::string& more = {}) {
    return "[[rule]]\nname = \"" + name + "\"\nif = [" + conditions + "]\nthen = [" + effects + "]\n" + more + '\n';
}

inline std::string winIf(const std::string& conditions, const std::string& more = {}) {
    return "[[victory]]\nwinner = \"Us\"\nif = [" + conditions + "]\n" + more + '\n';
}

inline std::string tieAfter(int round) {
    return "[[victory]]\ngrade = \"tie\"\nwhen = \"round-end\"\nif = [{ is = \"round\", least = " +
           std::to_string(round) + " }]\n";
}

inline std::string at(const std::string& who, const std::string& place, const std::string& more = {}) {
    return R"({ is = "at", who = ")" + who + R"(", place = ")" + place + '"' + more + " }";
}

inline const std::string giveGold = R"({ do = "give", item = "gold" })";
inline const std::string goldAtTheWell = rule("Dig", at("Us", "well"), giveGold);
inline const std::string goldCanBePickedUp =
    rule("Pick up",
         R"({ is = "carrying", who = "everybody", item = "gold" }, { is = "dead" },
            { is = "nearest", who = "Us", inches = 2, of = "them" })",
         giveGold, R"(repeat = "always")");
inline const std::string winByGettingGoldAway =
    winIf(R"({ is = "fled", who = "Us" }, { is = "carrying", item = "gold" })");

}  // namespace lonestar::test

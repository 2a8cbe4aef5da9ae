#include "core/model/sentence.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "core/model/input_error.h"

namespace lonestar::test {
namespace {

TEST(Sentence, FillsItsPlaceholdersInOnePass) {
    const Sentence sentence{"test", "%2 has %1 at %3, 50% of %4.", "%2", std::string("%1 Kid"), 2.5};
    EXPECT_EQ(sentence.text(), "%1 Kid has %2 at 2.5, 50% of %4.");
    EXPECT_EQ(Sentence::verbatim("100%").text(), "100%");
}

TEST(Sentence, OurWordsAreTranslatedAndTheUsersAreNot) {
    const std::map<std::string, std::string> german{
        {"Unknown %1 \"%2\".", "„%2“ ist keine %1."}, {"class", "Klasse"}, {"Try %1.", "Nimm %1."}};
    const Sentence both =
        Sentence{"first", "Unknown %1 \"%2\".", Sentence::term("class"), "class"} + Sentence{"second", "Try %1.", 3};
    EXPECT_EQ(both.code(), "first");
    EXPECT_EQ(both.text(), "Unknown class \"class\". Try 3.");
    EXPECT_EQ(both.text([&](const std::string&, const std::string& english) { return german.at(english); }),
              "„class“ ist keine Klasse. Nimm 3.");
}

TEST(InputError, KeepsItsPlaceApartFromItsSentence) {
    const KeyPath path = (KeyPath("side")[1] / "figure")[0] / "class";
    const InputError error("a.toml", 7, {"test", "No."}, path);
    EXPECT_STREQ(error.what(), "a.toml:7: No.");
    EXPECT_EQ(error.sentence().text(), "No.");
    EXPECT_EQ(error.path().text(), "side[1].figure[0].class");
    EXPECT_EQ(error.path().indexIn("side"), 1);
    EXPECT_EQ(error.path().indexIn("rule"), none);
    EXPECT_STREQ(InputError("a.toml", {"test", "No."}).what(), "a.toml: No.");
}

/// In the source, a sentence is a code and then a wording, which may be several literals.
TEST(Sentence, NoCodeHasTwoWordings) {
    const std::regex sentence(R"re([{(]\s*"([a-z0-9-]+)",\s*((?:(?:R"\(.*?\)"|"(?:\\.|[^"\\])*")\s*)+)[,})])re");
    const std::regex seam(R"("\s*\n\s*"|\s+$)");
    std::map<std::string, std::string> wordings;
    for (const char* folder : {"/core", "/app"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(LONESTAR_SOURCE_DIR + std::string(folder))) {
            if (!file.is_regular_file()) continue;
            const std::string text = (std::ostringstream() << std::ifstream(file.path()).rdbuf()).str();
            if (text.find("InputError") == std::string::npos && text.find("Sentence") == std::string::npos) continue;
            for (std::sregex_iterator match(text.begin(), text.end(), sentence), end; match != end; ++match) {
                const std::string wording = std::regex_replace(match->str(2), seam, "");
                if (wording.find(' ') == std::string::npos || wording.find_first_of(".?%") == std::string::npos)
                    continue;
                EXPECT_EQ(wordings.try_emplace(match->str(1), wording).first->second, wording) << file.path();
            }
        }
    }
    EXPECT_GT(wordings.size(), 100U);
    EXPECT_EQ(wordings["needs-name"], "\"A %1 needs a name.\"");
}

}  // namespace
}  // namespace lonestar::test

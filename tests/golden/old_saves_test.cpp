#include <gmock/gmock.h>

#include "app/files/whole_file.h"
#include "app/words/narrator.h"
#include "core/storage/save_file.h"
#include "tests/support/core/scratch_folder.h"

// Every step of some format 1 saves in words. The last program that read them with no upgrade wrote these first.
namespace lonestar::test {
namespace {

QString narrationOf(const Game& game) {
    QStringList lines;
    for (int index = 0; index < game.bookmark().openStep; ++index) {
        for (const Passage& passage : narrate(game.setup(), *game.history().step(index), Units())) {
            lines << passage.story;
            for (const Reason& reason : passage.reasons) lines << "    " + reason.text;
        }
    }
    return lines.join('\n') + '\n';
}

TEST(OldSaves, AreToldAsTheyWereBeforeTheUpgrade) {
    for (const std::string name :
         {"0.1.0/backdrop-eventful", "0.1.0/bank-robbery-house-rule", "0.1.0/barsoom-patrol-house-rule",
          "0.1.0/jailbreak-house-rule", "0.1.0/own-rules", "0.1.0/segments-showdown-eventful",
          "0.1.0/shako-picket-house-rule", "format-1-sealed/bank-robbery-eventful", "format-1-sealed/memory"}) {
        const QString told = narrationOf(readSavedGame(LONESTAR_SOURCE_DIR "/tests/saves/" + name + ".lonestar"));
        const std::string path = LONESTAR_SOURCE_DIR "/tests/golden/saves/" + name.substr(name.find('/') + 1) + ".txt";
        if (qEnvironmentVariableIsSet("LONESTAR_REWRITE_GOLDEN"))
            writeWholeFile(QString::fromStdString(path), told.toUtf8());
        EXPECT_EQ(contentsOf(path), told.toStdString()) << name;
    }
}

}  // namespace
}  // namespace lonestar::test

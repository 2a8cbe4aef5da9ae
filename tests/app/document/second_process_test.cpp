#include <gmock/gmock.h>

#include <QDir>
#include <QFileDialog>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <fstream>
#include <map>

#include "app/files/document.h"
#include "app/files/whole_file.h"
#include "core/storage/save_file.h"
#include "tests/support/app/backstage.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

// A game in the window, while its file is played by another process, or treated as people and sync programs do.
namespace lonestar::test {
namespace {

class SecondProcess : public testing::Test {
protected:
    SecondProcess() { document->saveAs(folder.filePath("game.lonestar")); }

    /// What it wrote to standard error.
    static std::string playInTerminal(const QString& save) {
        QProcess process;
        process.start(LONESTAR_PROGRAM, {"play", save});
        process.write("\n\n");
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(120000));
        return process.readAllStandardError().toStdString();
    }

    static void copyOver(const QString& from, const QString& to) {
        std::ofstream(toPath(to), std::ios::binary) << contentsOf(toPath(from));
    }
    /// Windows refuses while either file is open, and both then stay as they are.
    static void moveOver(const QString& from, const QString& to) {
        std::error_code refused;
        std::filesystem::rename(toPath(from), toPath(to), refused);
    }

    void click() { document->apply(document->view().question()->preset); }

    QTemporaryDir folder;
    std::unique_ptr<Document> document = std::make_unique<Document>(endlessSetup(2), 1);
};

TEST_F(SecondProcess, IsRefusedThoughThisOneHasOpenedAndClosedTheFile) {
    {
        QFileDialog dialog(nullptr, {}, folder.path());
        dialog.show();
        QTest::qWait(100);
    }
    EXPECT_THAT(playInTerminal(document->path()), testing::HasSubstr("already open"));
    ASSERT_TRUE(QFile::copy(document->path(), folder.filePath("backup")));
    EXPECT_THAT(playInTerminal(document->path()), testing::HasSubstr("already open"));
    click();
    EXPECT_EQ(readSavedGame(toPath(document->path())).bookmark().click, 1);
}

TEST_F(SecondProcess, IsNoticedWithoutAClick) {
    const QString path = document->path();
    QFile::copy(path, folder.filePath("older"));
    click();
    QSignalSpy rescued(document.get(), &Document::rescued);
    copyOver(folder.filePath("older"), path);
    ASSERT_TRUE(rescued.wait(60000));
    EXPECT_EQ(readSavedGame(toPath(document->path())).bookmark().click, 1);

    if (onWindows) return;
    moveOver(document->path(), folder.filePath("away"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return !document->saved(); }, 60000));
    moveOver(folder.filePath("away"), document->path());
    EXPECT_TRUE(QTest::qWaitFor([&] { return document->saved(); }, 60000));
}

/// Keeps the bytes of every file that another process has put down, none of which we may change.
class Mishaps : public SecondProcess {
protected:
    QString spareName() { return folder.filePath(QString("copy %1.lonestar").arg(++spares_)); }

    void noteTheirs(const QString& path) { theirs[path] = contentsOf(toPath(path)); }

    void befall(int mishap) {
        const QString path = document->path();
        if (!QFile::exists(path)) return;
        if (mishap == 0 || copies_.empty()) {
            copies_.push_back(spareName());
            copyOver(path, copies_.back());
            if (chance.below(3) == 0) playInTerminal(copies_.back());
            return noteTheirs(copies_.back());
        }
        if (mishap == 1) {
            // It is refused, unless the file there is one that we have not taken up.
            if (playInTerminal(path).empty()) return noteTheirs(path);
            return;
        }
        theirs.erase(path);
        const QString spare = spareName();
        if (mishap == 2) copyOver(chance.among(copies_), path);
        if (mishap == 3) {
            copyOver(chance.among(copies_), spare);
            moveOver(spare, path);
        }
        if (mishap == 4) moveOver(path, spare);
        if (mishap == 5) QFile::remove(path);
        for (const QString& file : {path, spare}) {
            if (QFile::exists(file)) noteTheirs(file);
        }
    }

    /// Our own path is in the list only if the file put there equalled ours.
    void expectOursSaved() {
        ASSERT_TRUE(document->saved()) << document->saveError().toStdString();
        ASSERT_EQ(differenceBetween(readSavedGame(toPath(document->path())), document->game()), "");
        theirs.erase(document->path());
    }

    /// Whether whatever now lies at our path holds just the game that we hold.
    bool pathHoldsOurGame() const {
        return !QFile::exists(document->path()) ||
               differenceBetween(readSavedGame(toPath(document->path())), document->game()).empty();
    }

    RandomPlayer chance{static_cast<unsigned>(sizeFromEnvironment("LONESTAR_MISHAP_SEED", 13))};
    std::map<QString, std::string> theirs;

private:
    std::vector<QString> copies_;
    int spares_ = 0;
};

TEST_F(Mishaps, NeverDamageAFileOrLoseAnAnswer) {
    int rescues = 0;
    for (int turn = 0; turn < sizeFromEnvironment("LONESTAR_MISHAPS", 1000) && !HasFailure(); ++turn) {
        SCOPED_TRACE(turn);
        befall(chance.below(6));
        if (chance.below(4) == 0) continue;
        const QString before = document->path();
        const bool mustMove = !pathHoldsOurGame();
        if (chance.below(5) == 0) {
            ASSERT_TRUE(document->confirmSaved() || document->save());
            const Game left = document->game();
            const QString path = document->path();
            document.reset();
            document = std::make_unique<Document>(path);
            ASSERT_EQ(differenceBetween(document->game(), left), "");
        } else if (document->game().bookmark().click > 30) {
            // A short game keeps the test quick.
            backstage(*document, [](Game& game) {
                while (game.bookmark().click > 1) game.undo();
            });
            document->apply(Undo{});
        } else {
            click();
        }
        expectOursSaved();
        ASSERT_TRUE(!mustMove || document->path() != before);
        rescues += document->path() != before ? 1 : 0;
    }
    EXPECT_GT(rescues, 0);
    for (const auto& [path, bytes] : theirs) EXPECT_TRUE(contentsOf(toPath(path)) == bytes) << path.toStdString();
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files)) {
        EXPECT_NO_THROW(readSavedGame(file.filesystemFilePath())) << file.fileName().toStdString();
    }
}

}  // namespace
}  // namespace lonestar::test

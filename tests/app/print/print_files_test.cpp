#include <gmock/gmock.h>

#include <QDir>
#include <QFileDialog>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include "app/files/whole_file.h"
#include "app/screens/print/print_dialog.h"
#include "app/widgets/banner.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "tests/support/app/paper_samples.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

namespace lonestar {
namespace {

class PrintFiles : public testing::Test {
protected:
    test::ProgramResult run(const QStringList& arguments) const {
        return test::runWithoutDisplay(arguments, folder.path());
    }
    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }
    QByteArray read(const QString& name) const {
        return QByteArray::fromStdString(test::contentsOf(toPath(folder.filePath(name))));
    }

    /// Presses "Save as PDF…" and accepts the file dialog, with this name or else the one that it offers.
    void saveFrom(PrintDialog& dialog, const QString& name) const {
        QSettings().setValue("print/folder", folder.path());
        QTimer::singleShot(0, &dialog, [&] {
            auto* chooser = dialog.findChild<QFileDialog*>();
            if (!name.isEmpty()) chooser->selectFile(name);
            static_cast<QDialog*>(chooser)->accept();
        });
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().contains("PDF")) return button->click();
        }
    }

    QTemporaryDir folder;
};

TEST_F(PrintFiles, ExportingToPosseWritesPossePdf) {
    EXPECT_EQ(run({"print", "intruders", "--output", "posse", "--paper", "Letter"}).status, 0);
    EXPECT_EQ(files(), QStringList{"posse.pdf"});
    EXPECT_TRUE(test::popplerOutput("pdfinfo", {}, read("posse.pdf")).contains("(letter)"));
    EXPECT_TRUE(test::pdfText(read("posse.pdf")).contains("Sgt. Warren"));
}

TEST_F(PrintFiles, ASaveIsPrintedAsItStands) {
    Game game(setupFor(test::marshalAndBandits(2)), 1);
    game.correct([](State& state) { state[1].wounds[0] = 3; });
    SaveFile::create(toPath(folder.filePath("noon.lonestar")), game);
    EXPECT_EQ(run({"print", "--only", "sheets,labels", "noon.lonestar", "--output", "now.pdf"}).status, 0);
    EXPECT_EQ(run({"print", "noon.lonestar", "--only", "sheets", "--fresh", "--output", "fresh.pdf"}).status, 0);
    EXPECT_TRUE(test::pdfText(read("now.pdf")).contains("DEAD"));
    EXPECT_FALSE(test::pdfText(read("fresh.pdf")).contains("DEAD"));
}

TEST_F(PrintFiles, AFailureIsNamedAndHarmsNoFile) {
    writeWholeFile(folder.filePath("old.pdf"), "precious");
    for (const QString place : {"missing/posse.pdf", "old.pdf/posse.pdf"}) {
        const test::ProgramResult result = run({"print", "intruders", "--only", "deck", "--output", place});
        EXPECT_EQ(result.status, 1);
        EXPECT_TRUE(result.errors.contains(place)) << qPrintable(result.errors);
    }
    EXPECT_EQ(run({"print", "no-such-scenario", "--output", "old.pdf"}).status, 1);
    EXPECT_EQ(run({"print", "intruders", "--output", "old.pdf", "--paper", "a5"}).status, 2);
    EXPECT_EQ(files(), QStringList{"old.pdf"});
    EXPECT_EQ(read("old.pdf"), "precious");
}

TEST_F(PrintFiles, AFileThatOutgrowsTheSystemsLimitIsSaidToBeTooLarge) {
    if (test::onWindows) GTEST_SKIP() << "Windows has no such limit.";
    writeWholeFile(folder.filePath("old.pdf"), "precious");
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.start("sh",
                {"-c", R"(ulimit -f 8; exec "$0" print intruders --only deck --output old.pdf)", LONESTAR_PROGRAM});
    shell.waitForFinished(-1);
    EXPECT_EQ(shell.exitCode(), 1);
    EXPECT_THAT(shell.readAllStandardError().toStdString(), testing::HasSubstr("too large"));
    EXPECT_EQ(files(), QStringList{"old.pdf"});
    EXPECT_EQ(read("old.pdf"), "precious");
}

TEST_F(PrintFiles, TheDialogAddsTheSuffixAndOffersASafeName) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.title = test::awkwardName.toStdString();
    PrintDialog dialog(setupFor(scenario), {});
    saveFrom(dialog, {});
    ASSERT_EQ(files().size(), 1);
    EXPECT_TRUE(files()[0].contains(QRegularExpression(R"(^Zoë[^"/<>*|]*Пётр[^"/<>*|]*\.pdf$)")))
        << qPrintable(files()[0]);
    saveFrom(dialog, "posse");
    saveFrom(dialog, "Sgt. Warren");
    EXPECT_TRUE(read("posse.pdf").startsWith("%PDF"));
    EXPECT_TRUE(read("Sgt. Warren.pdf").startsWith("%PDF"));
}

TEST_F(PrintFiles, TheDialogReplacesNoFileThatItDidNotAskAbout) {
    writeWholeFile(folder.filePath("Sgt. Warren.pdf"), "precious");
    PrintDialog dialog(setupFor(test::marshalAndBandits(1)), {});
    saveFrom(dialog, "Sgt. Warren");
    EXPECT_TRUE(dialog.findChild<Banner*>()->text().contains("already there"));
    EXPECT_EQ(read("Sgt. Warren.pdf"), "precious");
}

}  // namespace
}  // namespace lonestar

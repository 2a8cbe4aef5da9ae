#include "app/drawing/report/report.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocument>

#include "app/files/whole_file.h"
#include "app/screens/print/report_dialog.h"
#include "app/widgets/banner.h"
#include "core/game/command.h"
#include "core/model/input_error.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/view/player_view.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

Report reportOf(const Game& game) { return makeReport(PlayerView(game)); }

/// The Marshal never fires, so the one bandit wins.
Game finishedDuel(const QString& bandit = "Bandit") {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[1].figures[0].name = bandit.toStdString();
    scenario.sides[1].figures[0].weapons = {"Colt 45"};
    Game game(setupFor(scenario), 7);
    test::acceptDefaults(game, 500);
    return game;
}

TEST(Report, TellsTheResultTheFatesAndTheShooting) {
    const Game game = finishedDuel();
    ASSERT_TRUE(game.state().outcome);
    const Report report = reportOf(game);
    const int lastRound = game.state().round;
    EXPECT_EQ(report.headline, "Victory for Gang!");
    ASSERT_EQ(std::ssize(report.rounds), lastRound);
    EXPECT_EQ(report.rounds.back().headline, "Marshal falls to Bandit");
    EXPECT_EQ(report.cast[1], (QStringList{"Marshal", "Law", QString("Killed by Bandit in round %1").arg(lastRound),
                                           "0", "0", "0", "0"}));

    const FigureRecord& bandit = report.records[1];
    const Ammo& left = game.state()[1].ammo[0];
    EXPECT_GT(bandit.hits, 0);
    EXPECT_GE(bandit.shots, bandit.hits);
    // Declared shots cost their rounds even if the target has died first.
    EXPECT_LE(bandit.shots, 24 - left.loaded - left.spare);
    EXPECT_GE(bandit.boxesDealt, game.state()[0].boxes());
    EXPECT_EQ(bandit.felled, 1);
    EXPECT_EQ(report.cast[2][2], "Unhurt");
}

TEST(Report, CountsOnlyTheShotsThatWereRolled) {
    Game game(setupFor(test::marshalAndBandits(1)), 1, OwnDice::All);
    perform(ActNext{0}, game);
    game.answer({.verb = "roll", .amount = 20});
    game.answer({.verb = "shoot", .weapon = 1, .targets = {1}, .distance = 8, .amount = 3});
    game.answer({.verb = "roll", .amount = 3});  // Three boxes to the head.
    const FigureRecord marshal = reportOf(game).records[0];
    EXPECT_EQ(std::tuple(marshal.shots, marshal.hits, marshal.felled), std::tuple(1, 1, 1));
}

TEST(Report, CountsTheWoundsOfAMelee) {
    Scenario scenario = test::marshalAndBandits(1);
    for (SideEntry& side : scenario.sides) side.figures[0].weapons = {"knife"};
    Game game(setupFor(scenario), 7);
    test::acceptDefaults(game, 500);
    ASSERT_TRUE(game.state().outcome);
    const Report report = reportOf(game);
    for (const FigureRecord& record : report.records)
        EXPECT_EQ(record.boxesDealt, game.state()[1 - record.figure].boxes());
}

TEST(Report, LeavesOutWhatWasUndone) {
    Game game = finishedDuel();
    game.undo();
    const Report report = reportOf(game);
    EXPECT_TRUE(report.edition.startsWith("Extra!"));
    EXPECT_EQ(report.records[1].felled, 0);
    EXPECT_FALSE(report.cast[1][2].contains("Killed"));
}

TEST(Report, ThoseWhoOnlyStandOrWanderShareOneParagraph) {
    Game game(loadScenario("bank-robbery"), 3);
    while (game.state().round < 2) test::acceptDefaults(game, 1);
    const QString first = reportOf(game).rounds[0].paragraphs.front();
    EXPECT_THAT(first.toStdString(), testing::MatchesRegex(".+, .+ and .+ stay put\\. .+ wanders? about\\."));
}

TEST(Report, FollowsCorrections) {
    Game game(setupFor(test::marshalAndBandits(3)), 1);
    game.correct([](State& state) { state[1].wounds[0] = state[2].wounds[0] = 3; });
    game.correct([](State& state) { state[2].wounds[0] = 1; });
    game.correct([](State& state) { state[3].status = Status::Removed; });
    const Report report = reportOf(game);
    ASSERT_EQ(report.cast.size(), 4U);
    EXPECT_EQ(report.cast[2][2], "Killed in round 1");
    EXPECT_EQ(report.cast[3][2], "1 wound");
}

TEST(Report, NamesComeOutLetterForLetterInEachKindOfFile) {
    const Report report = reportOf(finishedDuel(test::awkwardName));
    const QString headline = "Marshal falls to " + test::awkwardName;
    QTextDocument html;
    html.setHtml(htmlOf(report));
    QTextDocument markdown;
    markdown.setMarkdown(markdownOf(report));
    for (const QTextDocument* document : {&html, &markdown}) {
        EXPECT_TRUE(document->toPlainText().contains(headline));
        EXPECT_TRUE(document->toPlainText().contains("Killed by " + test::awkwardName));
        EXPECT_EQ(document->toPlainText().count("Zoë"), document->toPlainText().count(test::awkwardName));
    }
    EXPECT_TRUE(
        test::pdfText(pdfOf(newspaperOf(report, Paper::A4))).remove(' ').contains(QString(headline).remove(' ')));
}

TEST(Report, MarkdownMakesNoListOfAName) {
    for (const QString name : {"1. Smith", "- Smith", "# Smith", "[Smith](x)"}) {
        Report report = reportOf(finishedDuel());
        report.background = {name};
        QTextDocument markdown;
        markdown.setMarkdown(markdownOf(report));
        EXPECT_TRUE(markdown.toPlainText().contains('\n' + name + '\n')) << qPrintable(name);
    }
}

TEST(Report, TheWebPageNeedsNoOtherFile) {
    const QString html = htmlOf(reportOf(finishedDuel()));
    EXPECT_FALSE(html.contains(QRegularExpression(R"(href=|url\(|<script|@import|src="(?!data:))")));
    EXPECT_TRUE(html.contains(".masthead"));
    const QString picture = QRegularExpression("base64,([^\"]+)").match(html).captured(1);
    EXPECT_GT(QImage::fromData(QByteArray::fromBase64(picture.toLatin1())).width(), 1000);
}

TEST(Report, EveryShippedScenarioMakesACleanNewspaper) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        Game game(setupFor(shipped.scenario), 3);
        test::acceptDefaults(game, 40);
        const Report report = reportOf(game);
        EXPECT_FALSE(report.rounds.empty()) << shipped.id;
        auto words = test::pdfWords(pdfOf(newspaperOf(report, Paper::Letter)));
        // Tokens on the map, which is above the cast, may stand on each other.
        const double castTop = std::ranges::find(words, QString("fates"), &test::PdfWord::text)->box.top();
        std::erase_if(words, [&](const test::PdfWord& word) { return word.page == 0 && word.box.top() < castTop; });
        EXPECT_EQ(test::overprintIn(words).toStdString(), "") << shipped.id;
    }
}

TEST(ReportDialogTest, ADamagedOldStepIsAnErrorInTheDialog) {
    struct Damaged : Archive {
        Step step(int index) override {
            if (broken) throw InputError({"test", "The save is damaged."});
            return *whole.history().step(index);
        }
        SetupPtr setup(int /*version*/) override { return whole.sharedSetup(); }
        Game whole = finishedDuel();
        bool broken = false;
    };
    const auto archive = std::make_shared<Damaged>();
    const Game game(archive, archive->whole.bookmark());
    EXPECT_EQ(ReportDialog(PlayerView(archive->whole)).booklet().pages.size(), 1U);
    const PlayerView view(game);
    archive->broken = true;
    const ReportDialog dialog(view);
    EXPECT_EQ(dialog.findChild<Banner*>()->text(), "The save is damaged.");
    EXPECT_TRUE(dialog.booklet().pages.empty());
}

TEST(ReportCommand, TheSuffixChoosesTheKindOfFile) {
    const QTemporaryDir folder;
    Game game = finishedDuel();
    SaveFile::create(toPath(folder.filePath("duel.lonestar")), game);
    const auto run = [&](const QString& save, const QString& output) {
        return test::runWithoutDisplay({"report", save, "--output", output}, folder.path()).status;
    };
    for (const auto& [output, written, start] : {std::tuple{"story", "story.html", "<!DOCTYPE html>"},
                                                 {"story.md", "story.md", "# The Lone Star Dispatch"},
                                                 {"story.PDF", "story.PDF", "%PDF"}}) {
        EXPECT_EQ(run("duel.lonestar", output), 0);
        QFile file(folder.filePath(written));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly)) << written;
        EXPECT_TRUE(file.readAll().startsWith(start));
    }
    EXPECT_EQ(run("duel.lonestar", "duel.lonestar"), 1);
    EXPECT_EQ(run("story.md", "other.html"), 1);
    EXPECT_EQ(run("duel.lonestar", "missing/story.html"), 1);
    EXPECT_EQ(QDir(folder.path()).entryList({"*.html"}), QStringList{"story.html"});
}

}  // namespace
}  // namespace lonestar

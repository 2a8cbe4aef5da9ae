#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>

#include "app/drawing/pages/print_job.h"
#include "app/drawing/pages/typesetting.h"
#include "app/files/preferences.h"
#include "app/screens/print/print_dialog.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

using test::pdfText;
using test::PdfWord;
using test::pdfWords;

constexpr double pointsPerMillimetre = 72 / 25.4;

class OnEachPaper : public testing::TestWithParam<Paper> {
protected:
    static QByteArray printed(const Scenario& scenario, std::set<PrintPart> parts, Filling filling = Filling::Fresh) {
        return pdfOf(makeBooklet(setupFor(scenario), {}, {std::move(parts), filling, GetParam()}));
    }
    static QSizeF paperPoints() { return GetParam() == Paper::A4 ? QSizeF(595, 842) : QSizeF(612, 792); }
};
INSTANTIATE_TEST_SUITE_P(Print, OnEachPaper, testing::Values(Paper::A4, Paper::Letter));

TEST_P(OnEachPaper, EveryShippedScenarioStaysOnThePageWithoutOverprinting) {
    const QRectF printable = QRectF({}, paperPoints()).adjusted(17, 17, -17, -17);
    for (const ShippedScenario& shipped : shippedScenarios()) {
        const std::vector<PdfWord> words = pdfWords(printed(shipped.scenario, partsFor(*setupFor(shipped.scenario))));
        EXPECT_GT(words.size(), 500U) << shipped.id;
        EXPECT_EQ(test::overprintIn(words).toStdString(), "") << shipped.id;
        for (const PdfWord& word : words)
            EXPECT_TRUE(printable.contains(word.box)) << shipped.id << qPrintable(word.text);
    }
}

TEST_P(OnEachPaper, EightWeaponsAndASixtyLetterNameNeitherClipNorOverprint) {
    const QStringList weapons{"Colt Dragoon", "Winchester 44", "Springfield", "Coach gun",
                              "Derringer",    "Bow",           "Bowie knife", "Dynamite"};
    for (const QString& name :
         {QString("Colonel Maximilian Bartholomew Wolfgang Montgomery the Third"), QString(60, 'W')}) {
        ASSERT_EQ(name.size(), 60);
        Scenario scenario = test::marshalAndBandits(1);
        FigureEntry& figure = scenario.sides[0].figures[0];
        figure.name = name.toStdString();
        figure.weapons.clear();
        for (const QString& weapon : weapons) figure.weapons.push_back(weapon.toStdString());
        const SetupPtr setup = setupFor(scenario);
        State alone = setup->start;
        alone[1].status = Status::Removed;

        const QPointF middle(paperPoints().width() / 2, paperPoints().height() / 2);
        const QSizeF card = QSizeF(63, 88) * pointsPerMillimetre;
        const std::map<PrintPart, QRectF> frames{
            {PrintPart::Sheets, QRectF({34, 34}, middle - QPointF(6, 6))},
            {PrintPart::Cards,
             QRectF(middle - QPointF(card.width(), card.height()) * 1.5, card).adjusted(5, 5, -5, -5)}};
        for (const PrintPart part :
             {PrintPart::Scenario, PrintPart::Sheets, PrintPart::Cards, PrintPart::Deck, PrintPart::Labels}) {
            SCOPED_TRACE(qPrintable(nameOf(part)));
            const QByteArray pdf = pdfOf(makeBooklet(setup, alone, {{part}, Filling::Current, GetParam()}));
            const std::vector<PdfWord> words = pdfWords(pdf);
            const QString text = pdfText(pdf);
            EXPECT_EQ(test::overprintIn(words).toStdString(), "");
            EXPECT_TRUE(QString(text).remove(' ').contains(QString(name).remove(' ')));
            if (!frames.contains(part)) continue;
            for (const QString& weapon : weapons) EXPECT_TRUE(text.contains(weapon)) << qPrintable(weapon);
            for (const PdfWord& word : words) {
                const bool footer = word.box.top() > paperPoints().height() - 40;
                EXPECT_TRUE(footer || frames.at(part).contains(word.box)) << qPrintable(word.text);
            }
        }
    }
}

TEST_P(OnEachPaper, NamesComeOutLetterForLetter) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[0].figures[0].name = test::awkwardName.toStdString();
    for (const PrintPart part :
         {PrintPart::Scenario, PrintPart::Sheets, PrintPart::Cards, PrintPart::Deck, PrintPart::Labels}) {
        const QString text = pdfText(printed(scenario, {part})).remove(' ');
        EXPECT_TRUE(text.contains(QString(test::awkwardName).remove(' '))) << qPrintable(text);
    }
}

TEST_P(OnEachPaper, PagesAreVectorsOfTheRightSizeWithFourSheetsOrNineCards) {
    const QByteArray pdf = printed(test::marshalAndBandits(9), {PrintPart::Sheets, PrintPart::Cards});
    const std::string info = test::popplerOutput("pdfinfo", {}, pdf).simplified().toStdString();
    EXPECT_THAT(info, testing::HasSubstr("Pages: 5 "));
    EXPECT_THAT(info, testing::HasSubstr(GetParam() == Paper::A4 ? "(A4)" : "(letter)"));
    const Scenario scenario = test::marshalAndBandits(1);
    const QString images =
        test::popplerOutput("pdfimages", {"-list"}, printed(scenario, partsFor(*setupFor(scenario))));
    EXPECT_EQ(images.count('\n'), 2) << qPrintable(images);
}

TEST_P(OnEachPaper, TheRangeStickIsTrueToScale) {
    for (const bool metric : {true, false}) {
        Preferences::instance().setCentimetres(metric);
        const std::vector<PdfWord> words = pdfWords(printed(test::marshalAndBandits(1), {PrintPart::Stick}));
        const auto endOf = [&](const QString& number) {
            return std::ranges::find(words, number, &PdfWord::text)->box.bottom();
        };
        EXPECT_NEAR(endOf("8") - endOf("1"), 7 * (metric ? 10 * pointsPerMillimetre : 72), 0.3);
    }
}

TEST_P(OnEachPaper, ALongBriefingAndALargeCastRunOnAndLoseNothing) {
    Scenario scenario = test::marshalAndBandits(239);
    scenario.briefing = QString("tumbleweed ").repeated(3000).toStdString();
    const QString text = pdfText(printed(scenario, {PrintPart::Scenario}));
    EXPECT_EQ(text.count("tumbleweed"), 3000);
    EXPECT_EQ(text.count("Winchester 44, Colt 45"), 240);
}

TEST_P(OnEachPaper, TheReferenceAndTheSheetsFollowHouseRules) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.house = {{"weapon.pistol.long", 27.0}, {"move.gallop", 37.0}};
    EXPECT_TRUE(pdfText(printed(scenario, {PrintPart::Cards})).contains("8 / 16 / 27″"));
    EXPECT_TRUE(pdfText(printed(scenario, {PrintPart::Reference})).contains("37″"));
}

TEST_P(OnEachPaper, NoPageGivesAwayAConcealedLongGun) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[1].figures[0].weapons = {"Coach gun"};
    scenario.sides[1].figures[0].concealed = true;
    const QString text =
        pdfText(printed(scenario, {PrintPart::Scenario, PrintPart::Sheets, PrintPart::Cards, PrintPart::Stick}));
    EXPECT_EQ(text.count("Long gun"), 3);
    for (const char* clue : {"Coach", "Shotgun", "5 / 10 / 15"}) EXPECT_FALSE(text.contains(clue)) << clue;
}

TEST(PrintFilling, SheetsAreBlankFreshOrAsTheyStand) {
    Game game(setupFor(test::marshalAndBandits(2)), 1);
    game.correct([](State& state) { state[1].wounds[0] = 3; });
    FigureEntry late;
    late.name = "Latecomer";
    game.addFigure(0, late);
    const auto text = [&](Filling filling) {
        return pdfText(pdfOf(makeBooklet(game.sharedSetup(), game.state(), {{PrintPart::Sheets}, filling, Paper::A4})));
    };
    EXPECT_EQ(text(Filling::Current).count("DEAD"), 1);
    EXPECT_EQ(text(Filling::Fresh).count("DEAD"), 0);
    EXPECT_EQ(text(Filling::Fresh).count("Latecomer"), 1);
    EXPECT_EQ(text(Filling::Blank).count("Marshal"), 0);
    EXPECT_EQ(text(Filling::Blank).count("Left leg"), 4);
}

TEST(PrintProse, AWrappedSentenceStaysOneParagraph) {
    EXPECT_EQ(paragraphsOf("They ride in\r\nfrom the east.\nOrders\n- hold\n\n\nfire"),
              (QStringList{"They ride in from the east.", "Orders", "- hold", "fire"}));
}

TEST(PrintPaper, FollowsTheLocale) {
    const QLocale before;
    for (const auto& [locale, paper] :
         {std::pair{"en_US", Paper::Letter}, {"fr_CA", Paper::Letter}, {"en_GB", Paper::A4}, {"de_DE", Paper::A4}}) {
        QLocale::setDefault(QLocale(locale));
        EXPECT_EQ(localPaper(), paper) << locale;
    }
    QLocale::setDefault(before);
}

TEST(PrintDialogTest, ThePreviewFollowsTheChoicesAndTheyAreRemembered) {
    const SetupPtr setup = setupFor(test::marshalAndBandits(4));
    PrintDialog dialog(setup, {});
    for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) box->setChecked(box->text() == "Character sheets");
    dialog.findChild<QComboBox*>()->setCurrentText("US Letter");
    EXPECT_EQ(dialog.booklet().pages.size(), 2U);
    const PrintDialog again(setup, setup->start);
    EXPECT_EQ(again.booklet().pages.size(), 2U);
    EXPECT_EQ(again.booklet().paper, Paper::Letter);
}

}  // namespace
}  // namespace lonestar

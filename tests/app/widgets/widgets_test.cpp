#include <gmock/gmock.h>

#include <QDirIterator>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>
#include <QTimer>
#include <QToolButton>
#include <cmath>

#include "app/drawing/theme/art.h"
#include "app/files/preferences.h"
#include "app/widgets/buttons.h"
#include "app/widgets/distance_spin_box.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/label.h"
#include "app/widgets/top_bar.h"
#include "app/words/units.h"

namespace lonestar {
namespace {

class Widgets : public testing::Test {
protected:
    void TearDown() override {
        preferences.setCentimetres(false);
        preferences.setDark(false);
        preferences.setTextPercent(100);
    }
    Preferences& preferences = Preferences::instance();
};

/// The WCAG 2 contrast ratio.
double contrast(const QColor& a, const QColor& b) {
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    const auto light = [&](const QColor& c) {
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
    };
    return std::max(light(a), light(b)) / std::min(light(a), light(b));
}

TEST_F(Widgets, TextIsReadableInBothThemes) {
    for (const bool dark : {false, true}) {
        preferences.setDark(dark);
        const theme::Colours& c = theme::colours();
        for (const QColor& text : {c.ink, c.muted, c.accent, c.good})
            for (const QColor& ground : {c.window, c.panel, c.field}) EXPECT_GE(contrast(text, ground), 4.5);
        for (const QColor& text : {c.onBar, c.onBarMuted, c.onBarGood, c.onBarBad})
            EXPECT_GE(contrast(text, c.bar), 4.5);
        EXPECT_GE(contrast(c.onAction, c.action), 4.5);
    }
}

TEST_F(Widgets, DistancesFollowTheUnit) {
    EXPECT_EQ(playersUnits().distance(14), "14″");
    EXPECT_EQ(playersUnits().distance(7.5), "7.5″");
    preferences.setCentimetres(true);
    EXPECT_EQ(playersUnits().distance(14), "35\u00a0cm");
}

TEST_F(Widgets, ADistanceIsTypedWithAPointOrAComma) {
    for (const char* typed : {"11.5", "11,5"}) {
        DistanceSpinBox box;
        box.selectAll();
        QTest::keyClicks(&box, typed);
        EXPECT_EQ(box.inches(), 11.5);
    }
}

TEST_F(Widgets, ChangingTheUnitKeepsTheDistance) {
    DistanceSpinBox box;
    box.setInches(11.99);
    const QSignalSpy changes(&box, &DistanceSpinBox::inchesChanged);
    preferences.setCentimetres(true);
    EXPECT_EQ(box.inches(), 11.99);
    EXPECT_TRUE(changes.isEmpty());
    box.selectAll();
    QTest::keyClicks(&box, "30");
    EXPECT_EQ(box.inches(), 12);
}

TEST_F(Widgets, LabelsFollowTheThemeAndTextSize) {
    const Label label("Zeke", theme::Font::Title);
    preferences.setDark(true);
    preferences.setTextPercent(150);
    EXPECT_EQ(label.font().pixelSize(), 33);
    EXPECT_GT(label.palette().color(QPalette::WindowText).lightness(), 200);
}

TEST_F(Widgets, UsersTextStaysTextInATooltip) {
    QTextDocument shown;
    shown.setHtml(plainToolTip("<b>Smith & Wesson</b>"));
    EXPECT_EQ(shown.toPlainText(), "<b>Smith & Wesson</b>");
}

TEST_F(Widgets, AFullRowWraps) {
    QWidget box;
    auto* flow = new FlowLayout(&box, 10);
    for (int i = 0; i < 3; ++i) {
        auto* chip = new Chip;
        chip->setFixedSize(100, 20);
        flow->addWidget(chip);
    }
    EXPECT_EQ(flow->heightForWidth(320), 20);
    EXPECT_EQ(flow->heightForWidth(319), 50);
}

TEST_F(Widgets, EveryPieceOfArtDrawsSomething) {
    int count = 0;
    for (QDirIterator files(":/art", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++count) {
        const QString name = files.next().mid(6).chopped(4);
        const QImage image = art::pixmap(name, {48, 48}).toImage();
        QImage blank = image;
        blank.fill(Qt::transparent);
        EXPECT_NE(image, blank) << name.toStdString();
    }
    EXPECT_GT(count, 10);
}

TEST(TopBar, AClickAnywhereOnAMenusButtonOpensIt) {
    TopBar bar;
    QMenu menu("Dice");
    menu.addAction("Mine");
    QToolButton* button = bar.addMenu(&menu);
    menu.setTitle("Dice: all mine");
    bar.show();
    const QSignalSpy opened(&menu, &QMenu::aboutToShow);
    QTimer::singleShot(0, &menu, &QMenu::close);
    QTest::mouseClick(button, Qt::LeftButton, {}, {5, 5});
    EXPECT_EQ(opened.count(), 1);
}

}  // namespace
}  // namespace lonestar

#include <gmock/gmock.h>

#include <QAction>
#include <QApplication>
#include <QFontMetrics>
#include <optional>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/roster_delegate.h"
#include "app/screens/play/roster_panel.h"
#include "app/screens/play/roster_view.h"
#include "app/words/narrator.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> marksOn(const Setup& setup, const State& state, FigureId figure) {
    std::vector<std::string> texts;
    const int carried = rosterLineFor(setup, state, figure).carried;
    for (const RosterMark& mark : rosterMarks(setup, state, *setup.terrain, figure, carried))
        texts.push_back(mark.text.toStdString());
    return texts;
}

TEST(RosterMarks, EveryRuleSetShowsShelterEmptyGunsAndItems) {
    for (const char* rules : {"bullets-and-boots", "own-rules", "segments", "lone-shako", "barsoom"}) {
        const SetupPtr setup = setupFor(
            {.rules = rules, .sides = {{.name = "Ours", .figures = {{.name = "Ann", .weapons = {"Pistol"}}}}}});
        State state = setup->start;
        EXPECT_THAT(marksOn(*setup, state, 0), IsEmpty()) << rules;
        state[0].cover = Cover::Wall;
        state[0].woods = state[0].mounted = true;
        state[0].ammo[0].loaded = 0;
        state.memory.items = {{"the keys", 0}};
        EXPECT_THAT(marksOn(*setup, state, 0), ElementsAre("wall", "woods", "mounted", "gun empty", "has the keys"))
            << rules;
        state[0].status = Status::Dead;
        EXPECT_THAT(marksOn(*setup, state, 0), ElementsAre("dropped the keys")) << rules;
    }
}

TEST(RosterMarks, BarsoomCountsWhatIsCarried) {
    Document document(setupFor({.rules = "barsoom",
                                .sides = {{.name = "Ours", .control = Control::Human, .figures = {{.name = "Ann"}}},
                                          {.name = "Theirs", .figures = {{.name = "Bo"}}}}}),
                      1);
    ASSERT_TRUE(document.apply(SetField{0, "carried", 1}));
    EXPECT_THAT(marksOn(document.view().setup(), document.view().state(), 0), ElementsAre("carries 1 thing"));
}

TEST(RosterMarks, OnTheMapTheGroundDecidesAndNotAnOldToggle) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[0].figures[0].at = Point{5, 5};
    scenario.sides[1].figures[0].at = Point{20, 5};
    scenario.terrain = {{.kind = TerrainKind::Woods, .outline = {{4, 4}, {6, 4}, {6, 6}, {4, 6}}},
                        {.kind = TerrainKind::Wall, .outline = {{19.3, 2}, {19.3, 8}}}};
    const SetupPtr setup = setupFor(scenario);
    State state = setup->start;
    state.onMap = true;
    state[0].cover = Cover::Cover;
    EXPECT_THAT(marksOn(*setup, state, 0), ElementsAre("woods"));
    EXPECT_THAT(marksOn(*setup, state, 1), ElementsAre("wall"));
}

class RosterList : public testing::Test {
protected:
    void TearDown() override { Preferences::instance().setTextPercent(100); }

    void start(const Scenario& scenario, int width) {
        panel.reset();
        panel.emplace(document.emplace(setupFor(scenario), 1));
        QObject::connect(&*document, &Document::changed, &panel->view(), &RosterView::refresh);
        panel->setFixedSize(width, 700);
        panel->show();
        panel->view().refresh();
        QApplication::processEvents();
    }
    std::vector<FigureId> listed() const {
        std::vector<FigureId> figures;
        for (const RosterRow& row : panel->view().roster().rows()) figures.push_back(row.figure);
        return figures;
    }
    void move(FigureId figure, const QString& entry) {
        document->select(figure);
        for (QAction* action : panel->actions()) {
            if (action->text() == entry) action->trigger();
        }
    }
    void expectWhole(const QModelIndex& index) const {
        const RosterView& view = panel->view();
        const RosterRow& row = view.roster().rows()[index.row()];
        const RosterLayout& layout = static_cast<RosterDelegate*>(view.itemDelegate())->layoutOf(index);
        const QRect room(0, 0, view.viewport()->width(), view.visualRect(index).height());
        QString shown;
        QRegion taken(layout.button);
        for (const RosterLayout::Block& block : layout.blocks) {
            EXPECT_TRUE(room.contains(block.box) && !taken.intersects(block.box)) << block.text.toStdString();
            EXPECT_LE(QFontMetrics(RosterLayout::fontOf(block.style)).size(0, block.text).width(),
                      block.box.width() + 1);
            taken += block.box;
            shown += block.text.simplified() + '|';
        }
        QStringList whole{row.name, row.state};
        for (const RosterMark& mark : row.marks) whole << mark.text;
        for (const QString& text : whole) EXPECT_THAT(shown.toStdString(), testing::HasSubstr(text.toStdString()));
    }

    std::optional<Document> document;
    std::optional<RosterPanel> panel;
};

TEST_F(RosterList, TheDeadSinkAndTheLivingMovePastWhereTheyWere) {
    start(test::marshalAndBandits(4), 276);
    const std::vector<FigureId> was = listed();
    const FigureId dead = was[2] == 0 ? was[3] : was[2];
    const FigureId between = was[2] == 0 ? was[2] : was[3];
    ASSERT_TRUE(document->apply(SetField{dead, "status", "dead"}));
    EXPECT_THAT(listed(), ElementsAre(was[0], was[1], between, was[4], dead));
    move(between, "Move down");
    EXPECT_THAT(listed(), ElementsAre(was[0], was[1], was[4], between, dead));
    const int clicks = document->view().click();
    move(between, "Move down");
    move(dead, "Move up");
    EXPECT_EQ(document->view().click(), clicks);
    move(was[4], "Move up");
    EXPECT_THAT(listed(), ElementsAre(was[0], was[4], was[1], between, dead));
    Q_EMIT panel->view().moveRequested(was[4], 5);
    EXPECT_THAT(listed(), ElementsAre(was[0], was[1], between, was[4], dead));
}

TEST_F(RosterList, TheActorStaysInViewAsTheDeadSink) {
    start(test::marshalAndBandits(39), 216);
    const RosterView& view = panel->view();
    for (int click = 0; click < 30 && document->view().question(); ++click) {
        if (const FigureId victim = listed()[click]; click % 4 == 0 && victim != 0) {
            document->select(victim);
            document->apply(SetField{victim, "status", "dead"});
        }
        document->apply(Answer(document->view().question()->preset));
        QApplication::processEvents();
        const QModelIndex actor = view.roster().indexOf(document->view().actor());
        EXPECT_TRUE(!actor.isValid() || view.viewport()->rect().contains(view.visualRect(actor))) << click;
    }
}

TEST_F(RosterList, NothingIsCutShortOrOverlaps) {
    for (const int bandits : {3, 11, 23}) {
        Scenario scenario = test::marshalAndBandits(bandits);
        for (FigureEntry& figure : scenario.sides[1].figures) {
            figure.name = "Fusilier Jean Lamoureux";
            figure.mounted = true;
            figure.cover = Cover::Wall;
        }
        scenario.sides[1].figures.back().held = true;
        for (const int width : {216, 276}) {
            start(scenario, width);
            for (const int percent : {100, 120}) {
                Preferences::instance().setTextPercent(percent);
                QApplication::processEvents();
                for (int row = 0; row <= bandits; ++row) expectWhole(panel->view().roster().index(row));
            }
        }
    }
}

}  // namespace
}  // namespace lonestar

#include "app/screens/rule_editor/special_rules_editor.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QMenu>

#include "app/files/preferences.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/screens/rule_editor/clause_rows.h"
#include "app/screens/rule_editor/entry_form.h"
#include "app/screens/rule_editor/rule_starters.h"
#include "app/widgets/label.h"
#include "app/words/special_phrases.h"
#include "core/model/ids.h"
#include "core/rules/special/names.h"

namespace lonestar {
namespace {

enum SpecialShelf { TableShelf, RuleShelf, PlaceShelf, PlanShelf, OptionShelf };

void fillTable(EntryForm& form, QVBoxLayout& column, int /*index*/) {
    TableEntry& table = form.scenario.table;
    addFormHeading(column, EntryForm::tr("Sight"),
                   EntryForm::tr("For night, fog or smoke. Nobody shoots at what he cannot see."));
    const auto setSight = [&table](double inches) {
        table.visibility = inches > 0 ? std::optional(std::max(inches, 1.0)) : std::nullopt;
    };
    column.addWidget(form.inches(EntryForm::tr("Limit of sight"), table.visibility.value_or(0), 400, setSight,
                                 EntryForm::tr("No limit")),
                     0, Qt::AlignLeft);
    addFormHeading(column, EntryForm::tr("The going"),
                   EntryForm::tr("For snow or mud. It slows every move on the table."));
    QList<int> shares{100, 90, 75, 67, 50, 33};
    const int share = qRound(table.movement * 100);
    if (!shares.contains(share)) shares << share;
    Labelled<int> items;
    for (const int each : shares) items.emplace_back(each, EntryForm::tr("%1 % of each move").arg(each));
    const auto setGoing = [&table](int percent) { table.movement = percent / 100.0; };
    column.addWidget(form.choice(EntryForm::tr("The going"), items, share, setGoing), 0, Qt::AlignLeft);

    addFormHeading(column, EntryForm::tr("Special rules"));
    column.addWidget(
        (new Label(EntryForm::tr("A rule says when something happens, on what conditions, and with what "
                                 "effects. The program then watches for it, rolls its dice and tells you. "
                                 "“Add…” offers working rules to begin from, and the places, planned moves "
                                 "and briefing options that rules can name.")))
            ->wrapped());
}

void fillRule(EntryForm& form, QVBoxLayout& column, int index) {
    RuleEntry& rule = form.scenario.specialRules[index];
    const Labelled<RuleTime> times{{RuleTime::AnyTime, EntryForm::tr("At any time")},
                                   {RuleTime::Setup, EntryForm::tr("Before the briefing")},
                                   {RuleTime::Start, EntryForm::tr("When play begins")},
                                   {RuleTime::RoundStart, EntryForm::tr("Before each round")},
                                   {RuleTime::RoundEnd, EntryForm::tr("After each round")},
                                   {RuleTime::Triggered, EntryForm::tr("When a rule sets it off")}};
    const Labelled<RuleRepeat> repeats{{RuleRepeat::Once, EntryForm::tr("Once")},
                                       {RuleRepeat::EachFigure, EntryForm::tr("Once for each figure")},
                                       {RuleRepeat::Always, EntryForm::tr("Every time")}};
    QWidget* name = form.name(rule.name, namesOfEntries(form.scenario.specialRules), ruleNamesIn);
    name->setMinimumWidth(theme::scaled(220));
    QWidget* wait = form.line(EntryForm::tr("Rounds to wait"), rule.wait, EntryForm::tr("none"));
    wait->setFixedWidth(theme::scaled(76));
    wait->setToolTip(EntryForm::tr("A number, or dice such as 3d6. The top bar counts it down."));
    column.addWidget(
        sentenceRow({{EntryForm::tr("Name"), name},
                     {EntryForm::tr("Test it"), form.choice(EntryForm::tr("When"), times, rule.when)},
                     {EntryForm::tr("Fires"), form.choice(EntryForm::tr("Repeat"), repeats, rule.repeat)}}));
    addOptionGates(form, column, rule.option, rule.unless);
    addFormHeading(column, EntryForm::tr("If"),
                   EntryForm::tr("All must hold. After a condition that finds figures, “them” means those figures."));
    addConditionRows(form, column, rule.if_);
    addFormHeading(column, EntryForm::tr("Then"));
    addEffectRows(form, column, rule.then);
    column.addWidget(sentenceRow({{EntryForm::tr("Rounds to wait before the effects"), wait}}));
    addFormHeading(column, EntryForm::tr("For the player"));
    column.addWidget(form.prose(EntryForm::tr("Text for the player"), rule.text,
                                EntryForm::tr("Leave this empty, and the briefing shows the sentence at the top.")));
    column.addWidget(form.flag(EntryForm::tr("Keep it out of the briefing"), rule.hidden));
    QWidget* secret =
        form.flag(EntryForm::tr("Secret: show no clock, die or word of it until it takes effect"), rule.secret);
    secret->setToolTip(
        EntryForm::tr("Figures and places that only secret rules name are kept back too. Beside the miniatures it asks "
                      "nothing, and judges distance and sight by the sketch."));
    column.addWidget(secret);
}

void fillPlace(EntryForm& form, QVBoxLayout& column, int index) {
    PlaceEntry& place = form.scenario.places[index];
    const Point size = form.scenario.table.size;
    addFormHeading(column, EntryForm::tr("Name"), EntryForm::tr("It is used in sentences: “makes for the bank”."));
    column.addWidget(form.name(place.name, namesOfEntries(form.scenario.places), placeNamesIn));
    addFormHeading(column, EntryForm::tr("Where"), EntryForm::tr("Measured from the north-west corner."));
    const Labelled<std::optional<Edge>> kinds{{std::nullopt, EntryForm::tr("A spot")},
                                              {Edge::North, EntryForm::tr("The north edge")},
                                              {Edge::East, EntryForm::tr("The east edge")},
                                              {Edge::South, EntryForm::tr("The south edge")},
                                              {Edge::West, EntryForm::tr("The west edge")}};
    const auto setKind = [&place, size](std::optional<Edge> edge) {
        place.at = edge ? std::nullopt : std::optional(size * 0.5);
        place.edge = edge;
    };
    std::vector<std::pair<QString, QWidget*>> parts{{"", form.choice(EntryForm::tr("Kind of place"), kinds, place.edge,
                                                                     setKind, EntryForm::Consequence::Reshapes)}};
    const auto addAxis = [&](const QString& name, double Point::*axis) {
        const auto set = [&place, axis](double inches) {
            Point at = place.at.value_or(Point{});
            at.*axis = inches;
            place.at = at;
        };
        parts.emplace_back(name, form.inches(name, place.at.value_or(Point{}).*axis, size.*axis, set));
    };
    if (!place.edge) {
        addAxis(EntryForm::tr("East"), &Point::x);
        addAxis(EntryForm::tr("South"), &Point::y);
    }
    const QString reach = EntryForm::tr("A figure is there within");
    parts.emplace_back(reach,
                       form.inches(reach, place.radius, maxTableInches, [&place](double now) { place.radius = now; }));
    column.addWidget(sentenceRow(parts));
}

void fillPlan(EntryForm& form, QVBoxLayout& column, int index) {
    PlanEntry& plan = form.scenario.plans[index];
    addFormHeading(column, EntryForm::tr("Name"),
                   EntryForm::tr("Give the plan to a side or a figure in the roster, or by a rule."));
    column.addWidget(form.name(plan.name, namesOfEntries(form.scenario.plans), planNamesIn));
    addFormHeading(column, EntryForm::tr("Route"));
    std::vector<std::string>& route = plan.route;
    for (int stop = 0; stop < std::ssize(route); ++stop) {
        const QString name = EntryForm::tr("Stop %1").arg(stop + 1);
        QAbstractButton* remove = form.button("×", EntryForm::tr("Remove stop %1").arg(stop + 1),
                                              [&route, stop] { route.erase(route.begin() + stop); });
        remove->setEnabled(route.size() > 1);
        column.addWidget(
            sentenceRow({{name, form.oneOf(name, route[stop], namesOfEntries(form.scenario.places))}, {"", remove}}));
    }
    const auto addStop = [&route, &scenario = form.scenario] { route.push_back(somePlace(scenario)); };
    column.addWidget(form.button(EntryForm::tr("+ Add a stop"), EntryForm::tr("Add a stop"), addStop), 0,
                     Qt::AlignLeft);
    addFormHeading(column, EntryForm::tr("How"));
    const Labelled<Pace> paces{{Pace::Full, EntryForm::tr("Full speed")},
                               {Pace::TwoThirds, EntryForm::tr("Two-thirds speed")},
                               {Pace::Half, EntryForm::tr("Half speed")}};
    column.addWidget(form.choice(EntryForm::tr("Pace"), paces, plan.pace), 0, Qt::AlignLeft);
    column.addWidget(form.flag(EntryForm::tr("Keep to it even with an enemy in sight"), plan.always));
    column.addWidget(
        form.flag(EntryForm::tr("An escape: advances follow the route, and its end leaves the table"), plan.escape));
    column.addWidget(form.flag(EntryForm::tr("Mount first, if a horse is at hand"), plan.mount));
    column.addWidget(form.flag(EntryForm::tr("Dismount at the end"), plan.dismount));
    column.addWidget(form.flag(EntryForm::tr("Search the table from the end"), plan.search));
}

void fillOption(EntryForm& form, QVBoxLayout& column, int index) {
    OptionEntry& option = form.scenario.options[index];
    addFormHeading(column, EntryForm::tr("Name"),
                   EntryForm::tr("A switch at the briefing. Rules and victories can depend on it."));
    column.addWidget(form.name(option.name, namesOfEntries(form.scenario.options), optionNamesIn));
    addFormHeading(column, EntryForm::tr("For the player"));
    column.addWidget(form.prose(EntryForm::tr("Text for the player"), option.text, EntryForm::tr("What it changes.")));
    column.addWidget(form.flag(EntryForm::tr("On, unless the player turns it off"), option.on));
}

template <class Entry>
EntryShelf namedShelf(std::vector<Entry> Scenario::*list, const QString& caption, const std::string& key,
                      void (*fill)(EntryForm&, QVBoxLayout&, int)) {
    return shelfOver(list, {.caption = caption,
                            .key = key,
                            .titles = [list](const Scenario& scenario) { return namesOfEntries(scenario.*list); },
                            .fill = fill});
}

std::vector<EntryShelf> specialShelves() {
    EntryShelf rules = namedShelf(&Scenario::specialRules, EntryForm::tr("Rules"), "rule", fillRule);
    rules.summary = [](const Scenario& scenario, int index) {
        return ruleSentence(scenario.specialRules[index], scenario, playersUnits());
    };
    const auto onTheMap = [](EntryShelf shelf, MapPart::Kind kind) {
        shelf.remove = [kind](Scenario& scenario, int index) { MapEdits::remove(scenario, {kind, index}); };
        return shelf;
    };
    return {
        {.caption = EntryForm::tr("The table"),
         .key = "table",
         .titles = [](const Scenario&) { return QStringList{EntryForm::tr("Light and ground")}; },
         .fill = fillTable},
        rules,
        onTheMap(namedShelf(&Scenario::places, EntryForm::tr("Places"), "place", fillPlace), MapPart::Kind::Place),
        onTheMap(namedShelf(&Scenario::plans, EntryForm::tr("Planned moves"), "plan", fillPlan), MapPart::Kind::Plan),
        namedShelf(&Scenario::options, EntryForm::tr("Options"), "option", fillOption)};
}

}  // namespace

SpecialRulesEditor::SpecialRulesEditor(QWidget* parent) : EntryEditor(specialShelves(), {}, parent) {
    setAccessibleName(tr("Special rules"));
    for (const EntryStarter& starter : ruleStarters())
        offer(tr("Rule: %1").arg(starter.name.toLower()), RuleShelf, starter.add);
    addMenu().addSeparator();
    offer(tr("Place"), PlaceShelf, [](Scenario& scenario) {
        scenario.places.push_back(
            {unusedName(scenario.places, tr("the place").toStdString()), scenario.table.size * 0.5});
    });
    offer(tr("Planned move"), PlanShelf, [](Scenario& scenario) {
        scenario.plans.push_back({unusedName(scenario.plans, tr("Plan").toStdString()), {somePlace(scenario)}});
    });
    offer(tr("Briefing option"), OptionShelf, [](Scenario& scenario) {
        scenario.options.push_back({unusedName(scenario.options, tr("Option").toStdString())});
    });
}

}  // namespace lonestar

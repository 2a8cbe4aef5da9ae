#include "app/screens/setup/start_form.h"

#include <algorithm>

#include "app/widgets/boxes.h"
#include "app/widgets/label.h"
#include "app/widgets/number_spin_box.h"
#include "core/roster/edits.h"

namespace lonestar {
namespace {

/// A horse that has a spot of its own is nearby too.
bool isSet(const FigureEntry& figure, bool FigureEntry::*field) {
    return figure.*field || (field == &FigureEntry::horse && figure.horseAt && !figure.mounted);
}

bool mayAttack(const Scenario& scenario, SideId side, const FigureEntry& figure) {
    return !figure.shotBy || std::ranges::any_of(*figure.shotBy, [&](const std::string& word) {
        return findSide(scenario, word) == side || fold(word) == "everybody";
    });
}

template <class Value>
ValuePicker<Value>* pickerFor(Value FigureEntry::*field, const QString& name, const QString& step,
                              SetupSession& session) {
    return new ValuePicker<Value>(name, [field, step, &session](const Value& value) {
        session.changeFigures(step, [&](FigureEntry& figure) { figure.*field = value; });
    });
}

}  // namespace

StartForm::StartForm(SetupSession& session)
    : session_(session),
      control_(pickerFor(&FigureEntry::control, tr("Played by"), tr("change who plays"), session)),
      attitude_(pickerFor(&FigureEntry::attitude, tr("First attitude"), tr("change the attitude"), session)),
      cover_(pickerFor(&FigureEntry::cover, tr("Cover"), tr("change the cover"), session)),
      plan_(pickerFor(&FigureEntry::plan, tr("Planned move"), tr("change the plan"), session)),
      killedBy_(new Steady<WholeSpinBox>(tr("Killed by"))) {
    killedBy_->setRange(0, 20);
    killedBy_->setSpecialValueText(tr("Wounds, as usual"));
    killedBy_->setSuffix(tr(" in one shot"));
    killedBy_->setKeyboardTracking(false);
    killedBy_->setToolTip(
        plainToolTip(tr("For an animal or a target: so many boxes from one shot kill it, and fewer do nothing.")));
    connect(killedBy_, &QSpinBox::valueChanged, this, [this](int boxes) {
        session_.changeFigures(
            tr("change what kills it"), [&](FigureEntry& figure) { figure.killedBy = boxes; }, "killed by");
    });
    auto* column = columnIn(this);
    addCaptioned(*column, tr("At the start"), flags_);
    column->addLayout(rows_);
    rows_->setVerticalSpacing(4);
    for (QWidget* field : std::initializer_list<QWidget*>{control_, attitude_, cover_, plan_, killedBy_, attackers_}) {
        rows_->addRow(new Label(field->accessibleName()), field);
    }
}

void StartForm::toggleFlag(int flag) {
    const auto field = startFlags()[flag].field;
    const bool on = !isSet(session_.firstChosen(), field);
    session_.changeFigures(tr("change “%1”").arg(startFlags()[flag].name), [&](FigureEntry& figure) {
        // Nobody is in the saddle and out of it at once.
        if (on && field == &FigureEntry::mounted) figure.horse = figure.down = figure.asleep = false;
        if (on && (field == &FigureEntry::horse || field == &FigureEntry::down || field == &FigureEntry::asleep)) {
            figure.horse = std::exchange(figure.mounted, false) || figure.horse;
        }
        figure.*field = on;
        if (!figure.horse && (field == &FigureEntry::horse || figure.mounted)) figure.horseAt.reset();
    });
}

void StartForm::toggleAttacker(SideId side) {
    const Scenario& scenario = session_.scenario();
    std::vector<std::string> names;
    for (SideId other = 0; other < std::ssize(scenario.sides); ++other) {
        if (mayAttack(scenario, other, session_.firstChosen()) != (other == side))
            names.push_back(scenario.sides[other].name);
    }
    const auto shotBy = names.size() == scenario.sides.size() ? std::nullopt : std::optional(names);
    session_.changeFigures(tr("change who may attack"), [&](FigureEntry& figure) { figure.shotBy = shotBy; });
}

void StartForm::refresh() {
    const Scenario& scenario = session_.scenario();
    const FigureEntry& figure = session_.firstChosen();
    std::vector<ChipRow::Choice> choices;
    for (const StartFlag& flag : startFlags()) choices.push_back({flag.name, flag.tip, isSet(figure, flag.field)});
    flags_->setChoices(choices);

    const QString asSide = tr("As its side");
    Labelled<std::optional<Control>> controls{{std::nullopt, asSide}};
    for (const Control control : listedControls) controls.emplace_back(control, controlName(control));
    control_->setChoices(controls, figure.control);
    attitude_->setChoices(attitudeChoices(asSide), figure.attitude);
    cover_->setChoices(
        {{Cover::Open, tr("In the open")}, {Cover::Cover, tr("In cover")}, {Cover::Wall, tr("Behind a wall")}},
        figure.cover);
    plan_->setChoices(planChoices(scenario, asSide), planSpelt(scenario, figure.plan));
    rows_->setRowVisible(attitude_, controlOf(scenario, session_.selection().berths.front()) != Control::Human);
    rows_->setRowVisible(plan_, !scenario.plans.empty() || !figure.plan.empty());
    const QSignalBlocker quiet(killedBy_);
    killedBy_->setValue(figure.killedBy);

    choices.clear();
    for (SideId side = 0; side < std::ssize(scenario.sides); ++side) {
        choices.push_back({QString::fromStdString(scenario.sides[side].name),
                           tr("Whether this side may attack the figure."), mayAttack(scenario, side, figure)});
    }
    attackers_->setChoices(choices);
}

}  // namespace lonestar

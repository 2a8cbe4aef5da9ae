#include "app/screens/setup/start_form.h"

#include <QFormLayout>
#include <algorithm>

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

}  // namespace

StartForm::StartForm(SetupSession& session)
    : session_(session),
      flags_(new ChipRow(tr("At the start"), [this](int flag) { toggleFlag(flag); })),
      control_(new Picker(tr("Played by"),
                          [this](int index) {
                              session_.changeFigures(tr("change who plays"), [&](FigureEntry& figure) {
                                  figure.control = optionalAt<Control>(index);
                              });
                          })),
      attitude_(new Picker(tr("First attitude"),
                           [this](int index) {
                               session_.changeFigures(tr("change the attitude"), [&](FigureEntry& figure) {
                                   figure.attitude = optionalAt<Attitude>(index);
                               });
                           })),
      cover_(new Picker(tr("Cover"),
                        [this](int index) {
                            session_.changeFigures(tr("change the cover"), [&](FigureEntry& figure) {
                                figure.cover = static_cast<Cover>(index);
                            });
                        })),
      plan_(new Picker(tr("Planned move"),
                       [this](int index) {
                           const std::string plan = index == 0 ? "" : session_.scenario().plans[index - 1].name;
                           session_.changeFigures(tr("change the plan"),
                                                  [&](FigureEntry& figure) { figure.plan = plan; });
                       })),
      killedBy_(new Steady<WholeSpinBox>(tr("Killed by"))),
      attackers_(new ChipRow(tr("Attacked by"), [this](int side) { toggleAttacker(side); })),
      rows_(new QFormLayout) {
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
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    addCaptioned(*column, tr("At the start"), flags_);
    column->addLayout(rows_);
    rows_->setVerticalSpacing(4);
    for (QWidget* field : std::initializer_list<QWidget*>{control_, attitude_, cover_, plan_, killedBy_, attackers_}) {
        rows_->addRow(new Label(field->accessibleName()), field);
    }
}

const FigureEntry& StartForm::shown() const {
    return figureAt(session_.scenario(), session_.selection().berths.front());
}

void StartForm::toggleFlag(int flag) {
    const auto field = startFlags()[flag].field;
    const bool on = !isSet(shown(), field);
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
        if (mayAttack(scenario, other, shown()) != (other == side)) names.push_back(scenario.sides[other].name);
    }
    const auto shotBy = names.size() == scenario.sides.size() ? std::nullopt : std::optional(names);
    session_.changeFigures(tr("change who may attack"), [&](FigureEntry& figure) { figure.shotBy = shotBy; });
}

void StartForm::refresh() {
    const Scenario& scenario = session_.scenario();
    const FigureEntry& figure = shown();
    std::vector<ChipRow::Choice> choices;
    for (const StartFlag& flag : startFlags()) choices.push_back({flag.name, flag.tip, isSet(figure, flag.field)});
    flags_->setChoices(choices);

    const QString asSide = tr("As its side");
    control_->setChoices({asSide, controlName(Control::Human), controlName(Control::Acc), controlName(Control::Npc)},
                         indexOfOptional(figure.control));
    attitude_->setChoices(attitudeChoices(asSide), indexOfOptional(figure.attitude));
    cover_->setChoices({tr("In the open"), tr("In cover"), tr("Behind a wall")}, static_cast<int>(figure.cover));
    plan_->setChoices(planChoices(scenario, asSide), planIndex(scenario, figure.plan));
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

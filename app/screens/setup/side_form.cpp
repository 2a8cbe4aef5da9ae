#include "app/screens/setup/side_form.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include "app/drawing/theme/side_colour.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/words/tactics_words.h"
#include "core/model/keyword.h"
#include "core/roster/edits.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {

SideForm::SideForm(RosterCommands& commands)
    : session_(commands.session), controlNote_(noteLabel()), witsNote_(noteLabel()) {
    name_ = textLine(tr("Side’s name"), [this](const std::string& text) {
        if (trimmed(text).empty()) return;
        session_.change(
            tr("rename the side"),
            [&](Scenario& scenario, Selection& chosen) { renameSide(scenario, chosen.side, text); }, "side name");
    });
    name_->setMaxLength(longestTypedName);
    connect(name_, &QLineEdit::editingFinished, this, &SideForm::refresh);
    colour_ = new ColourButton(tr("Side’s colour"), tr("The usual colour"), [this](const std::string& colour) {
        change(tr("change the colour"), [&](SideEntry& side) { side.colour = colour; });
    });
    auto* column = columnIn(this, {rowOf({name_, colour_})}, 10);
    column->setContentsMargins(0, 0, 4, 0);
    control_ = new ChipRow(tr("Played by"), [this](int index) {
        change(tr("change who plays"), [&](SideEntry& side) { side.control = listedControls.at(index); });
    });
    addCaptioned(*column, tr("Played by"), control_)->layout()->addWidget(controlNote_);
    addWits(*column);
    enemies_ = new ChipRow(tr("Enemies"), [this](int index) {
        const SideId side = session_.selection().side;
        const SideId other = index < side ? index : index + 1;
        const bool enemies = !session_.lineup().enemies[side][other];
        session_.change(tr("change the enemies"),
                        [&](Scenario& scenario, Selection&) { setEnemies(scenario, side, other, enemies); });
    });
    enemyGroup_ = addCaptioned(*column, tr("Enemies"), enemies_);
    attitude_ = new ValuePicker<std::optional<Attitude>>(tr("First attitude"), [this](auto attitude) {
        change(tr("change the attitude"), [&](SideEntry& side) { side.attitude = attitude; });
    });
    attitudeGroup_ = addCaptioned(*column, tr("First attitude"), attitude_);
    plan_ = new ValuePicker<std::string>(tr("Planned move"), [this](const std::string& plan) {
        change(tr("change the plan"), [&](SideEntry& side) { side.plan = plan; });
    });
    planGroup_ = addCaptioned(*column, tr("Planned move"), plan_);
    addZone(*column);
    addTo(column, {slack(), makeButtons(commands)});
    connect(&session_, &SetupSession::selectionChanged, this, &SideForm::refresh);
    refresh();
}

void SideForm::addWits(QVBoxLayout& column) {
    wits_ = new ChipRow(tr("Wits"), [this](int index) {
        change(tr("change the wits"), [&](SideEntry& side) { side.wits = static_cast<Wits>(index); });
    });
    morale_ = new QCheckBox(tr("Their nerve can break"));
    connect(morale_, &QCheckBox::clicked, this,
            [this](bool on) { change(tr("change the nerve"), [&](SideEntry& side) { side.morale = on; }); });
    witsGroup_ = addCaptioned(column, tr("Wits"), wits_);
    witsGroup_->layout()->addWidget(witsNote_);
    witsGroup_->layout()->addWidget(morale_);
}

void SideForm::addZone(QVBoxLayout& column) {
    zone_ = new ValuePicker<std::string>(tr("Starting zone"), [this](const std::string& zone) {
        change(tr("change the zone"), [&](SideEntry& side) { side.zone = zone; });
    });
    zone_->setToolTip(tr("With “Set out first” at the briefing, you may put these figures anywhere in this place."));
    zoneGroup_ = addCaptioned(column, tr("Starting zone"), zone_);
}

void SideForm::showZone(const SideEntry& side) {
    const std::vector<PlaceEntry>& places = session_.scenario().places;
    Labelled<std::string> choices{{"", tr("None")}};
    for (const PlaceEntry& place : places) choices.emplace_back(place.name, QString::fromStdString(place.name));
    const int chosen = findKeyword(side.zone, namesOf(places));
    zone_->setChoices(choices, chosen == none ? std::string() : places[chosen].name);
    zoneGroup_->setVisible((side.control == Control::Human && !places.empty()) || !side.zone.empty());
}

QLayout* SideForm::makeButtons(RosterCommands& commands) {
    auto* grid = new QGridLayout;
    const auto add = [&](const QString& text, auto run) {
        auto* button = pushButton(text, this, run);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    left_ = add(tr("Move left"), [this] { shift(-1); });
    right_ = add(tr("Move right"), [this] { shift(1); });
    keep_ = add(tr("Keep in library"), [this, &commands] {
        commands.keepInLibrary(berthsOf(session_.scenario(), session_.selection().side));
    });
    remove_ = add(tr("Remove side"), [this] {
        session_.change(tr("remove the side"), [](Scenario& scenario, Selection& chosen) {
            removeSide(scenario, chosen.side);
            chosen.berths.clear();
        });
    });
    return grid;
}

void SideForm::editName() {
    name_->setFocus();
    name_->selectAll();
}

void SideForm::change(const QString& label, const std::function<void(SideEntry&)>& edit) {
    session_.change(label, [&](Scenario& scenario, Selection& chosen) { edit(scenario.sides[chosen.side]); });
}

void SideForm::shift(int places) {
    session_.change(tr("move the side"), [&](Scenario& scenario, Selection& chosen) {
        swapSides(scenario, chosen.side, chosen.side + places);
        chosen = {chosen.side + places};
    });
}

void SideForm::refresh() {
    const Scenario& scenario = session_.scenario();
    const SideId id = session_.selection().side;
    setEnabled(id != none);
    if (id == none) return;
    const SideEntry& side = scenario.sides[id];
    showText(*name_, side.name);
    colour_->setColour(theme::sideColour(side.colour, id, theme::paperColours()));

    std::vector<ChipRow::Choice> choices;
    choices.reserve(listedControls.size());
    for (const Control control : listedControls) choices.push_back({controlName(control), {}, control == side.control});
    control_->setChoices(choices);
    controlNote_->setText(side.control == Control::Human ? tr("You decide what these figures do.")
                          : side.control == Control::Acc
                              ? tr("The program gives these figures their orders.")
                              : tr("They wander, and fight only their enemies or when provoked."));
    choices.clear();
    for (const Wits wits : {Wits::Book, Wits::Seasoned, Wits::Deadly})
        choices.push_back({nameOf(wits), describeWits(wits), wits == side.wits});
    wits_->setChoices(choices);
    witsNote_->setText(describeWits(side.wits));
    morale_->setChecked(side.morale);
    witsGroup_->setVisible(side.control == Control::Acc && ruleSetNamed(scenario.rules).usesLoneStar);
    choices.clear();
    for (SideId other = 0; other < std::ssize(scenario.sides); ++other) {
        if (other == id) continue;
        choices.push_back({QString::fromStdString(scenario.sides[other].name),
                           tr("Whether the two sides fight each other."), session_.lineup().enemies[id][other]});
    }
    enemies_->setChoices(choices);
    enemyGroup_->setVisible(!choices.empty());
    attitude_->setChoices(attitudeChoices(tr("As the rules decide")), side.attitude);
    attitudeGroup_->setVisible(side.control != Control::Human);
    plan_->setChoices(planChoices(scenario, tr("None")), planSpelt(scenario, side.plan));
    planGroup_->setVisible(!scenario.plans.empty() || !side.plan.empty());
    showZone(side);

    left_->setEnabled(id > 0);
    right_->setEnabled(id + 1 < std::ssize(scenario.sides));
    keep_->setEnabled(!side.figures.empty());
    remove_->setEnabled(scenario.sides.size() > 1);
}

}  // namespace lonestar

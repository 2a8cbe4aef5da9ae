#include "app/screens/briefing/briefing_options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <functional>

#include "app/files/kept_house_rules.h"
#include "app/files/preferences.h"
#include "app/screens/play/play_bar.h"
#include "app/widgets/boxes.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "app/words/tactics_words.h"
#include "core/model/catalogue.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/markers/laying.h"
#include "core/rules/start_zones.h"
#include "core/storage/rule_tables.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

QComboBox* choiceBox(const QString& name, const QStringList& items, int current,
                     const std::function<void(int)>& choose) {
    auto* combo = new QComboBox;
    combo->addItems(items);
    combo->setCurrentIndex(current);
    combo->setAccessibleName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(combo, &QComboBox::currentIndexChanged, combo, choose);
    return combo;
}

QComboBox* addChoice(QFormLayout& form, const QString& name, const QStringList& items, int current,
                     const std::function<void(int)>& choose) {
    QComboBox* combo = choiceBox(name, items, current, choose);
    auto* label = (new Label(name))->elided();
    label->setMaximumWidth(theme::scaled(105));
    form.addRow(label, combo);
    return combo;
}

/// The note beneath it, if it has one.
Label* addSwitch(QLayout& layout, const std::string& name, const std::string& text, bool on,
                 const std::function<void(bool)>& set) {
    auto* box = new QCheckBox(withoutMnemonic(QString::fromStdString(name)));
    box->setChecked(on);
    box->setAccessibleDescription(playersUnits().inProse(text));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(box, &QCheckBox::toggled, box, set);
    layout.addWidget(box);
    if (text.empty()) return nullptr;
    Label* note = noteLabel(box->accessibleDescription());
    note->setContentsMargins(theme::scaled(18) + 8, 0, 0, 4);
    layout.addWidget(note);
    return note;
}

QString zonesNote(bool applies) {
    return applies ? BriefingOptions::tr("You place your figures before the others come on.")
                   : BriefingOptions::tr("No effect here: the scenario places all your figures.");
}

QString markersNote(bool applies) {
    return applies ? BriefingOptions::tr("Numbered markers move until you see what they are.")
                   : BriefingOptions::tr("No effect here: no enemy is free to start in hiding.");
}

}  // namespace

Scenario GameChoices::toPlay() const {
    Scenario played = scenario;
    if (keptRules) played.house.merge(keptHouseRules(scenario.rules));
    return played;
}

BriefingOptions::BriefingOptions(GameChoices& choices, QWidget* parent)
    : QWidget(parent), choices_(choices), switches_(new QVBoxLayout), form_(new QFormLayout) {
    auto* column = columnIn(this);
    column->setContentsMargins(0, 0, 6, 0);
    form_->setVerticalSpacing(5);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form_->addRow(captionLabel(tr("Who plays whom")));
    addSides(*form_);
    form_->addItem(new QSpacerItem(0, 4));
    form_->addRow(captionLabel(tr("How you play")));
    addTable(*form_);
    switches_->setSpacing(2);
    addTo(column, {form_, switches_, slack()});
    showSwitches();
}

void BriefingOptions::addSides(QFormLayout& form) {
    for (SideEntry& side : choices_.scenario.sides) {
        controls_ << addChoice(form, QString::fromStdString(side.name),
                               {tr("You"), tr("The program (ACC)"), tr("The program (NPC)")},
                               static_cast<int>(side.control), [this, &side](int index) {
                                   side.control = static_cast<Control>(index);
                                   Q_EMIT scenarioChanged();
                               });
        if (ruleSetNamed(choices_.scenario.rules).usesLoneStar) addWits(form, side);
    }
}

void BriefingOptions::addWits(QFormLayout& form, SideEntry& side) {
    const QString name = QString::fromStdString(side.name);
    auto* wits = new QComboBox;
    wits->setAccessibleName(tr("Wits of %1").arg(name));
    for (const Wits each : {Wits::Book, Wits::Seasoned, Wits::Deadly}) {
        wits->addItem(nameOf(each));
        wits->setItemData(wits->count() - 1, describeWits(each), Qt::ToolTipRole);
    }
    wits->setCurrentIndex(static_cast<int>(side.wits));
    wits->setToolTip(describeWits(side.wits));
    connect(wits, &QComboBox::currentIndexChanged, this, [this, wits, &side](int index) {
        side.wits = static_cast<Wits>(index);
        wits->setToolTip(describeWits(side.wits));
        Q_EMIT scenarioChanged();
    });
    auto* nerve = new QCheckBox(tr("Nerve"));
    nerve->setAccessibleName(tr("Nerve of %1").arg(name));
    nerve->setToolTip(tr("Ours: without their leader or half their men, they may run or give up."));
    nerve->setChecked(side.morale);
    connect(nerve, &QCheckBox::toggled, this, [this, &side](bool on) {
        side.morale = on;
        Q_EMIT scenarioChanged();
    });
    witsRows_ << rowOf({{wits, 1}, nerve}, 10);
    auto* label = new Label(tr("Wits"), theme::Font::Body, &theme::Colours::muted);
    label->setMinimumHeight(wits->sizeHint().height());
    label->setIndent(theme::scaled(12));
    form.addRow(label, witsRows_.back());
}

void BriefingOptions::addSurprises() {
    addCaption(tr("Surprises (ours)"));
    const auto add = [this](bool Surprises::*which, const QString& name, const QString& text) {
        return addSwitch(*switches_, name.toStdString(), text.toStdString(), choices_.scenario.surprises.*which,
                         [this, which](bool on) {
                             choices_.scenario.surprises.*which = on;
                             Q_EMIT scenarioChanged();
                         });
    };
    zonesNote_ = add(&Surprises::deployment, tr("Set out first"), zonesNote(true));
    markersNote_ = add(&Surprises::markers, tr("Hidden enemies"), markersNote(true));
    add(&Surprises::fog, tr("Fog on the map"), tr("You see only what your figures see."));
    add(&Surprises::events, tr("A deck of events"), tr("Now and then something happens between rounds."));
}

void BriefingOptions::addCaption(const QString& text) {
    Label* caption = captionLabel(text);
    caption->setContentsMargins(0, 6, 0, 3);
    switches_->addWidget(caption);
}

void BriefingOptions::showControl(const Setup& setup) {
    const Surprises& surprises = setup.scenario->surprises;
    zonesNote_->setText(zonesNote(!surprises.deployment || !startZones(setup).empty()));
    markersNote_->setText(markersNote(!surprises.markers || markers::mayBeLaid(setup)));
    for (SideId side = 0; side < witsRows_.size(); ++side) {
        form_->setRowVisible(witsRows_[side], std::ranges::any_of(setup.start.figures, [&](const FigureState& figure) {
                                 return figure.side == side && figure.inGame() && figure.control == Control::Acc;
                             }));
    }
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        const SideEntry& side = choices_.scenario.sides[setup[id].entrySide];
        if (setup[id].stranger != nullptr || side.figures[setup[id].entry].control) continue;
        QComboBox* combo = controls_[setup[id].entrySide];
        form_->setRowVisible(combo, !isSecretSide(setup, setup.start, setup[id].entrySide));
        const QSignalBlocker quiet(combo);
        combo->setCurrentIndex(static_cast<int>(setup.start[id].control));
        combo->setEnabled(setup.start[id].control == side.control);
        combo->setToolTip(combo->isEnabled() ? QString() : tr("A scenario option decides this."));
    }
}

void BriefingOptions::addTable(QFormLayout& form) {
    addChoice(form, tr("Table"), {tr("My miniatures and tape"), tr("The screen map")}, choices_.onMap,
              [this](int index) { choices_.onMap = index == 1; });
    addChoice(form, tr("Dice"),
              {PlayBar::describeDice(OwnDice::None), PlayBar::describeDice(OwnDice::Side),
               PlayBar::describeDice(OwnDice::All)},
              static_cast<int>(choices_.ownDice),
              [this](int index) { choices_.ownDice = static_cast<OwnDice>(index); });

    const RuleSet& current = ruleSetNamed(choices_.scenario.rules);
    std::vector<const RuleSet*> family = ruleSets();
    std::erase_if(family, [&](const RuleSet* other) { return other->family != current.family; });
    if (family.size() < 2) return;
    QStringList names;
    for (const RuleSet* ruleSet : family) names << QString::fromStdString(ruleSet->name);
    // The names need the whole width, and explain themselves.
    form.addRow(choiceBox(tr("Rules"), names, static_cast<int>(std::ranges::find(family, &current) - family.begin()),
                          [this, family](int index) { switchTo(*family[index]); }));
}

void BriefingOptions::switchTo(const RuleSet& ruleSet) {
    Scenario& scenario = choices_.scenario;
    const RuleData& before = shippedTables(ruleSetNamed(scenario.rules));
    scenario.house.merge(setAside_);
    setAside_ = scenario.house;
    std::erase_if(setAside_, [&](const auto& rule) {
        return !before.find(rule.first) || shippedTables(ruleSet).find(rule.first);
    });
    std::erase_if(scenario.house, [&](const auto& rule) { return setAside_.contains(rule.first); });
    scenario.rules = ruleSet.id;
    showSwitches();
    Q_EMIT scenarioChanged();
}

void BriefingOptions::showSwitches() {
    clearLayout(switches_);
    Scenario& scenario = choices_.scenario;
    if (!scenario.options.empty()) addCaption(tr("Scenario options"));
    for (OptionEntry& option : scenario.options) {
        addSwitch(*switches_, option.name, option.text, option.on, [this, &option](bool on) {
            option.on = on;
            Q_EMIT scenarioChanged();
        });
    }
    addSurprises();
    RuleData tables = shippedTables(ruleSetNamed(scenario.rules));
    const std::vector<CatalogueItem> switches = readCatalogue(tables).switches;
    const bool anyKept = !keptHouseRules(scenario.rules).empty();
    if (!switches.empty() || anyKept) addCaption(tr("House rules"));
    if (anyKept) {
        addSwitch(*switches_, tr("My house rules").toStdString(),
                  tr("The changes to the tables that you kept in setup.").toStdString(), choices_.keptRules,
                  [this](bool on) {
                      choices_.keptRules = on;
                      Q_EMIT scenarioChanged();
                  });
    }
    for (const CatalogueItem& item : switches) {
        const std::string path = switchPath(item.id);
        const auto own = scenario.house.find(path);
        addSwitch(*switches_, item.name, item.text,
                  own == scenario.house.end() ? tables.flag(path) : own->second == RuleValue(true),
                  [this, path](bool on) {
                      choices_.scenario.house[path] = on;
                      Q_EMIT scenarioChanged();
                  });
    }
}

}  // namespace lonestar

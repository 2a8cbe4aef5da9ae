#include "app/screens/setup/figure_form.h"

#include <QGridLayout>
#include <QLineEdit>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/screens/setup/photo_button.h"
#include "app/screens/setup/start_form.h"
#include "app/widgets/boxes.h"
#include "app/widgets/label.h"
#include "app/widgets/number_spin_box.h"
#include "app/words/errors.h"
#include "core/model/keyword.h"
#include "core/model/playing_card.h"
#include "core/model/weapon_names.h"
#include "core/roster/columns.h"
#include "core/roster/edits.h"
#include "core/roster/kits.h"

namespace lonestar {
namespace {

/// "Rifle: 15 / 30 / 45″"
QString weaponFacts(const WeaponKind& kind) {
    QStringList ranges;
    for (const double inches : kind.ranges) ranges << playersUnits().number(inches);
    return QString::fromStdString(kind.name) +
           (ranges.isEmpty() ? "" : ": " + ranges.join(" / ") + playersUnits().suffix());
}

/// Each kind, then the makes that have a name of their own.
QStringList weaponChoices(const Catalogue& catalogue) {
    QStringList kinds;
    QStringList makes;
    for (const WeaponKind& kind : catalogue.weapons) {
        kinds << QString::fromStdString(kind.name);
        for (const std::string& spelling : kind.spellings) {
            if (spelling != kind.name && spelling.find(' ') != std::string::npos)
                makes << QString::fromStdString(spelling);
        }
    }
    makes.sort();
    return kinds + makes;
}

}  // namespace

FigureForm::FigureForm(SetupSession& session) : session_(session) {
    auto* column = columnIn(this, {}, 9);
    column->setContentsMargins(0, 0, 4, 0);
    addTo(column, {makeIdentity(), problem_});
    classes_ = new ChipRow(tr("Class"), [this](int index) {
        session_.changeFigures(tr("change the class"),
                               [&](FigureEntry& figure) { changeClass(figure, index, session_.catalogue()); });
    });
    addCaptioned(*column, tr("Class"), classes_);

    weapons_ = new ChipRow(tr("Weapons"), [this](int slot) {
        const std::string name = session_.firstChosen().weapons.at(slot);
        session_.changeFigures(tr("drop %1").arg(QString::fromStdString(name)), [&](FigureEntry& figure) {
            const auto found = std::ranges::find(figure.weapons, name);
            if (found != figure.weapons.end()) figure.weapons.erase(found);
        });
    });
    newWeapon_ = new Picker(tr("Add a weapon"), [this](int index) { addWeapons(newWeapon_->itemText(index)); });
    newWeapon_->setEditable(true);
    newWeapon_->setInsertPolicy(QComboBox::NoInsert);
    newWeapon_->lineEdit()->setPlaceholderText(tr("Add a weapon: pick one, or type its name"));
    newWeapon_->lineEdit()->setMaxLength(longestTypedName);
    // The box has by now taken a name from its list, and emptied the line.
    connect(
        newWeapon_->lineEdit(), &QLineEdit::returnPressed, this, [this] { addWeapons(newWeapon_->currentText()); },
        Qt::QueuedConnection);
    auto* group = new QWidget;
    columnIn(group, {weapons_, newWeapon_}, 4);
    addCaptioned(*column, tr("Weapons"), group);
    traits_ = new ChipRow(tr("Traits"), [this](int index) { toggleTrait(index); });
    traitGroup_ = addCaptioned(*column, tr("Traits"), traits_);
    column->addLayout(statGrid_ = new QGridLayout);
    statGrid_->setVerticalSpacing(4);
    statGrid_->setHorizontalSpacing(8);
    for (const int boxes : {1, 3}) statGrid_->setColumnStretch(boxes, 1);
    start_ = new StartForm(session);
    addTo(column, {start_, slack()});
    connect(&session, &SetupSession::selectionChanged, this, &FigureForm::refresh);
    refresh();
}

QLayout* FigureForm::makeIdentity() {
    name_ = textLine(tr("Name"), [this](const std::string& text) {
        if (trimmed(text).empty()) return;
        session_.change(
            tr("rename"),
            [&](Scenario& scenario, Selection& chosen) { renameFigure(scenario, chosen.berths.front(), text); },
            "figure name");
    });
    name_->setMaxLength(longestTypedName);
    connect(name_, &QLineEdit::editingFinished, this, &FigureForm::refresh);
    card_ = new Picker(tr("Playing card"), [this](int index) {
        session_.change(tr("change the card"), [&](Scenario& scenario, Selection& chosen) {
            giveCard(scenario, chosen.berths.front(), index - 1);
        });
    });
    card_->setToolTip(tr("Its card in the initiative deck"));
    note_ = textLine(tr("Note"), [this](const std::string& text) {
        session_.changeFigures(
            tr("edit the note"), [&](FigureEntry& figure) { figure.note = text; }, "note");
    });
    note_->setPlaceholderText(tr("Note: “red shirt, no hat”"));
    colour_ = new ColourButton(tr("Base colour"), tr("No colour"), [this](const std::string& colour) {
        session_.changeFigures(tr("change the base colour"), [&](FigureEntry& figure) { figure.colour = colour; });
    });
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    auto* photo = new PhotoButton(session_);
    for (QWidget* part : std::initializer_list<QWidget*>{name_, card_, note_, colour_, photo}) part->setParent(this);
    grid->addWidget(photo, 0, 0, 2, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(card_, 0, 2, 1, 2);
    grid->addWidget(note_, 1, 1, 1, 2);
    grid->addWidget(colour_, 1, 3);
    grid->setColumnStretch(1, 1);
    return grid;
}

void FigureForm::editName() {
    name_->setFocus();
    name_->selectAll();
}

void FigureForm::addWeapons(const QString& text) {
    if (text.trimmed().isEmpty()) return;
    session_.changeFigures(tr("add %1").arg(text),
                           [&](FigureEntry& figure) { giveWeapons(figure, text.toStdString(), session_.catalogue()); });
}

void FigureForm::toggleTrait(int trait) {
    const Catalogue& catalogue = session_.catalogue();
    const auto isIt = [&](const std::string& name) { return findItem(catalogue.traits, name) == trait; };
    const bool had = std::ranges::any_of(session_.firstChosen().traits, isIt);
    session_.changeFigures(tr("change a trait"), [&](FigureEntry& figure) {
        std::erase_if(figure.traits, isIt);
        if (!had) figure.traits.push_back(catalogue.traits[trait].id);
    });
}

int FigureForm::usualStat(const FigureEntry& figure, int stat) const {
    const Catalogue& catalogue = session_.catalogue();
    const int figureClass = std::max(findClass(catalogue, figure), 0);
    const RuleCell* cell =
        session_.tables().find("class." + catalogue.classes[figureClass].id + "." + catalogue.stats[stat].id);
    const StatKind& kind = catalogue.stats[stat];
    return static_cast<int>(std::clamp<double>(std::get<double>(cell->value), kind.least, kind.most));
}

void FigureForm::setStat(int stat, int value) {
    const Catalogue& catalogue = session_.catalogue();
    const QString label = tr("change %1").arg(QString::fromStdString(catalogue.stats[stat].name));
    const auto set = [&](FigureEntry& figure) {
        std::erase_if(figure.stats, [&](const auto& entry) { return findItem(catalogue.stats, entry.first) == stat; });
        if (value != usualStat(figure, stat)) figure.stats[catalogue.stats[stat].id] = value;
    };
    session_.changeFigures(label, set, label);
}

void FigureForm::refresh() {
    const Berths& berths = session_.selection().berths;
    if (berths.empty()) return;
    const std::optional<Problem>& problem = session_.problem();
    const bool faulty = problem && Berth{problem->side, problem->figure} == berths.front();
    showProblem(*problem_, faulty ? worded(problem->message) : QString());
    showIdentity(session_.firstChosen());
    showCatalogue(session_.firstChosen());
    showStats(session_.firstChosen());
    start_->refresh();
}

void FigureForm::showIdentity(const FigureEntry& figure) {
    const Berths& berths = session_.selection().berths;
    const bool one = berths.size() == 1;
    name_->setEnabled(one);
    showText(*name_, one ? figure.name : tr("%1 figures").arg(berths.size()).toStdString());
    showText(*note_, figure.note);
    colour_->setColour(QColor(QString::fromStdString(figure.colour)));

    const int card = session_.lineup()[berths.front()].card;
    QStringList cards{tr("Any")};
    for (int number = 0; number < std::max(PlayingCard::inPack, card + 1); ++number) {
        cards << QString::fromStdString(PlayingCard{number}.text());
    }
    card_->setChoices(cards, card + 1);
    card_->setEnabled(one);
    card_->setVisible(session_.usesCards());
}

void FigureForm::showCatalogue(const FigureEntry& figure) {
    const Catalogue& catalogue = session_.catalogue();
    const auto choiceOf = [](const CatalogueItem& item) {
        return ChipRow::Choice{QString::fromStdString(item.name), QString::fromStdString(item.text)};
    };
    std::vector<ChipRow::Choice> choices;
    std::ranges::transform(catalogue.classes, std::back_inserter(choices), choiceOf);
    if (const int index = findClass(catalogue, figure); index != none) choices[index].on = true;
    classes_->setChoices(choices);

    choices.clear();
    std::ranges::transform(catalogue.traits, std::back_inserter(choices), choiceOf);
    for (const std::string& name : figure.traits) {
        if (const int index = findItem(catalogue.traits, name); index != none) choices[index].on = true;
    }
    traits_->setChoices(choices);
    traitGroup_->setVisible(!choices.empty());

    choices.clear();
    for (const std::string& name : figure.weapons) {
        const int kind = findWeapon(catalogue, name);
        const QString facts = kind == none ? tr("Unknown weapon") : weaponFacts(catalogue.weapons[kind]);
        choices.push_back({QString::fromStdString(name) + "  ×", tr("%1. Click to drop it.").arg(facts), true});
    }
    weapons_->setChoices(choices);
    newWeapon_->setChoices(weaponChoices(catalogue), -1);
    newWeapon_->clearEditText();
}

void FigureForm::showStats(const FigureEntry& figure) {
    const Catalogue& catalogue = session_.catalogue();
    while (stats_.size() < catalogue.stats.size()) {
        const int index = static_cast<int>(stats_.size());
        auto* box = new Steady<WholeSpinBox>({});
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, index](int value) { setStat(index, value); });
        auto* label = new Label;
        label->setMinimumWidth(theme::scaled(90));
        statGrid_->addWidget(label, index / 2, index % 2 * 2);
        statGrid_->addWidget(box, index / 2, index % 2 * 2 + 1);
        setTabOrder(stats_.empty() ? traits_->lastChip() : stats_.back().second, box);
        stats_.emplace_back(label, box);
    }
    for (int index = 0; index < std::ssize(stats_); ++index) {
        const auto [label, box] = stats_[index];
        const bool used = index < std::ssize(catalogue.stats);
        label->setVisible(used);
        box->setVisible(used);
        if (!used) continue;
        const StatKind& stat = catalogue.stats[index];
        const int usual = usualStat(figure, index);
        const auto own = std::ranges::find_if(
            figure.stats, [&](const auto& entry) { return findItem(catalogue.stats, entry.first) == index; });
        const QSignalBlocker quiet(box);
        box->setRange(stat.least, stat.most);
        box->setValue(own == figure.stats.end() ? usual : own->second);
        box->setAccessibleName(QString::fromStdString(stat.name));
        box->setToolTip(tr("The class’s own is %1.").arg(usual));
        label->setText(QString::fromStdString(stat.name));
        label->setRole(box->value() == usual ? theme::Font::Body : theme::Font::Strong);
    }
}

}  // namespace lonestar

#include "app/screens/play/special_panel.h"

#include <QMenu>
#include <algorithm>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/marker_chips.h"
#include "app/screens/play/rules_card.h"
#include "app/widgets/buttons.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/label.h"
#include "app/words/names.h"
#include "app/words/special_phrases.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

constexpr int widestFactChip = 340;
/// Alt with a digit presses each of the first nine.
constexpr std::size_t numberedFacts = 9;

std::vector<FigureId> saidOf(const special::Fact& fact, const State& state) {
    std::vector<FigureId> said;
    std::ranges::copy_if(fact.figures, std::back_inserter(said), [&](FigureId id) { return fact.said(state, id); });
    return said;
}

bool asksWho(const special::Fact& fact) { return fact.needsName && fact.figures.size() > 1; }

QString factLabel(const special::Fact& fact, const Setup& setup, const State& state) {
    const QString predicate = predicatePhrase(*fact.entry, playersUnits(), listOf(labelsOf(setup, fact.others)));
    if (fact.figures.empty()) return capitalised(predicate);
    const std::vector<FigureId> said = saidOf(fact, state);
    const bool ownWords = fact.entry->is == ConditionKind::Declared;
    if (asksWho(fact) && said.empty()) {
        return (ownWords ? SpecialPanel::tr("Who %1?") : SpecialPanel::tr("Who is %1?")).arg(predicate);
    }
    if (asksWho(fact) || fact.figures.size() == 1) {
        return listOf(labelsOf(setup, said.empty() ? fact.figures : said)) + ' ' + predicate;
    }
    const SideId side = state[fact.figures.front()].side;
    const bool oneSide = std::ranges::all_of(fact.figures, [&](FigureId id) { return state[id].side == side; });
    if (!oneSide) return SpecialPanel::tr("Someone %1").arg(predicate);
    return SpecialPanel::tr("One of %1 %2").arg(QString::fromStdString(setup.sides[side].name), predicate);
}

}  // namespace

SpecialPanel::SpecialPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      row_(new FlowLayout(this)),
      rules_(new ChipButton(tr("Rules and victory"))),
      markers_(new MarkerChips(document)) {
    setAccessibleName(tr("Special rules"));
    rules_->setShortcut(Qt::Key_F3);
    rules_->setToolTip(tr("The special rules, and how near each side is to winning (F3)"));
    row_->addWidget(rules_);
    row_->addWidget(markers_);
    connect(rules_, &Chip::clicked, this, [this] { (new RulesCard(document_.view(), this))->openOver(*window()); });
    connect(&document_, &Document::changed, this, &SpecialPanel::refresh);
    followPreferences(this, [this] { refresh(); });
}

void SpecialPanel::refresh() {
    facts_ = document_.view().facts();
    const bool special = markers_->refresh() || document_.view().setup().script ||
                         !specialRuleTexts(document_.view().setup(), playersUnits()).empty();
    while (chips_.size() < facts_.size()) {
        const std::size_t index = chips_.size();
        Chip* chip = chips_.emplace_back(new Chip);
        row_->addWidget(chip);
        setTabOrder(index == 0 ? rules_ : chips_[index - 1], chip);
        connect(chip, &Chip::clicked, this, [this, index] { press(index); });
    }
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        if (index < facts_.size()) showFact(index);
        chips_[index]->setVisible(index < facts_.size());
    }
    // Showing a widget that has no parent yet would open it as a window.
    if (!special || parentWidget() != nullptr) setVisible(special);
}

void SpecialPanel::showFact(std::size_t index) {
    const PlayerView& game = document_.view();
    const special::Fact& fact = facts_[index];
    Chip& chip = *chips_[index];
    const QString label = factLabel(fact, game.setup(), game.state());
    const QKeySequence key = index < numberedFacts ? QKeySequence(QString("Alt+%1").arg(index + 1)) : QKeySequence();
    chip.setText(withoutMnemonic(label));
    chip.setShortcut(key);
    chip.setMaximumWidth(theme::scaled(widestFactChip));
    chip.setChecked(fact.figures.empty() ? fact.said(game.state(), nobody) : !saidOf(fact, game.state()).empty());
    const QString cause = causeOfFact(fact.rule);
    const QString detail = fact.rule != nullptr ? playersUnits().inProse(briefedText(*fact.rule)) : QString();
    const QString help = tr("%1: %2\nOnly you can see this, so press it when it is so. %3");
    chip.setToolTip(
        plainToolTip(help.arg(cause, detail.isEmpty() ? label : detail, key.toString(QKeySequence::NativeText))));
}

void SpecialPanel::press(std::size_t index) {
    const special::Fact fact = facts_.at(index);
    const PlayerView& game = document_.view();
    const std::vector<FigureId> said = saidOf(fact, game.state());
    if (fact.figures.empty()) return say(index, {}, !fact.said(game.state(), nobody));
    if (!asksWho(fact)) return say(index, said.empty() ? std::vector{fact.figures.front()} : said, said.empty());

    showFact(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document_, &Document::changed, menu, &QMenu::close);
    for (const FigureId id : fact.figures) {
        QAction* action = menu->addAction(withoutMnemonic(labelOf(game.setup(), id)));
        action->setCheckable(true);
        action->setChecked(fact.said(game.state(), id));
        connect(action, &QAction::triggered, this, [this, index, id](bool on) { say(index, {id}, on); });
    }
    menu->setActiveAction(menu->actions().front());
    menu->popup(chips_[index]->mapToGlobal(chips_[index]->rect().bottomLeft()));
}

void SpecialPanel::say(std::size_t index, const std::vector<FigureId>& figures, bool on) {
    if (!document_.apply(SayFact{static_cast<int>(index), {figures.begin(), figures.end()}, on})) refresh();
}

}  // namespace lonestar

#include "app/screens/play/rules_card.h"

#include <QKeyEvent>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/widgets/boxes.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "app/words/special_phrases.h"
#include "app/words/special_wording.h"
#include "core/rules/special/standing.h"
#include "core/table/table.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

void addEntry(QVBoxLayout& column, const NamedText& entry) {
    column.addSpacing(6);
    column.addWidget((new Label(entry.name, theme::Font::Subheading))->wrapped());
    column.addWidget((new Label(entry.text))->wrapped());
}

/// Wounds and who is out of the fight are known even of those in the fog.
bool hangsOnUnseen(const special::Condition& condition, const State& state) {
    using enum ConditionKind;
    if (!condition.counts || std::ranges::count(std::array{Wounded, Dead, Fled, Out}, condition.kind) > 0) return false;
    return std::ranges::any_of(state.ids(), [&](FigureId id) {
        return state[id].unseen &&
               (condition.who.them || condition.who.names(state, id) || condition.of.names(state, id));
    });
}

QString progressLine(const special::Victory& victory, Table& table) {
    QStringList parts;
    const std::vector<special::Progress> progress = progressOf(victory, table);
    for (std::size_t index = 0; index < progress.size(); ++index) {
        const special::Progress& step = progress[index];
        QString part = conditionPhrase(victory.entry->if_[index], *table.setup.scenario, playersUnits());
        if (hangsOnUnseen(victory.conditions[index], table.state)) {
            parts << "?\u00a0" + part;
            continue;
        }
        if (step.count != none && step.needed == 0) {
            part = RulesCard::tr("%1 (now %2)").arg(part, QString::number(step.count));
        } else if (step.count != none) {
            part = RulesCard::tr("%1 (%2 of %3)").arg(part, QString::number(step.count), QString::number(step.needed));
        }
        parts << (step.holds ? "✓\u00a0" : "○\u00a0") + part;
    }
    return parts.join('\n');
}

QVBoxLayout* victoryColumn(const PlayerView& game) {
    QVBoxLayout* column = columnOf({captionLabel(RulesCard::tr("Victory"))}, 1);
    const Setup& setup = game.setup();
    if (!setup.script || setup.script->victories.empty()) {
        addEntry(*column, victoryTexts(setup, playersUnits()).back());
        return column;
    }
    game.preview([&](Table& table) {
        for (const special::Victory& victory : setup.script->victories) {
            addEntry(*column, victoryText(*victory.entry, setup, playersUnits()));
            column->addWidget(noteLabel(progressLine(victory, table)));
        }
    });
    return column;
}

QVBoxLayout* rulesColumn(const PlayerView& game) {
    QVBoxLayout* column = columnOf({captionLabel(RulesCard::tr("Special rules"))}, 1);
    for (const QString& clock : clockTexts(game.setup(), game.state())) {
        column->addWidget((new Label(clock, theme::Font::Strong, &theme::Colours::accent))->wrapped());
    }
    const std::vector<NamedText> rules = specialRuleTexts(game.setup(), playersUnits());
    for (const NamedText& rule : rules) addEntry(*column, rule);
    if (rules.empty()) column->addWidget(noteLabel(RulesCard::tr("None.")));
    return column;
}

}  // namespace

RulesCard::RulesCard(const PlayerView& game, QWidget* parent) : QFrame(parent, Qt::Popup), contents_(new QWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Rules and victory"));
    setFrameStyle(QFrame::Box | QFrame::Plain);
    QPalette paper = palette();
    paper.setColor(QPalette::Window, theme::colours().panel);
    setPalette(paper);
    auto* columns = new QHBoxLayout(contents_);
    columns->setContentsMargins(18, 14, 18, 14);
    columns->setSpacing(28);
    for (QVBoxLayout* column : {victoryColumn(game), rulesColumn(game)}) {
        column->addStretch();
        columns->addLayout(column, 1);
    }
    QScrollArea* area = scrolling(contents_);
    columnIn(this, {area});
    setFocusProxy(area);
}

void RulesCard::openOver(const QWidget& window) {
    const QSize room = window.size() - QSize(60, 80);
    const int width = std::min(theme::scaled(1000), room.width());
    resize(width, std::min(contents_->heightForWidth(width - 2 * frameWidth()) + 8, room.height()));
    move(window.mapToGlobal(window.rect().center()) - rect().center());
    show();
    setFocus();
}

void RulesCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_F3 && !isEnter(*event)) return QFrame::keyPressEvent(event);
    close();
}

}  // namespace lonestar

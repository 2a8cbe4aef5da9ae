#include "app/screens/rule_editor/clause_rows.h"

#include <QAbstractButton>

#include "app/drawing/theme/theme.h"
#include "app/screens/rule_editor/clause_kinds.h"
#include "app/screens/rule_editor/entry_form.h"
#include "app/widgets/boxes.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"
#include "app/words/names.h"
#include "app/words/special_phrases.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/vocabulary.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

template <class Enum, class Name>
Labelled<std::optional<Enum>> everyValueOf(Name nameFor) {
    Labelled<std::optional<Enum>> items;
    for (std::size_t index = 0; index < keywordsOf<Enum>().size(); ++index)
        items.emplace_back(Enum(index), nameFor(Enum(index)));
    return items;
}

/// The controls of one condition or effect.
template <class Kind>
class ClauseRow {
public:
    ClauseRow(EntryForm& form, Kind kind, QString title) : form_(form), kind_(kind), title_(std::move(title)) {}

    bool takes(std::string_view key) const { return special::useOf(kind_, key) != special::KeyUse::Never; }
    QString blankUnlessNeeded(std::string_view key, const QString& blank) const {
        return special::useOf(kind_, key) == special::KeyUse::May ? blank : QString();
    }
    /// `make` is given the control's accessible name.
    template <class Make>
    void add(std::string_view key, const QString& words, Make make) {
        if (takes(key)) parts.emplace_back(words, make(title_ + ": " + QString::fromUtf8(key)));
    }
    void addText(std::string_view key, const QString& words, std::string& text, int width, const QString& hint = {}) {
        add(key, words, [&](const QString& name) {
            QWidget* line = form_.line(name, text, hint);
            line->setFixedWidth(theme::scaled(width));
            return line;
        });
    }
    void addName(std::string_view key, const QString& words, std::string& chosen, const QStringList& names,
                 const QString& blank = {}) {
        add(key, words,
            [&](const QString& name) { return form_.oneOf(name, chosen, names, blankUnlessNeeded(key, blank)); });
    }
    void addGroup(std::string_view key, const QString& words, GroupNames& names, const QString& blank,
                  const QStringList& keywords) {
        add(key, words, [&](const QString& name) { return form_.group(name, names, blank, keywords); });
    }
    void addNumber(std::string_view key, const QString& words, std::optional<int>& value, special::Span span,
                   const QString& blank = {}) {
        add(key, words, [&](const QString& name) { return form_.number(name, value, span.least, span.most, blank); });
    }
    void addInches(const QString& words, std::optional<double>& inches, const QString& zero = {}) {
        const auto set = [&inches, zero](double now) {
            inches = now > 0 || zero.isEmpty() ? std::optional(now) : std::nullopt;
        };
        add("inches", words,
            [&](const QString& name) { return form_.inches(name, inches.value_or(0), 400, set, zero); });
    }
    void addFlag(std::string_view key, const QString& words, bool& on) {
        add(key, {}, [&](const QString&) { return form_.flag(words, on); });
    }
    template <class Enum, class Name>
    void addKeyword(std::string_view key, const QString& words, std::optional<Enum>& value, Name nameFor) {
        add(key, words, [&](const QString& name) { return form_.choice(name, everyValueOf<Enum>(nameFor), value); });
    }

    std::vector<std::pair<QString, QWidget*>> parts;

private:
    EntryForm& form_;
    Kind kind_;
    QString title_;
};

void addFields(ClauseRow<ConditionKind>& row, ConditionEntry& condition, const Scenario& scenario) {
    const bool aboutAnyone = condition.is == ConditionKind::Shot || condition.is == ConditionKind::Declared;
    row.addGroup("who", QObject::tr("who"), condition.who,
                 aboutAnyone ? QObject::tr("nobody special") : QObject::tr("them"),
                 {special::everybodyWord, special::yoursWord});
    row.addInches(QObject::tr("within"), condition.inches);
    row.addGroup("of", QObject::tr("of"), condition.of, "…",
                 {special::enemiesWord, special::themWord, special::everybodyWord, special::yoursWord});
    row.addName("place", QObject::tr("at"), condition.place, namesOfEntries(scenario.places));
    row.addText("item", QObject::tr("item"), condition.item, 130);
    row.addName("rule", {}, condition.rule, namesOfEntries(scenario.specialRules));
    row.addText("text", QObject::tr("button"), condition.text, 200);
    row.addText("dice", {}, condition.dice, 70, "2d6");
    if (!aboutAnyone) {
        row.addNumber("least", QObject::tr("at least"), condition.least, {0, 999}, "–");
        row.addNumber("most", QObject::tr("at most"), condition.most, {0, 999}, "–");
        row.addFlag("all", QObject::tr("all"), condition.all);
    }
    row.addFlag("each", QObject::tr("for each of them"), condition.each);
    row.addFlag("not", QObject::tr("not"), condition.not_);
}

QStringList areaChoices(const Scenario& scenario) {
    QStringList areas;
    for (const RuleSet* ruleSet : ruleSets()) {
        if (fold(ruleSet->id) != fold(scenario.rules)) continue;
        for (const std::string& id : shippedTables(*ruleSet).children("area")) {
            areas << QString::fromStdString(wordsOf(id).back()) << QString::fromStdString(id).replace('-', ' ');
        }
    }
    areas.removeDuplicates();
    return areas;
}

void addFields(ClauseRow<EffectKind>& row, EffectEntry& effect, const Scenario& scenario) {
    const auto named = [](auto value) { return nameOf(value); };
    const bool going = effect.do_ == EffectKind::Movement;
    row.addName("rule", {}, effect.rule, namesOfEntries(scenario.specialRules));
    row.addGroup("who", QObject::tr("who"), effect.who, QObject::tr("them"),
                 {special::everybodyWord, special::yoursWord});
    row.addGroup("to", effect.do_ == EffectKind::Expose ? QObject::tr("by") : QObject::tr("with"), effect.to, "…",
                 {special::themWord, special::everybodyWord, special::yoursWord});
    row.addName("place", QObject::tr("at"), effect.place, namesOfEntries(scenario.places),
                QObject::tr("their own spots"));
    row.addName("plan", {}, effect.plan, namesOfEntries(scenario.plans), QObject::tr("no plan"));
    row.addText("item", QObject::tr("item"), effect.item, 130);
    row.addText("weapon", QObject::tr("weapon"), effect.weapon, 130);
    const QString inchesRolled =
        effect.do_ == EffectKind::Run ? QObject::tr("inches") : QObject::tr("inches the horse bolts");
    row.addText("dice", effect.do_ == EffectKind::Roll ? QString() : inchesRolled, effect.dice, 70, "d20");
    row.addInches({}, effect.inches, row.blankUnlessNeeded("inches", QObject::tr("no limit")));
    row.addKeyword("roll", QObject::tr("to"), effect.roll, rollName);
    const QString unit = going ? QObject::tr("per cent") : QObject::tr("boxes");
    row.addNumber("amount", effect.do_ == EffectKind::Modify ? QString() : unit, effect.amount,
                  special::amountsOf(effect.do_.value_or(EffectKind::Say)));
    if (row.takes("area"))
        row.addName("area", QObject::tr("area"), effect.area, areaChoices(scenario), QObject::tr("rolled"));
    row.addKeyword("attitude", {}, effect.attitude, named);
    row.addKeyword("control", {}, effect.control, named);
    row.addKeyword("grade", {}, effect.grade, named);
    row.addText("text", {}, effect.text, effect.do_ == EffectKind::Say ? 420 : 240);
    row.addNumber("rounds", QObject::tr("rounds"), effect.rounds, {1, special::mostRounds}, QObject::tr("all"));
    row.addNumber("pick", QObject::tr("how many"), effect.pick, {1, maxFigures}, QObject::tr("all"));
}

std::optional<ConditionKind> kindOf(const ConditionEntry& entry) { return entry.is; }
std::optional<EffectKind> kindOf(const EffectEntry& entry) { return entry.do_; }

template <class Entry>
QWidget* clauseControls(EntryForm& form, std::vector<Entry>& entries, std::size_t index, const QString& title) {
    Entry& entry = entries[index];
    using Kind = typename decltype(kindOf(entry))::value_type;
    const auto kinds = everyValueOf<Kind>([](Kind kind) { return worded(special::kindLabel(kind)); });
    const auto setKind = [&entry, &scenario = form.scenario](auto kind) { changeKind(entry, *kind, scenario); };
    const std::optional<Kind> kind = kindOf(entry);
    ClauseRow<Kind> row(form, kind.value_or(Kind{}), title);
    row.parts.emplace_back("", form.choice(title, kinds, kind, setKind, EntryForm::Consequence::Reshapes));
    if (!kind) return sentenceRow(row.parts);
    addFields(row, entry, form.scenario);
    if constexpr (std::is_same_v<Entry, EffectEntry>) {
        row.add("choices", QObject::tr("among"), [&](const QString& name) { return form.lines(name, entry.choices); });
        const bool rolled = std::any_of(entries.begin(), entries.begin() + index, [](const EffectEntry& before) {
            return before.do_ == EffectKind::Roll || before.do_ == EffectKind::Choose;
        });
        if (rolled || !entry.on.empty()) row.addText("on", QObject::tr("only on"), entry.on, 64, "1-2");
    }
    return sentenceRow(row.parts);
}

template <class Entry>
void addClauseRows(EntryForm& form, QVBoxLayout& column, std::vector<Entry>& entries, const QString& noun,
                   const QString& addText, const std::function<void(Entry&)>& start) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QString title = noun + ' ' + QString::number(index + 1);
        QWidget* controls = clauseControls(form, entries, index, title);
        QAbstractButton* up = form.button("↑", QObject::tr("Move %1 up").arg(title.toLower()),
                                          [&entries, index] { std::swap(entries[index], entries[index - 1]); });
        up->setEnabled(index > 0);
        const auto remove = [&entries, index] { entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index)); };
        QAbstractButton* cross = form.button("×", QObject::tr("Remove %1").arg(title.toLower()), remove);
        if (index > 0) column.addWidget(new Divider);
        column.addLayout(rowOf({{controls, 1}, {up, 0, Qt::AlignTop}, {cross, 0, Qt::AlignTop}}, 0));
    }
    const auto add = [&entries, start] { start(entries.emplace_back()); };
    column.addWidget(form.button("+ " + addText, addText, add), 0, Qt::AlignLeft);
}

}  // namespace

void addConditionRows(EntryForm& form, QVBoxLayout& column, std::vector<ConditionEntry>& conditions) {
    addClauseRows<ConditionEntry>(
        form, column, conditions, QObject::tr("Condition"), QObject::tr("Add a condition"),
        [&scenario = form.scenario](ConditionEntry& entry) { changeKind(entry, ConditionKind::Dead, scenario); });
}

void addEffectRows(EntryForm& form, QVBoxLayout& column, std::vector<EffectEntry>& effects) {
    addClauseRows<EffectEntry>(
        form, column, effects, QObject::tr("Effect"), QObject::tr("Add an effect"),
        [&scenario = form.scenario](EffectEntry& entry) { changeKind(entry, EffectKind::Say, scenario); });
}

}  // namespace lonestar

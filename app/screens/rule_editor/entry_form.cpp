#include "app/screens/rule_editor/entry_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <algorithm>

#include "app/widgets/boxes.h"
#include "app/widgets/distance_spin_box.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/widgets/number_spin_box.h"
#include "app/widgets/steady.h"
#include "app/words/special_phrases.h"
#include "core/roster/lineup.h"

namespace lonestar {
namespace {

constexpr int longestEntryName = 100;

/// Calls back when the player is done with a text: on leaving it, on Enter, and before a shortcut such as Ctrl+S.
class LeaveWatcher : public QObject {
public:
    LeaveWatcher(QObject* owner, std::function<void()> commit) : QObject(owner), commit_(std::move(commit)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool command = key != nullptr && (key->modifiers().testFlag(Qt::ControlModifier) || isEnter(*key));
        if (command || event->type() == QEvent::FocusOut) commit_();
        return false;
    }

private:
    std::function<void()> commit_;
};

void addTickable(QMenu& menu, const QString& word, const QString& indent = {}) {
    QAction* action = menu.addAction(indent + withoutMnemonic(word));
    action->setData(word);
    action->setCheckable(true);
}

/// Sides, each followed by its figures.
void fillGroupMenu(QMenu& menu, const Scenario& scenario, const QStringList& keywords) {
    for (const QString& word : keywords) addTickable(menu, word);
    const Lineup lineup = lineupOf(scenario);
    for (SideId id = 0; id < std::ssize(scenario.sides); ++id) {
        const SideEntry& side = scenario.sides[id];
        menu.addSeparator();
        addTickable(menu, QString::fromStdString(side.name));
        for (int index = 0; index < std::ssize(side.figures); ++index) {
            const std::string& label = lineup[{id, index}].label;
            if (label != side.name) addTickable(menu, QString::fromStdString(label), "    ");
        }
    }
}

}  // namespace

QLineEdit* EntryForm::typedLine(const QString& name, const QString& text,
                                const std::function<void(QLineEdit&, const QString&)>& commit) {
    auto* line = new QLineEdit(text);
    line->setAccessibleName(name);
    line->setCursorPosition(0);
    line->installEventFilter(new LeaveWatcher(this, [line, commit] {
        if (!line->isModified()) return;
        line->setModified(false);
        commit(*line, line->text().trimmed());
    }));
    return line;
}

QWidget* EntryForm::line(const QString& name, std::string& text, const QString& placeholder) {
    QLineEdit* editor = typedLine(name, QString::fromStdString(text), [this, &text](QLineEdit&, const QString& typed) {
        text = typed.toStdString();
        Q_EMIT changed();
    });
    editor->setPlaceholderText(placeholder);
    return editor;
}

QWidget* EntryForm::prose(const QString& name, std::string& text, const QString& placeholder) {
    auto* editor = new QPlainTextEdit(QString::fromStdString(text));
    editor->setAccessibleName(name);
    editor->setPlaceholderText(placeholder);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(theme::scaled(54));
    editor->installEventFilter(new LeaveWatcher(this, [this, editor, &text] {
        if (!editor->document()->isModified()) return;
        editor->document()->setModified(false);
        text = editor->toPlainText().trimmed().toStdString();
        Q_EMIT changed();
    }));
    return editor;
}

QWidget* EntryForm::name(std::string& name, const QStringList& taken,
                         std::vector<std::string*> (*mentions)(Scenario&)) {
    QStringList others = taken;
    others.removeOne(QString::fromStdString(name));
    const auto rename = [this, &name, others, mentions](QLineEdit& line, const QString& text) {
        const std::string typed = text.toStdString();
        const auto same = [&](const QString& other) { return fold(other.toStdString()) == fold(typed); };
        if (fold(typed).empty() || std::ranges::any_of(others, same)) {
            line.setText(QString::fromStdString(name));
            Q_EMIT refused(tr("It needs a name of its own, with a letter or a digit in it."));
            return;
        }
        for (std::string* mention : mentions(scenario)) {
            if (fold(*mention) == fold(name)) *mention = typed;
        }
        name = typed;
        Q_EMIT changed();
    };
    QLineEdit* editor = typedLine(tr("Name"), QString::fromStdString(name), rename);
    editor->setMaxLength(std::max(longestEntryName, static_cast<int>(editor->text().size())));
    return editor;
}

QWidget* EntryForm::lines(const QString& name, std::vector<std::string>& texts) {
    QStringList shown;
    for (const std::string& text : texts) shown << QString::fromStdString(text);
    QLineEdit* editor = typedLine(name, shown.join("; "), [this, &texts](QLineEdit&, const QString& typed) {
        texts.clear();
        for (const QString& part : typed.split(';')) {
            if (!part.trimmed().isEmpty()) texts.push_back(part.trimmed().toStdString());
        }
        Q_EMIT changed();
    });
    editor->setPlaceholderText(tr("Left; Right"));
    return editor;
}

QWidget* EntryForm::oneOf(const QString& name, std::string& chosen, const QStringList& names, const QString& blank) {
    QStringList values = blank.isEmpty() ? names : QStringList{QString()} + names;
    QStringList items = blank.isEmpty() ? names : QStringList{blank} + names;
    const auto found = std::ranges::find(values, fold(chosen), [](const QString& v) { return fold(v.toStdString()); });
    const auto current = static_cast<int>(found - values.begin());
    if (current == values.size()) {
        values << QString::fromStdString(chosen);
        items << (chosen.empty() ? tr("(add one first)") : values.back() + " (?)");
    }
    return list(name, items, current, [&chosen, values](int index) { chosen = values[index].toStdString(); });
}

QWidget* EntryForm::group(const QString& name, GroupNames& names, const QString& blank, const QStringList& keywords) {
    auto* button = new QPushButton;
    button->setAccessibleName(name);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto showNames = [button, &names, blank] {
        const QString text = names.empty() ? blank : groupPhrase(names, "+");
        button->setText(withoutMnemonic(button->fontMetrics().elidedText(text, Qt::ElideRight, theme::scaled(240))));
        button->setToolTip(plainToolTip(text));
    };
    showNames();
    const auto place = [&names](const QAction* action) {
        return std::ranges::find(names, fold(action->data().toString().toStdString()), fold);
    };
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &names, keywords, place] {
        menu->clear();
        fillGroupMenu(*menu, scenario, keywords);
        // A name that no longer means anybody stays in the menu, so that it can be unticked.
        for (const std::string& word : names) {
            const auto shows = [&](const QAction* action) {
                return place(action) != names.end() && *place(action) == word;
            };
            if (std::ranges::none_of(menu->actions(), shows)) addTickable(*menu, QString::fromStdString(word));
        }
        for (QAction* action : menu->actions()) action->setChecked(place(action) != names.end());
    });
    connect(menu, &QMenu::triggered, this, [this, &names, place, showNames](QAction* action) {
        if (place(action) != names.end()) {
            names.erase(place(action));
        } else {
            names.push_back(action->data().toString().toStdString());
        }
        showNames();
        Q_EMIT changed();
    });
    return button;
}

QWidget* EntryForm::number(const QString& name, std::optional<int>& value, int least, int most, const QString& blank) {
    auto* box = new Steady<WholeSpinBox>(name);
    box->setRange(blank.isEmpty() ? least : least - 1, most);
    box->setSpecialValueText(blank);
    box->setValue(value.value_or(box->minimum()));
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this, &value, least](int number) {
        value = number < least ? std::nullopt : std::optional(number);
        Q_EMIT changed();
    });
    return box;
}

QWidget* EntryForm::inches(const QString& name, double value, double most, const std::function<void(double)>& set,
                           const QString& zero) {
    auto* box = new Steady<DistanceSpinBox>(name);
    box->setInchRange(0, most);
    box->setSpecialValueText(zero);
    box->setInches(value);
    box->setKeyboardTracking(false);
    connect(box, &DistanceSpinBox::inchesChanged, this, [this, set](double inches) {
        set(inches);
        Q_EMIT changed();
    });
    return box;
}

QWidget* EntryForm::flag(const QString& name, bool& on) {
    auto* box = new QCheckBox(name);
    box->setChecked(on);
    connect(box, &QCheckBox::toggled, this, [this, &on](bool checked) {
        on = checked;
        Q_EMIT changed();
    });
    return box;
}

QWidget* EntryForm::list(const QString& name, const QStringList& items, int current,
                         const std::function<void(int)>& set, Consequence consequence) {
    auto* box = new Steady<QComboBox>(name);
    box->addItems(items);
    box->setCurrentIndex(current);
    box->setMaxVisibleItems(20);
    box->setMaximumWidth(theme::scaled(280));
    connect(box, &QComboBox::currentIndexChanged, this, [this, set, consequence, name](int index) {
        set(index);
        if (consequence == Consequence::Reshapes) return Q_EMIT reshaped(name);
        Q_EMIT changed();
    });
    return box;
}

QAbstractButton* EntryForm::button(const QString& text, const QString& name, const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(text.size() == 1);
    // Taking the focus commits a text that is being typed, before the lists move under it.
    button->setFocusPolicy(Qt::StrongFocus);
    connect(button, &QToolButton::clicked, this, [this, action, name] {
        action();
        Q_EMIT reshaped(name);
    });
    return button;
}

QWidget* sentenceRow(const std::vector<std::pair<QString, QWidget*>>& parts) {
    auto* row = new QWidget;
    auto* flow = new FlowLayout(row, 8);
    flow->setContentsMargins({});
    for (const auto& [words, control] : parts) {
        auto* part = new QWidget;
        auto* pair = rowIn(part, {}, 5);
        if (!words.isEmpty()) pair->addWidget(new Label(words, theme::Font::Small, &theme::Colours::muted));
        pair->addWidget(control);
        flow->addWidget(part);
    }
    return row;
}

void addFormHeading(QVBoxLayout& column, const QString& caption, const QString& help) {
    addTo(&column, {spacer(6), rowOf({captionLabel(caption), {noteLabel(help), 1}}, 10)});
}

void addOptionGates(EntryForm& form, QVBoxLayout& column, std::string& option, std::string& unless) {
    const QStringList options = namesOfEntries(form.scenario.options);
    if (options.isEmpty() && option.empty() && unless.empty()) return;
    const QString with = EntryForm::tr("Only with the option");
    const QString without = EntryForm::tr("Not with the option");
    column.addWidget(sentenceRow(
        {{with, form.oneOf(with, option, options, "–")}, {without, form.oneOf(without, unless, options, "–")}}));
}

}  // namespace lonestar

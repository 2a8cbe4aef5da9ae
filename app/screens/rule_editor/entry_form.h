#pragma once

#include <QObject>
#include <QStringList>
#include <functional>
#include <optional>

#include "app/widgets/labelled.h"
#include "core/model/scenario.h"

class QAbstractButton;
class QLineEdit;
class QVBoxLayout;
class QWidget;

namespace lonestar {

/// Makes the controls of one entry's form. Each writes straight into a field of the scenario, and stops doing so when
/// this object goes, so the form must be made again whenever the scenario's lists change shape.
class EntryForm : public QObject {
    Q_OBJECT
public:
    explicit EntryForm(Scenario& theScenario) : scenario(theScenario) {}

    Scenario& scenario;

    QWidget* line(const QString& name, std::string& text, const QString& placeholder = {});
    QWidget* prose(const QString& name, std::string& text, const QString& placeholder);
    /// A name that others refer to: `mentions` follow it. It is refused if it is empty or one of `taken`.
    QWidget* name(std::string& name, const QStringList& taken, std::vector<std::string*> (*mentions)(Scenario&));
    /// Texts parted by semicolons.
    QWidget* lines(const QString& name, std::vector<std::string>& texts);
    /// One of some names. `blank`, if given, is the item for none. A name that is gone is shown with a question mark.
    QWidget* oneOf(const QString& name, std::string& chosen, const QStringList& names, const QString& blank = {});
    /// Sides and figures, ticked in a menu.
    QWidget* group(const QString& name, GroupNames& names, const QString& blank, const QStringList& keywords);
    /// Below `least` it reads `blank`, and the field is empty.
    QWidget* number(const QString& name, std::optional<int>& value, int least, int most, const QString& blank = {});
    QWidget* inches(const QString& name, double value, double most, const std::function<void(double)>& set,
                    const QString& zero = {});
    QWidget* flag(const QString& name, bool& on);
    /// `Reshapes` is for a choice that other controls depend on.
    enum class Consequence { Changes, Reshapes };
    template <class Value, class Set>
    QWidget* choice(const QString& name, const Labelled<Value>& items, const Value& current, Set set,
                    Consequence consequence = Consequence::Changes) {
        const auto setItem = [items, set](int index) { set(items[index].first); };
        return list(name, items.labels(), items.indexOf(current), setItem, consequence);
    }
    template <class Value>
    QWidget* choice(const QString& name, const Labelled<Value>& items, Value& field) {
        return choice(name, items, field, [&field](const Value& value) { field = value; });
    }
    /// A small button whose action changes the form's shape.
    QAbstractButton* button(const QString& text, const QString& name, const std::function<void()>& action);

Q_SIGNALS:
    void changed();
    /// The form must be made again, with the focus on the control of this accessible name.
    void reshaped(const QString& focus);
    void refused(const QString& message);

private:
    QWidget* list(const QString& name, const QStringList& items, int current, const std::function<void(int)>& set,
                  Consequence consequence = Consequence::Changes);
    /// `commit` is given the trimmed text when the player is done with it, if they have changed it.
    QLineEdit* typedLine(const QString& name, const QString& text,
                         const std::function<void(QLineEdit&, const QString&)>& commit);
};

template <class Entry>
QStringList namesOfEntries(const std::vector<Entry>& entries) {
    QStringList names;
    for (const Entry& entry : entries) names << QString::fromStdString(entry.name);
    return names;
}

/// The controls side by side, each after its words, wrapping like a sentence.
QWidget* sentenceRow(const std::vector<std::pair<QString, QWidget*>>& parts);

/// A caption, with a line of help beside it.
void addFormHeading(QVBoxLayout& column, const QString& caption, const QString& help = {});
/// The briefing's options that an entry depends on. Nothing while the scenario has none.
void addOptionGates(EntryForm& form, QVBoxLayout& column, std::string& option, std::string& unless);

}  // namespace lonestar

#include "app/screens/rule_editor/entry_fields.h"

#include "app/screens/rule_editor/entry_form.h"
#include "app/widgets/boxes.h"
#include "app/widgets/label.h"

namespace lonestar {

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

#include "app/screens/help/help_page.h"

#include <algorithm>

#include "app/files/preferences.h"
#include "app/screens/help/licences_dialog.h"
#include "app/screens/help/program_topics.h"
#include "app/widgets/boxes.h"
#include "app/widgets/panel.h"
#include "app/words/narrator.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

bool mentionsAll(const ReferenceTopic& topic, const QStringList& words) {
    QStringList parts = QStringList{topic.title, topic.source} + topic.paragraphs;
    for (const QStringList& row : topic.table) parts += row;
    const QString text = parts.join(' ');
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

}  // namespace

HelpPage::HelpPage(QWidget* parent) : SubPage(tr("Help and rules"), parent) {
    for (const RuleSet* ruleSet : ruleSets())
        ruleSet_->addItem(QString::fromStdString(ruleSet->name), QString::fromStdString(ruleSet->id));
    ruleSet_->setAccessibleName(tr("Rule set"));
    ruleSet_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the rules"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Topics"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(tr("The topic’s text"));
    auto* sheet = new Panel;
    sheet->column()->setContentsMargins(28, 16, 16, 12);
    addTo(sheet->column(), {text_, {licences_, 0, Qt::AlignLeft}});
    addTo(&body(), {{columnOf({ruleSet_, search_, {list_, 1}}), 1}, {sheet, 3}});
    setFocusProxy(search_);

    connect(ruleSet_, &QComboBox::activated, this, &HelpPage::loadTopics);
    connect(search_, &QLineEdit::textChanged, this, &HelpPage::filter);
    connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(list_, &QListWidget::currentRowChanged, this, &HelpPage::showTopic);
    connect(licences_, &QPushButton::clicked, this, [this] { LicencesDialog(this).exec(); });
    connect(&Preferences::instance(), &Preferences::changed, this, &HelpPage::loadTopics);
}

void HelpPage::open(SetupPtr setup, const QString& topic) {
    setup_ = std::move(setup);
    ruleSet_->setCurrentIndex(
        ruleSet_->findData(QString::fromStdString(setup_ ? setup_->ruleSet->id : Scenario().rules)));
    search_->clear();
    loadTopics();
    const auto found = std::ranges::find(topics_, topic, &ReferenceTopic::id);
    list_->setCurrentRow(
        static_cast<int>(found != topics_.end() ? found - topics_.begin() : std::ssize(programTopics())));
}

void HelpPage::loadTopics() {
    const RuleSet& ruleSet = *ruleSets().at(std::max(0, ruleSet_->currentIndex()));
    const int row = list_->currentRow();
    list_->clear();
    topics_ = programTopics();
    const SetupPtr setup = setup_ && setup_->ruleSet == &ruleSet ? setup_ : sampleSetup(ruleSet.id);
    std::ranges::move(referenceFor(*setup, playersUnits()), std::back_inserter(topics_));
    for (const ReferenceTopic& topic : topics_) list_->addItem(topic.title);
    list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
    filter();
}

void HelpPage::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    int firstMatch = none;
    for (int row = list_->count() - 1; row >= 0; --row) {
        const bool matches = mentionsAll(topics_[row], words);
        list_->setRowHidden(row, !matches);
        if (matches) firstMatch = row;
    }
    if (list_->currentRow() < 0 || list_->isRowHidden(list_->currentRow())) list_->setCurrentRow(firstMatch);
    showTopic();
}

void HelpPage::showTopic() {
    text_->begin();
    const int row = list_->currentRow();
    licences_->setVisible(row >= 0 && topics_[row].id == aboutTopic);
    if (row >= 0) {
        const ReferenceTopic& topic = topics_[row];
        text_->addHeading(topic.title, theme::Font::Title);
        text_->addNote(topic.source);
        for (const QString& paragraph : topic.paragraphs) text_->addParagraph(paragraph);
        text_->addTable(topic.table);
    } else {
        text_->addParagraph(tr("Nothing in this rule set mentions “%1”.").arg(search_->text()));
    }
    text_->finish();
    markMatches();
}

void HelpPage::markMatches() {
    QTextCharFormat mark;
    mark.setBackground(theme::mix(theme::colours().panel, theme::colours().brass, 0.45));
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& word : search_->text().split(' ', Qt::SkipEmptyParts)) {
        for (QTextCursor at = text_->document()->find(word); !at.isNull(); at = text_->document()->find(word, at))
            marks.append({at, mark});
    }
    text_->setExtraSelections(marks);
}

}  // namespace lonestar

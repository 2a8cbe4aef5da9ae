#include <QObject>
#include <QRegularExpression>
#include <QVariant>

#include "app/words/event_words.h"
#include "app/words/fog_words.h"
#include "app/words/narrator.h"
#include "app/words/nerve_words.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/model/rule_data.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/reference_file.h"

namespace lonestar {
namespace {

QString cellValue(const RuleData& data, const QString& path) {
    const RuleValue& value = data.find(path.toStdString())->value;
    if (const auto* number = std::get_if<double>(&value)) return Units().number(*number);
    return std::holds_alternative<bool>(value) ? QVariant(std::get<bool>(value)).toString()
                                               : QString::fromStdString(std::get<std::string>(value));
}

/// `{path}` is a cell, `{+path}` the same with its sign, and `{path|1=one move|several}` chooses by its value.
QString filledIn(const std::string& pattern, const RuleData& data, const Units& units) {
    static const QRegularExpression innermost(R"(\{(\+?)([^{}|]+)(?:\|([^{}]*))?\})");
    QString text = QCoreApplication::translate("Reference", pattern.c_str());
    for (auto match = innermost.match(text); match.hasMatch(); match = innermost.match(text)) {
        QString value = cellValue(data, match.captured(2));
        if (match.capturedLength(1) > 0) value = signedNumber(value.toInt());
        if (match.hasCaptured(3)) {
            const QStringList cases = match.captured(3).split('|');
            const QString key = QString::fromStdString(fold(value.toStdString())) + '=';
            const auto chosen = std::ranges::find_if(cases, [&](const QString& each) { return each.startsWith(key); });
            value = chosen == cases.end() ? cases.last() : chosen->mid(key.size());
        }
        // A class's name is the user's text, and no placeholder.
        text.replace(match.capturedStart(), match.capturedLength(),
                     value.replace('{', QChar::ObjectReplacementCharacter));
    }
    return units.inProse(text.replace(QChar::ObjectReplacementCharacter, '{').toStdString());
}

}  // namespace

std::vector<ReferenceTopic> referenceFor(const Setup& setup, const Units& units) {
    const auto filled = [&](const std::vector<std::string>& patterns) {
        QStringList texts;
        for (const std::string& pattern : patterns) texts << filledIn(pattern, *setup.data, units);
        return texts;
    };
    std::vector<ReferenceTopic> topics;
    std::vector<TopicEntry> entries = referenceEntries(setup.ruleSet->id);
    if (setup.scenario->surprises.markers) entries.push_back(referenceEntries("markers").front());
    for (const TopicEntry& entry : entries) {
        const QStringList heading = filled({entry.title, entry.source});
        ReferenceTopic topic{
            QString::fromStdString(entry.id), heading[0], heading[1], filled(entry.text), {}, entry.printed};
        topic.paragraphs.removeAll(QString());
        for (const std::vector<std::string>& row : entry.table) topic.table.push_back(filled(row));
        wordingOf(setup).addRows(topic, setup, units);
        addNerveRows(topic, setup);
        topics.push_back(std::move(topic));
    }
    for (ReferenceTopic& topic : fogTopics(setup, units)) topics.push_back(std::move(topic));
    topics.push_back(eventsTopic(setup, units));
    if (!setup.script) return topics;
    ReferenceTopic& own = topics.emplace_back(
        ReferenceTopic{scenarioTopic, QObject::tr("This scenario"), QString::fromStdString(setup.title)});
    for (const std::vector<NamedText>& texts : {specialRuleTexts(setup, units), victoryTexts(setup, units)}) {
        for (const auto& [name, text] : texts) own.paragraphs << QObject::tr("%1. %2").arg(name, text);
    }
    return topics;
}

}  // namespace lonestar

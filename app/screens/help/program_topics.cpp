#include "app/screens/help/program_topics.h"

#include <QObject>

#include "app/widgets/keys.h"
#include "core/model/embedded.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

/// Each line of a help file is a paragraph, or a table's row with " | " between its cells.
QStringList helpLines(std::string_view path) {
    QStringList lines = QString::fromStdString(std::string(embeddedText(path))).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines) line = withLocalKeys(QObject::tr(line.toUtf8()));
    return lines;
}

ReferenceTopic aboutTheProgram() {
    QStringList paragraphs{
        QObject::tr(
            "Lone Star Companion runs the opposition and keeps the records in solo skirmish games with miniatures."),
        QObject::tr("The rules are their authors’ work:")};
    for (const RuleSet* ruleSet : ruleSets()) paragraphs << wordingOf(*ruleSet).credit();
    paragraphs << QObject::tr(
                      "Where a rule text is silent or damaged, the ruling is ours, and the program says so. The "
                      "authors have not endorsed it.")
               << QObject::tr(
                      "The program, its text and its art are under the MIT licence. It uses Qt %1 under the LGPL.")
                      .arg(qVersion());
    paragraphs.removeDuplicates();
    return {.id = aboutTopic,
            .title = QObject::tr("About and credits"),
            .source = QObject::tr("Version %1").arg(LONESTAR_VERSION),
            .paragraphs = paragraphs};
}

}  // namespace

std::vector<ReferenceTopic> programTopics() {
    ReferenceTopic keys{.id = keysTopic, .title = QObject::tr("Keys")};
    for (const QString& row : helpLines("resources/help/keys.txt")) keys.table.push_back(row.split(" | "));
    const QStringList playing = helpLines("resources/help/playing.txt");
    return {keys,
            {.id = "program-playing", .title = QObject::tr("Using the program"), .paragraphs = playing},
            aboutTheProgram()};
}

}  // namespace lonestar

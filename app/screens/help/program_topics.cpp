#include "app/screens/help/program_topics.h"

#include <QCoreApplication>

#include "core/model/embedded.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

struct ProgramHelp {
    Q_DECLARE_TR_FUNCTIONS(ProgramHelp)

public:
    /// Each line of a help file is a paragraph, or a table's row with " | " between its cells.
    static QStringList linesOf(std::string_view path) {
        QStringList lines = QString::fromStdString(std::string(embeddedText(path))).split('\n', Qt::SkipEmptyParts);
        for (QString& line : lines) line = tr(line.toUtf8());
        return lines;
    }

    static ReferenceTopic keys() {
        ReferenceTopic topic{.id = keysTopic, .title = tr("Keys")};
        for (const QString& row : linesOf("resources/help/keys.txt")) topic.table.push_back(row.split(" | "));
        return topic;
    }

    static ReferenceTopic playing() {
        return {.id = "program-playing",
                .title = tr("Using the program"),
                .paragraphs = linesOf("resources/help/playing.txt")};
    }

    static ReferenceTopic about() {
        QStringList paragraphs{
            tr("Lone Star Companion runs the opposition and keeps the records in solo skirmish games with miniatures."),
            tr("The rules are their authors’ work:")};
        for (const RuleSet* ruleSet : ruleSets()) paragraphs << wordingOf(*ruleSet).credit();
        paragraphs << tr("Where a rule text is silent or damaged, the ruling is ours, and the program says so. The "
                         "authors have not endorsed it.")
                   << tr("The program, its text and its art are under the MIT licence. It uses Qt %1 under the LGPL.")
                          .arg(qVersion());
        paragraphs.removeDuplicates();
        return {.id = aboutTopic,
                .title = tr("About and credits"),
                .source = tr("Version %1").arg(LONESTAR_VERSION),
                .paragraphs = paragraphs};
    }
};

}  // namespace

std::vector<ReferenceTopic> programTopics() {
    return {ProgramHelp::keys(), ProgramHelp::playing(), ProgramHelp::about()};
}

}  // namespace lonestar

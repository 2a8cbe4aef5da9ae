#include "app/screens/help/program_topics.h"

#include <QCoreApplication>

#include "app/words/presentation.h"

namespace lonestar {
namespace {

struct ProgramHelp {
    Q_DECLARE_TR_FUNCTIONS(ProgramHelp)

public:
    static ReferenceTopic keys() {
        return {.id = keysTopic,
                .title = tr("Keys"),
                .table = {
                    {tr("Key"), tr("What it does")},
                    {tr("Enter"), tr("Answer with the form as it stands")},
                    {tr("0 to 9, point or comma"), tr("Type the distance or die; on your own turn, choose an action")},
                    {tr("+  −"), tr("Next or previous target or action")},
                    {tr("*"), tr("Next number in the form")},
                    {tr("/ or Ctrl+Z"), tr("Undo")},
                    {tr("Ctrl+Y"), tr("Redo")},
                    {tr("Esc"), tr("Put the form back as it was; leave this page")},
                    {tr("Tab, Space"), tr("Go to any control, and press it")},
                    {tr("Page Up, Page Down"), tr("Show another figure’s sheet")},
                    {tr("Alt+Up, Alt+Down"), tr("Move that figure in the order")},
                    {tr("Ctrl+Shift+A"), tr("Add a figure")},
                    {tr("Ctrl+I"), tr("Interrupt the last move with opportunity fire")},
                    {tr("F3; Alt+1 to Alt+9"), tr("Special rules and victory; the scenario’s fact buttons")},
                    {tr("Ctrl+M, Ctrl+E"), tr("Screen map; the sheet beside it")},
                    {tr("Ctrl+R"), tr("On the map, play until my turn")},
                    {tr("Ctrl+P, Ctrl+W"), tr("Print; back to the start page")},
                    {tr("Ctrl++, Ctrl+−, Ctrl+0"), tr("Larger, smaller or usual text")},
                    {tr("Ctrl+Shift+D, F11"), tr("Dark theme; full screen")},
                    {tr("F1, F2, F10"), tr("These keys; the rules reference; the menu")}}};
    }

    static ReferenceTopic playing() {
        return {
            .id = "program-playing",
            .title = tr("Using the program"),
            .paragraphs = {tr("On an opponent’s turn, choose its nearest visible enemy, type the distance and press "
                              "Enter. Both are filled in with an estimate. Then move the miniature as the order says. "
                              "The lines beneath it show each die and table cell; click one to read its rule."),
                           tr("On your own turn, choose an action, fill in its target and distance, and press Enter. "
                              "Done ends the turn."),
                           tr("Cover, stance and the like are toggles on each figure’s sheet, and stay as you set "
                              "them. Every wound box and round on the sheet can be corrected by a click."),
                           tr("Drag a figure in the roster to change the order. Add brings in a new figure; Change "
                              "revives or removes one."),
                           tr("Every click is saved before it shows. Undo goes back to the start of the game, also "
                              "after a restart, and never rolls the dice again."),
                           tr("The Dice menu lets you roll your own dice for your side or for everybody, and the Map "
                              "button moves the game to the screen and back.")}};
    }

    static ReferenceTopic about() {
        QStringList paragraphs{
            tr("Lone Star Companion runs the opposition and keeps the records in solo skirmish games with miniatures."),
            tr("The rules are their authors’ work:")};
        for (const Presentation* presentation : presentations()) paragraphs << presentation->wording.credit();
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

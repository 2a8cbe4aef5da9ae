#pragma once

#include <QCoreApplication>
#include <algorithm>
#include <vector>

#include "app/words/passage.h"
#include "app/words/units.h"
#include "core/model/setup.h"
#include "core/table/event.h"

namespace lonestar {

struct Moved;

/// What an attack is made with, for the words of a miss.
enum class Attack { Shot, Arrow, Knife, Blow, Blast, Any };

/// Gathers what the events say into passages. A rule set's Wording writes to it.
class Telling {
    Q_DECLARE_TR_FUNCTIONS(Telling)

public:
    Telling(const Setup& theSetup, int round, const Units& theUnits)
        : setup(theSetup), units(theUnits), round_(round) {}

    const Setup& setup;
    const Units units;

    QString name(FigureId figure) const;
    QString names(const FigureList& figures) const;
    QString weapon(FigureId figure, int slot) const;
    QString className(FigureId figure) const;

    /// Part of the order, without its subject: "fires twice at Zeke". Deeds of one figure in a row make one sentence.
    /// `about` is whom the phrase ends by naming.
    void deed(FigureId figure, const QString& phrase, const FigureList& about = {});
    void move(const Moved& moved);
    void standStill(FigureId figure);
    /// A whole sentence in the order, such as a special rule's announcement.
    void announce(const QString& sentence);
    /// What came of it, as a whole sentence that names who it befell.
    void outcome(const QString& sentence);
    /// Something that the player must do now. It is shown with the outcomes, and is no part of the story.
    void prompt(const QString& sentence);
    /// Results against one target in a row make one outcome: "Zeke is hit: 2 wounds to the left leg. One shot misses."
    void hit(FigureId target, const QString& harm);
    void miss(FigureId target, Attack attack = Attack::Shot);
    /// Stands in for the order until the passage has one.
    void meanwhile(const QString& sentence);
    /// "rides 9″ towards Zeke"
    QString movePhrase(const Moved& moved) const;
    void reason(const QString& label, const QString& text, const QString& topic = {}, std::vector<ShownDie> dice = {});
    /// The last reason matters most, and must show where there is room for only one.
    void putReasonFirst();
    /// The last reason begins by naming the passage's figure.
    void markReasonAsNamed() { current().reasons.back().namesFigure = true; }
    /// " House rule." if the table cell at this path is one, for the end of a reason. Our own rulings would be
    /// repeated every turn, so the reference topic that the reason links to owns up to them.
    QString source(const std::string& path) const;
    void arrow(Path path);
    /// The passage says only what a figure means to do.
    void markAsPlan();

    /// Whether a sentence about this figure is still open.
    bool speakingOf(FigureId figure) const { return subject_ == figure && !deeds_.isEmpty(); }

    /// " at Zeke", or nothing if the open sentence has just named him.
    QString at(const FigureList& targets) const;

    void open(Passage::Kind kind, FigureId figure = nobody);
    void setRound(int round) { round_ = round; }
    void setClick(int click) { click_ = click; }
    std::vector<Passage> finish();

private:
    Passage& current();
    void closeSentence();
    void closePassage();
    void tally(FigureId target, const QString& harm, Attack attack);
    QString missed(FigureId target, Attack attack, int misses, bool alsoHit) const;

    struct Tally {
        FigureId target = nobody;
        QStringList harms;
        int misses = 0;
        Attack attack = Attack::Shot;
        qsizetype outcome = 0;  ///< Where its sentence stands in the passage's outcomes, and in its story.
        qsizetype story = 0;
    };

    std::vector<Passage> passages_;
    FigureId subject_ = nobody;
    QStringList deeds_;
    FigureList lastNamed_;
    QString meanwhile_;
    std::vector<Tally> tallies_;
    int round_ = 0;
    int click_ = 0;
};

/// Calls `tell` with the event's value if it is one of these types, and says whether it was.
template <class... Types, class Tell>
bool tellAnyOf(const Event& event, const Tell& tell) {
    return ((event.kind == Types::kind && (tell(*event.as<Types>()), true)) || ...);
}

/// The text beside this key; empty if there is none.
QString wordFor(std::string_view key, std::initializer_list<std::pair<std::string_view, QString>> words);
template <class Enum>
    requires std::is_enum_v<Enum>
QString wordFor(Enum key, std::initializer_list<std::pair<Enum, QString>> words) {
    const auto found = std::ranges::find(words, key, &std::pair<Enum, QString>::first);
    return found == words.end() ? QString() : found->second;
}
/// With its first letter a capital.
QString capitalised(QString text);
/// "A", "A and B", "A, B and C"
QString listOf(const QStringList& items);
/// "+2", "−1", "0"
QString signedNumber(int number);
/// ", blade +3, down −3": those that are not 0.
QString modifierList(std::initializer_list<std::pair<int, QString>> modifiers);
/// "1 wound", "2 wounds"
QString woundCount(int wounds);
/// "once", "twice", "three times"
QString timesOf(int times);

}  // namespace lonestar

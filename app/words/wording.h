#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "app/words/sheet_facts.h"
#include "app/words/units.h"
#include "core/model/setup.h"
#include "core/rules/common/chance.h"
#include "core/table/event.h"
#include "core/table/question.h"

namespace lonestar {

class Telling;

/// A question in words.
struct Prompt {
    QString title;   ///< "Zeke: who is nearest, and how far?"
    QString button;  ///< "Resolve ACC turn". Empty where each option is a button of its own.
    QString hint;    ///< May be empty.
    QString brief;   ///< What it is about in a few words, where the title is too long to stand by an order.
};

/// One option in words.
struct OptionText {
    QString label;   ///< "Shoot: Colt 45"
    QString amount;  ///< What its amount counts: "Shots".
    QString hint;    ///< May be empty.
};

/// One entry of the rules reference, in the menu and on the printed sheet. It is made from the tables in force.
struct ReferenceTopic {
    QString id;
    QString title;
    QString source;  ///< "Lone Star 4.1"
    QStringList paragraphs;
    std::vector<QStringList> table;  ///< The first row is its head.
    bool printed = false;            ///< It goes on the reference sheet.
};

/// What the roster shows of a figure.
struct RosterLine {
    QString token;    ///< In place of the playing card, such as a counter's number. Empty: the card.
    QString state;    ///< "2 wounds · down"
    int carried = 0;  ///< Things that the rule set counts, and has no names for.
};

/// One cell of a strip above the order, such as Hone's six segments or a row of a behaviour table.
struct TrackCell {
    QString title;
    QString text;
    bool current = false;
    bool past = false;
};

/// How a rule set reads and looks. Where it returns nothing, the narrator uses its own words for the shared events
/// and questions. Each folder's wording.cpp defines `const Wording& lonestar::FOLDER::wording()`.
class Wording {
public:
    virtual ~Wording() = default;

    /// Whether the event was one of this rule set's.
    virtual bool tell(const Event& event, Telling& telling) const = 0;
    virtual Prompt prompt(const Question& question, const Setup& setup, const State& state,
                          const Units& units) const = 0;
    virtual OptionText option(const Question& question, const Option& option, const Setup& setup,
                              const Units& units) const = 0;
    /// What a die is rolled for: "to hit".
    virtual QString purpose(const std::string& purpose) const = 0;
    /// Adds the rows of a topic's table that its file in resources/reference cannot spell out.
    virtual void addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const = 0;
    virtual SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const = 0;
    /// Whether the program plays this figure of the player's.
    virtual bool leftToDice(const Setup& /*setup*/, const FigureState& /*figure*/) const { return false; }
    /// Who wrote the rules.
    virtual QString credit() const = 0;

    virtual RosterLine rosterLine(const Setup& /*setup*/, const State& /*state*/, FigureId /*figure*/) const {
        return {};
    }
    /// What a correction did to the rule set's own fields of a figure, as phrases: "in group B".
    virtual QStringList changes(const FigureState& /*before*/, const FigureState& /*after*/) const { return {}; }
    virtual std::vector<TrackCell> track(const Setup& /*setup*/, const State& /*state*/) const { return {}; }
    /// What a chance is of, in a word or two: "dead".
    virtual QString chance(const Chance& /*chance*/, const Setup& /*setup*/) const { return {}; }
    /// Advice on the roster's balance. It never blocks a game.
    virtual QStringList advice(const Setup& /*setup*/) const { return {}; }
};

/// Of each of ruleSets(). The build writes this from the folders.
const Wording& wordingOf(const RuleSet& ruleSet);
inline const Wording& wordingOf(const Setup& setup) { return wordingOf(*setup.ruleSet); }

}  // namespace lonestar

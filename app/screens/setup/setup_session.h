#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>
#include <memory>
#include <optional>

#include "core/model/setup.h"
#include "core/roster/lineup.h"
#include "core/roster/problem.h"

namespace lonestar {

/// A side, and some of the figures. With no figures, the side itself is what is chosen.
struct Selection {
    SideId side = none;
    Berths berths;

    static Selection of(Berths berths) { return {berths.empty() ? none : berths.front().side, std::move(berths)}; }
    bool operator==(const Selection&) const = default;
};

/// The scenario being edited, with its undo stack. Every part of the setup page watches this and nothing else.
class SetupSession : public QObject {
    Q_OBJECT
public:
    /// It may change the selection too. It throws an InputError to refuse.
    using Edit = std::function<void(Scenario&, Selection&)>;

    SetupSession();

    /// Forgets the undo history. Throws an InputError for an unknown rule set.
    void open(const Scenario& scenario);
    /// One step for undo. Calls in a row with one `mergeKey` are one step, each made in place of the one before.
    bool change(const QString& label, const Edit& edit, const QString& mergeKey = {});
    bool changeFigures(const QString& label, const std::function<void(FigureEntry&)>& edit,
                       const QString& mergeKey = {});
    void replace(const QString& label, const Scenario& scenario);
    void select(Selection selection);

    /// Without the backdrop's bytes, which would make each edit slow.
    const Scenario& scenario() const { return *now_.scenario; }
    Scenario wholeScenario() const;
    const Selection& selection() const { return now_.selection; }
    /// Some figure must be chosen.
    const FigureEntry& firstChosen() const { return figureAt(scenario(), selection().berths.front()); }
    /// With the house rules, unless one of them is at fault.
    const RuleData& tables() const { return tables_; }
    const Catalogue& catalogue() const { return catalogue_; }
    const Lineup& lineup() const { return lineup_; }
    /// Null while there is a problem.
    const SetupPtr& setup() const { return setup_; }
    const std::optional<Problem>& problem() const { return problem_; }
    /// Whether the problem is only that a side has nobody in it yet, as every side has at first.
    bool awaitsFigures() const;
    bool usesCards() const { return usesCards_; }
    /// Goes up with every change, undo and redo.
    int revision() const { return revision_; }
    QUndoStack& undoStack() { return undo_; }

Q_SIGNALS:
    void changed();
    /// Also after each change.
    void selectionChanged();
    void refused(const QString& reason);
    /// Something that the player should know about what they have just done.
    void noticed(const QString& text);

private:
    struct Version {
        std::shared_ptr<const Scenario> scenario;
        std::shared_ptr<const std::string> picture;
        Selection selection;
    };
    class Step;

    Version versionOf(Scenario scenario, Selection selection) const;
    void show(const Version& version);

    Version now_;
    RuleData tables_;
    Catalogue catalogue_;
    Lineup lineup_;
    SetupPtr setup_;
    std::optional<Problem> problem_;
    bool usesCards_ = true;
    int revision_ = 0;
    QUndoStack undo_;
    QString mergeKey_;  ///< Of the last step, until something else happens.
    Version mergeBase_;
};

/// Two empty sides: the player's and the opposition.
Scenario blankScenario();

}  // namespace lonestar

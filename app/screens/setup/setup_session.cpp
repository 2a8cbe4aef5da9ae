#include "app/screens/setup/setup_session.h"

#include <algorithm>

#include "app/drawing/sheet/figure_sheet.h"
#include "app/words/errors.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

Selection keptWithin(const Scenario& scenario, Selection selection) {
    const auto sides = static_cast<SideId>(scenario.sides.size());
    std::erase_if(selection.berths, [&](Berth berth) {
        return berth.side >= sides || berth.index >= std::ssize(scenario.sides[berth.side].figures);
    });
    if (!selection.berths.empty()) return Selection::of(std::move(selection.berths));
    return {std::min(std::max(selection.side, 0), sides - 1)};
}

bool rulesDealCards(const Scenario& scenario) {
    try {
        return dealsCards(*sampleSetup(scenario.rules, scenario.house));
    } catch (const InputError&) {
        return dealsCards(*sampleSetup(scenario.rules));
    }
}

}  // namespace

class SetupSession::Step : public QUndoCommand {
public:
    Step(SetupSession& session, const QString& label, Version before, Version after, bool merges)
        : QUndoCommand(label),
          session_(session),
          before_(std::move(before)),
          after_(std::move(after)),
          merges_(merges) {}

    void undo() override { session_.show(before_); }
    void redo() override { session_.show(after_); }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Step*>(command);
        if (next->merges_) after_ = next->after_;
        return next->merges_;
    }

private:
    SetupSession& session_;
    Version before_;
    Version after_;
    bool merges_;
};

SetupSession::SetupSession() {
    undo_.setUndoLimit(300);
    open(blankScenario());
}

void SetupSession::open(const Scenario& scenario) {
    Version version = versionOf(scenario, {});
    // A missing picture is not the last scenario's.
    if (scenario.table.picture && scenario.table.picture->data.empty()) version.picture = nullptr;
    undo_.clear();
    show(version);
}

bool SetupSession::change(const QString& label, const Edit& edit, const QString& mergeKey) {
    const bool merges = !mergeKey.isEmpty() && mergeKey == mergeKey_;
    const Version before = merges ? mergeBase_ : now_;
    Version after;
    try {
        Scenario scenario = *before.scenario;
        Selection selection = before.selection;
        edit(scenario, selection);
        after = versionOf(std::move(scenario), std::move(selection));
    } catch (const InputError& error) {
        Q_EMIT refused(worded(error));
        return false;
    }
    if (*after.scenario == *now_.scenario && after.picture == now_.picture) return true;
    undo_.push(new Step(*this, label, before, after, merges));
    mergeKey_ = mergeKey;
    mergeBase_ = before;
    return true;
}

bool SetupSession::changeFigures(const QString& label, const std::function<void(FigureEntry&)>& edit,
                                 const QString& mergeKey) {
    const auto editEach = [&](Scenario& scenario, const Selection& selection) {
        for (const Berth berth : selection.berths) edit(figureAt(scenario, berth));
    };
    return change(label, editEach, mergeKey);
}

void SetupSession::replace(const QString& label, const Scenario& scenario) {
    change(label, [&](Scenario& edited, Selection&) { edited = scenario; });
}

void SetupSession::select(Selection selection) {
    selection = keptWithin(scenario(), std::move(selection));
    if (selection == now_.selection) return;
    now_.selection = std::move(selection);
    mergeKey_.clear();
    Q_EMIT selectionChanged();
}

bool SetupSession::awaitsFigures() const {
    return problem_ && problem_->side != none && scenario().sides[problem_->side].figures.empty();
}

Scenario SetupSession::wholeScenario() const {
    Scenario whole = scenario();
    if (whole.table.picture && now_.picture) whole.table.picture->data = *now_.picture;
    return whole;
}

SetupSession::Version SetupSession::versionOf(Scenario scenario, Selection selection) const {
    ruleSetNamed(scenario.rules);
    Version version{.selection = keptWithin(scenario, std::move(selection))};
    if (std::optional<Backdrop>& picture = scenario.table.picture) {
        const bool same = picture->data.empty() || (now_.picture && *now_.picture == picture->data);
        version.picture = same ? now_.picture : std::make_shared<const std::string>(std::move(picture->data));
        picture->data = std::string();
    }
    version.scenario = std::make_shared<const Scenario>(std::move(scenario));
    return version;
}

void SetupSession::show(const Version& version) {
    const bool otherTables = !now_.scenario || now_.scenario->rules != version.scenario->rules ||
                             now_.scenario->house != version.scenario->house;
    now_ = version;
    mergeKey_.clear();
    ++revision_;
    if (otherTables) {
        usesCards_ = rulesDealCards(scenario());
        tables_ = tablesWith(shippedTables(ruleSetNamed(scenario().rules)), scenario().house);
        catalogue_ = readCatalogue(tables_);
    }
    lineup_ = lineupOf(scenario());
    try {
        setup_ = setupFor(scenario());
        problem_.reset();
    } catch (const InputError& error) {
        setup_ = nullptr;
        problem_ = problemFrom(error);
    }
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

Scenario blankScenario() {
    return {.title = SetupSession::tr("Gunfight").toStdString(),
            .sides = {{.name = SetupSession::tr("Posse").toStdString(), .control = Control::Human},
                      {.name = SetupSession::tr("Gang").toStdString()}}};
}

}  // namespace lonestar

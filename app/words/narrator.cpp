#include "app/words/narrator.h"

#include <algorithm>
#include <utility>

#include "app/words/corrections.h"
#include "app/words/fog_words.h"
#include "app/words/marker_words.h"
#include "app/words/nerve_words.h"
#include "app/words/special_wording.h"
#include "app/words/tactics_words.h"
#include "core/rules/deployment_step.h"
#include "core/rules/markers/marker_events.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Setup& setup, int round, const Units& units, bool onMap)
        : telling_(setup, round, units), wording_(wordingOf(setup)), onMap_(onMap) {}

    void tell(const Event& event) {
        telling_.setClick(event.click);
        if (const auto corrected = event.as<FigureCorrected>()) return tellOf(withoutEstimates(*corrected, onMap_));
        // A correction in mid-turn stands apart, and the turn goes on after it.
        if (std::exchange(correcting_, false) && event.kind != TurnBegan::kind && event.kind != GameEnded::kind) {
            telling_.open(turn_ == nobody ? Passage::Kind::Upkeep : Passage::Kind::Turn, turn_);
        }
        if (const auto round = event.as<RoundBegan>()) {
            turn_ = nobody;
            telling_.setRound(round->round);
            telling_.open(Passage::Kind::Upkeep);
        } else if (const auto turn = event.as<TurnBegan>()) {
            turn_ = turn->figure;
            telling_.open(Passage::Kind::Turn, turn_);
        } else if (const auto ended = event.as<GameEnded>()) {
            telling_.open(Passage::Kind::Ending);
            telling_.announce(describeOutcome(ended->outcome, telling_.setup, telling_.units));
        } else if (event.kind == markers::Turned::kind && turn_ == nobody && !onMap_) {
            // It has a click of its own, at which the markers' move must not be ordered again.
            telling_.open(Passage::Kind::Upkeep);
            tellMarkers(event, telling_);
        } else if (!wording_.tell(event, telling_) && !tellSpecial(event, telling_) && !tellTactics(event, telling_) &&
                   !tellNerve(event, telling_) && !tellFog(event, telling_) && !tellMarkers(event, telling_)) {
            tellShared(event);
        }
    }

    std::vector<Passage> finish() { return telling_.finish(); }

private:
    void tellOf(const FigureCorrected& corrected) {
        if (corrected.before == corrected.after) return;
        if (!std::exchange(correcting_, true)) telling_.open(Passage::Kind::Correction, corrected.figure);
        tellCorrection(corrected, telling_);
    }

    void tellShared(const Event& event) {
        if (const auto moved = event.as<Moved>(); moved && !moved->quiet) {
            telling_.move(*moved);
        } else if (const auto out = event.as<WentOut>(); out && out->status == Status::Surrendered) {
            const QString name = telling_.name(out->figure);
            telling_.outcome(out->by == nobody ? tr("%1 surrenders.").arg(name)
                                               : tr("%1 surrenders to %2.").arg(name, telling_.name(out->by)));
        } else if (out) {
            const QString sentence = out->status == Status::Dead   ? tr("%1 is dead.")
                                     : out->status == Status::Fled ? tr("%1 has left the table.")
                                                                   : tr("%1 is out of the fight.");
            telling_.outcome(sentence.arg(telling_.name(out->figure)));
        } else if (const auto tie = event.as<TieRolled>()) {
            QStringList rolls;
            std::vector<ShownDie> dice;
            for (std::size_t index = 0; index < tie->dice.size(); ++index) {
                rolls << tr("%1 %2").arg(telling_.name(tie->targets.at(index)), QString::number(tie->dice[index]));
                dice.push_back({6, tie->dice[index]});
            }
            telling_.reason(tr("Target"),
                            tr("Equally near, so the highest d6: %1 (Lone Star 4.4.1).").arg(rolls.join(", ")),
                            "targets", dice);
        }
    }

    Telling telling_;
    const Wording& wording_;
    bool onMap_;
    FigureId turn_ = nobody;
    bool correcting_ = false;
};

}  // namespace

std::vector<Passage> narrate(const Setup& setup, std::span<const Event> events, int round, const Units& units,
                             bool onMap) {
    Narrator narrator(setup, round, units, onMap);
    for (const Event& event : events) narrator.tell(event);
    return narrator.finish();
}

std::vector<Passage> narrate(const Setup& setup, const Step& step, const Units& units) {
    const bool newRound = std::ranges::find(step.events, RoundBegan::kind, &Event::kind) != step.events.end();
    return narrate(setup, step.events, step.after.round - (newRound ? 1 : 0), units, step.after.onMap);
}

QString describeVerdict(const Outcome& outcome, const Setup& setup) {
    if (outcome.grade == Grade::Tie) return Narrator::tr("The game is a tie.");
    return (outcome.grade == Grade::Win ? Narrator::tr("Victory for %1.") : Narrator::tr("A marginal victory for %1."))
        .arg(listOf(sideNames(setup, outcome.winners)));
}

QString describeOutcome(const Outcome& outcome, const Setup& setup, const Units& units) {
    return (describeVerdict(outcome, setup) + ' ' + victoryReason(outcome, setup, units)).trimmed();
}

QString describeClick(const Entry& entry, const Setup& setup) {
    const bool choseModel =
        (entry.kind == asks::activate || entry.kind == asks::deploy) && !entry.answer.targets.empty();
    const FigureId figure = choseModel ? entry.answer.target() : entry.figure;
    const bool named = figure >= 0 && figure < std::ssize(setup.figures);
    const QString name = named ? labelOf(setup, figure) : QString();
    if (entry.role == EntryRole::Rewind) return Narrator::tr("interrupting %1").arg(name);
    if (entry.role == EntryRole::Answer) {
        if (entry.kind == asks::activate && !choseModel)
            return entry.answer.verb == verbs::done ? Narrator::tr("ending your side’s turn")
                                                    : Narrator::tr("the group’s roll");
        if (entry.kind == asks::deploy)
            return named ? Narrator::tr("setting out %1").arg(name) : Narrator::tr("bringing the others on");
        if (entry.kind == asks::roll) return named ? Narrator::tr("%1’s die").arg(name) : Narrator::tr("a die");
        if (named) return Narrator::tr("%1’s turn").arg(name);
        return entry.kind == asks::proceed && entry.subject.empty() ? Narrator::tr("next round")
                                                                    : Narrator::tr("the last step");
    }
    const QString what =
        wordFor(entry.kind, {{"added", named ? Narrator::tr("adding %1").arg(name) : Narrator::tr("adding a figure")},
                             {"figure", Narrator::tr("correcting %1").arg(name)},
                             {"sketch", Narrator::tr("dragging %1").arg(name)},
                             {"terrain", Narrator::tr("drawing a building")},
                             {"marker", Narrator::tr("the marker")},
                             {"order", Narrator::tr("the new order")},
                             {"dice", Narrator::tr("the choice of dice")},
                             {"end", Narrator::tr("ending the game")},
                             {"map", Narrator::tr("switching the map")},
                             {"setup", Narrator::tr("changing a house rule")}});
    return what.isEmpty() ? Narrator::tr("a correction") : what;
}

RosterLine rosterLineFor(const Setup& setup, const State& state, FigureId figure) {
    RosterLine line = wordingOf(setup).rosterLine(setup, state, figure);
    const FigureState& self = state[figure];
    // A rule set that has words of its own has told of wounds, stance and melee.
    const bool told = !line.state.isEmpty();
    QStringList parts;
    if (self.unseen) {
        line.state = unseenText(state, figure) + (self.boxes() > 0 ? " · " + woundCount(self.boxes()) : QString());
        return line;
    }
    if (told || self.boxes() > 0) parts << (told ? line.state : woundCount(self.boxes()));
    if (self.active()) {
        if (self.asleep || (self.down && !told)) parts << (self.asleep ? Narrator::tr("asleep") : Narrator::tr("down"));
        if (self.runaway()) parts << Narrator::tr("running away");
        if (self.held) parts << Narrator::tr("held back");
        if (self.engaged != nobody && !told) parts << Narrator::tr("in melee");
        if (self.control == Control::Npc && self.attitude == Attitude::Panic) parts << Narrator::tr("in panic");
    }
    if (self.status == Status::Surrendered) parts << Narrator::tr("hands up");
    line.state = parts.join(" · ");
    return line;
}

}  // namespace lonestar

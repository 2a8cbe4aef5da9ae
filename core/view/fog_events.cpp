#include "core/view/fog_events.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/scenario.h"
#include "core/rules/markers/marker_events.h"
#include "core/rules/nerve/events.h"
#include "core/rules/special/event_cards.h"
#include "core/rules/special/special_events.h"
#include "core/rules/start_zones.h"
#include "core/rules/tactics/events.h"
#include "core/table/event_codec.h"
#include "core/table/events.h"
#include "core/table/players_sight.h"
#include "core/view/fog.h"

LONESTAR_EVENTS(lonestar, CameIntoSight, WentOutOfSight, ShotsHeard, MindsUnseen, MarkersMoved, MarkerLost)

namespace lonestar {
namespace {

/// The figures in the first of these fields that has any: an id, a list of them, or a struct with a `figure`.
FigureList figuresUnder(const codec::Json& fields, std::initializer_list<const char*> keys, int count) {
    FigureList named;
    const auto add = [&](const codec::Json& id) {
        if (id.is_number_integer() && id >= 0 && id < count) named.push_back(id.get<FigureId>());
    };
    for (const std::string_view key : keys) {
        const auto field = fields.find(key);
        if (field == fields.end() || !named.empty()) continue;
        if (field->is_array()) {
            std::ranges::for_each(*field, add);
        } else if (field->is_object()) {
            add(field->value("figure", codec::Json()));
        } else if (key != "figures") {  // A bare number there is a count.
            add(*field);
        }
    }
    return named;
}

/// Points along the way, close enough together to tell where it passes out of sight.
Path sampled(const Path& way) {
    constexpr double stride = 0.25;
    Path points{way.front()};
    for (std::size_t leg = 1; leg < way.size(); ++leg) {
        const int strides = static_cast<int>(std::ceil(distance(way[leg - 1], way[leg]) / stride));
        for (int index = 1; index < strides; ++index)
            points.push_back(way[leg - 1] + (way[leg] - way[leg - 1]) * (1.0 * index / strides));
        points.push_back(way[leg]);
    }
    return points;
}

std::optional<EffectKind> effectKind(const Setup& setup, const Event& event) {
    const auto done = event.as<special::EffectDone>();
    const EffectEntry* entry = done ? special::effectEntryAt(setup, done->rule, done->effect) : nullptr;
    return entry != nullptr ? entry->do_ : std::nullopt;
}

bool putsOnTable(const Setup& setup, const Event& event) {
    const std::optional<EffectKind> effect = effectKind(setup, event);
    return effect == EffectKind::Place || effect == EffectKind::Arrive;
}

/// Goes through a step twice: once to learn who was in sight when, and once to tell it.
class Witness {
public:
    Witness(const Setup& setup, const State& before, const Step& step)
        : setup_(setup), step_(step), his_(playersSides(step.after)), hiddenAfter_(outOfSight(setup, step.after)) {
        followSight(before);
    }

    std::vector<Event> tell() {
        for (std::size_t index = 0; index < step_.events.size(); ++index) {
            const Event& event = step_.events[index];
            click_ = event.click;
            // To see a man vanish is not to learn where a rule has put him.
            const FigureSet& hidden = putsOnTable(setup_, event) ? hiddenAfter_ : neverAgain_[index];
            if (const auto turn = event.as<TurnBegan>()) actor_ = turn->figure;
            if (const auto moved = event.as<Moved>(); moved && isFigure(moved->figure)) {
                tellMove(*moved, index);
            } else if (event.kind == markers::Laid::kind) {
                told_.push_back(event);
            } else if (const auto ordered = event.as<markers::Ordered>(); ordered && betraysGoal(*ordered, hidden)) {
                tellMarkersMoved(*ordered);
            } else if (const auto turned = event.as<markers::Turned>(); turned && isUnwatched(*turned, hidden)) {
                add(MarkerLost{turned->number});
            } else if (auto shaken = event.as<nerve::Shaken>(); shaken && !his_[shaken->side]) {
                // Their strength and their losses may count men whom he has not heard of.
                shaken->men = 0;
                shaken->lost = std::min(shaken->lost, 1);
                if (seesTest(index)) add(*shaken);
            } else if (isWitnessed(event, hidden)) {
                tellWitnessed(event, hidden);
            } else if (const auto shot = event.as<ShotFired>(); shot && isFigure(shot->figure)) {
                tellNoise(shot->figure, hidden);
            }
        }
        // An open step is told again after each click, and this must be told only once.
        click_ = step_.closedBy.value_or(click_);
        if (step_.closedBy && step_.after.round > 0) tellFound(hidden_.back(), hiddenAfter_);
        return std::move(told_);
    }

private:
    void followSight(State now) {
        // The set-up rules may yet move anybody, so sight counts only from the first round.
        if (now.round == 0) {
            now = handedOver(setup_, std::move(now));
            now.settingOut = true;
        }
        for (const FigureId id : now.ids()) awaited_[id] = now[id].status == Status::Waiting;
        now.figures.insert(now.figures.end(), step_.after.figures.begin() + std::min(now.count(), count()),
                           step_.after.figures.end());
        hidden_.push_back(outOfSight(setup_, now));
        for (const Event& event : step_.events) {
            const auto moved = event.as<Moved>();
            const bool moves = moved && isFigure(moved->figure) && !moved->path.empty();
            if (moves) now[moved->figure].at = moved->path.back();
            hidden_.push_back(moves ? outOfSight(setup_, now) : hidden_.back());
            if (const auto shot = event.as<ShotFired>()) attacks_.emplace_back(shot->figure, shot->target);
            if (const auto harm = event.as<HarmDone>()) attacks_.emplace_back(harm->by, harm->figure);
        }
        neverAgain_ = hidden_;
        FigureSet later = hiddenAfter_;
        for (std::size_t index = neverAgain_.size(); index-- > 0;) later = neverAgain_[index] &= later;
    }

    int count() const { return step_.after.count(); }
    /// A damaged save's events may name anybody.
    bool isFigure(FigureId id) const { return id >= 0 && id < count(); }

    /// An attack on somebody in sight is told, whoever made it.
    bool attacksSeenFigure(FigureId figure, const FigureSet& hidden) const {
        return std::ranges::any_of(attacks_, [&](const auto& attack) {
            return attack.first == figure && isFigure(attack.second) && !hidden[attack.second];
        });
    }

    /// Whether he sees one of those who test after this event. A test that all take unseen would betray that they
    /// exist.
    bool seesTest(std::size_t shaken) const {
        for (std::size_t index = shaken + 1; index < step_.events.size(); ++index) {
            const Event& event = step_.events[index];
            if (event.kind == nerve::Shaken::kind) break;
            if (const auto test = event.as<nerve::Tested>(); test && !isUnseen(test->figure, neverAgain_[index]))
                return true;
        }
        return false;
    }

    bool isAttacked(FigureId figure) const {
        return std::ranges::count(attacks_, figure, &std::pair<FigureId, FigureId>::second) > 0;
    }

    /// Whether the rule has put men on the table in this step, and none where the player sees him.
    bool actsUnseen(int rule) const {
        bool acts = false;
        for (const Event& event : step_.events) {
            const auto done = putsOnTable(setup_, event) ? event.as<special::EffectDone>() : std::nullopt;
            if (!done || done->rule != rule) continue;
            if (std::ranges::any_of(done->figures, [&](FigureId id) { return !isUnseen(id, hiddenAfter_); }))
                return false;
            acts = true;
        }
        return acts;
    }

    bool isWitnessed(const Event& event, const FigureSet& hidden) const {
        const std::optional<EffectKind> effect = effectKind(setup_, event);
        if (const auto roll = event.as<special::RuleRolled>(); roll && actsUnseen(roll->rule)) return false;
        if (const auto fired = event.as<special::RuleFired>()) return !actsUnseen(fired->rule);
        if (effect == EffectKind::Plan) return false;
        if (const auto out = event.as<WentOut>())
            return !isFigure(out->figure) || !cameAndWentUnnoticed(setup_, step_.after, out->figure);
        if (event.kind == FigureCorrected::kind || effect == EffectKind::Say) return true;

        const FigureList targets = figuresUnder(*event.fields, {"target", "targets"}, count());
        FigureList subjects = figuresUnder(
            *event.fields, {"figure", "figures", "fighters", "first", "attacker", "move", "roller"}, count());
        if (subjects.empty() && !targets.empty() && isFigure(actor_)) subjects = {actor_};
        if (subjects.empty()) return true;

        const auto seen = [&](FigureId id) { return !hidden[id]; };
        if (!targets.empty() && std::ranges::all_of(targets, [&](FigureId id) { return hidden[id] && isAttacked(id); }))
            return false;
        if (std::ranges::any_of(subjects, seen)) return true;
        return (event.kind == TurnBegan::kind || std::ranges::any_of(targets, seen)) &&
               attacksSeenFigure(subjects.front(), hidden);
    }

    bool isUnseen(FigureId id, const FigureSet& hidden) const { return isFigure(id) && hidden[id]; }

    bool betraysGoal(const markers::Ordered& ordered, const FigureSet& hidden) const {
        return std::ranges::any_of(ordered.orders, [&](const markers::Order& order) {
            return order.place != none || isUnseen(order.other, hidden);
        });
    }

    void tellMarkersMoved(const markers::Ordered& ordered) {
        MarkersMoved moved;
        for (const markers::Order& order : ordered.orders) {
            if (!order.stays()) moved.numbers.push_back(order.number);
        }
        add(moved);
    }

    /// An empty marker must go in the same words as a full one.
    bool isUnwatched(const markers::Turned& turned, const FigureSet& hidden) const {
        if (turned.figures.empty()) return turned.why != markers::Why::Seen && turned.why != markers::Why::Friendly;
        return std::ranges::all_of(turned.figures, [&](FigureId id) { return isUnseen(id, hidden); });
    }

    /// A man in sight may have somebody in mind whom the player does not see.
    void tellWitnessed(const Event& event, const FigureSet& hidden) {
        const FigureList subject = figuresUnder(*event.fields, {"figure"}, count());
        FigureList others = figuresUnder(*event.fields, {"about", "other", "mark"}, count());
        if (const auto whither = event.fields->find("whither"); whither != event.fields->end() && whither->is_object())
            for (const FigureId id : figuresUnder(*whither, {"trail"}, count())) others.push_back(id);
        const bool betrays = !subject.empty() && !his_[step_.after[subject.front()].side] &&
                             std::ranges::any_of(others, [&](FigureId id) { return hidden[id]; });
        if (!betrays) {
            told_.push_back(withoutUnseen(event, hidden));
        } else if (event.kind == tactics::Reasoned::kind) {
            add(MindsUnseen{subject.front()});
        }
    }

    /// Of a group, only those in sight are named. Numbers that go with the list are initiative, which is open to all.
    Event withoutUnseen(Event event, const FigureSet& hidden) const {
        const FigureList group = figuresUnder(*event.fields, {"figures"}, count());
        const FigureList seen = those(group, [&](FigureId id) { return !hidden[id]; });
        if (seen.empty() || seen == group || event.fields->contains("numbers")) return event;
        codec::Json fields = *event.fields;
        fields["figures"] = codec::encode(seen);
        fields.erase("spots");
        event.fields = std::make_shared<const codec::Json>(std::move(fields));
        return event;
    }

    /// As the rules do, it judges sight at the two ends of a move.
    void tellMove(Moved moved, std::size_t index) {
        const FigureId figure = moved.figure;
        const bool emerges = hidden_[index][figure];
        const bool vanishes = hidden_[index + 1][figure];
        if (emerges && vanishes) return;
        if (emerges) tellFound(hidden_[index], hidden_[index + 1]);
        if (emerges || vanishes) keepSeenPart(moved, emerges);
        if (isUnseen(moved.other, neverAgain_[index]) && !his_[step_.after[figure].side]) {
            moved.heading = Heading::Free;
            moved.other = nobody;
        }
        if (moved.whither && isUnseen(moved.whither->trail, neverAgain_[index])) moved.whither->trail = nobody;
        if (moved.inches > 0) add(moved);
        if (vanishes) add(WentOutOfSight{figure});
        if (!emerges) tellFound(hidden_[index], hidden_[index + 1]);
    }

    void keepSeenPart(Moved& moved, bool emerges) const {
        Path way = sampled(moved.path);
        if (emerges) std::ranges::reverse(way);
        const bool aloft = step_.after[moved.figure].aloft;
        const auto isHidden = [&](Point at) { return !playerSees(setup_, step_.after, {at, aloft}); };
        way.erase(std::find_if(way.begin() + 1, way.end(), isHidden), way.end());
        if (emerges) std::ranges::reverse(way);
        moved.inches = 0;
        for (std::size_t leg = 1; leg < way.size(); ++leg) moved.inches += distance(way[leg - 1], way[leg]);
        moved.path = std::move(way);
        if (emerges && moved.whither) {
            moved.whither->from = moved.path.front();
            moved.whither->startsInside = false;
            moved.whither->exit.reset();
        }
        // Where he was going, and whether he got there, is hidden with him.
        if (emerges) return;
        moved.whither.reset();
        moved.heading = Heading::Free;
        moved.other = nobody;
        moved.place = none;
        moved.arrived = false;
        moved.gap = 0;
    }

    void tellFound(const FigureSet& before, const FigureSet& after) {
        const State& state = step_.after;
        const FigureList found = state.where([&](FigureId id) {
            const bool lay = !state[id].active() && !isAttacked(id);
            return before[id] && !after[id] && !his_[state[id].side] && !lay && !awaited_[id];
        });
        if (!found.empty()) add(CameIntoSight{found});
    }

    void tellNoise(FigureId firer, const FigureSet& hidden) {
        if (heard_[firer]) return;
        heard_.set(firer);
        const auto isOfHim = [&](const Trace& trace) { return his_[trace.side] && trace.figure == firer; };
        const auto trace = std::ranges::find_if(step_.after.traces, isOfHim);
        if (!hidden[firer]) {
            add(ShotsHeard{firer});
        } else if (trace != step_.after.traces.end()) {
            add(ShotsHeard{nobody, trace->at});
        }
    }

    template <class T>
    void add(const T& event) {
        told_.emplace_back(Event::of(event)).click = click_;
    }

    const Setup& setup_;
    const Step& step_;
    SideSet his_;
    FigureSet hiddenAfter_;
    std::vector<FigureSet> hidden_;                       ///< Before each event, and after the last.
    std::vector<FigureSet> neverAgain_;                   ///< Likewise those who stay hidden for the rest of the step.
    std::vector<std::pair<FigureId, FigureId>> attacks_;  ///< By whom, on whom.
    std::vector<Event> told_;
    FigureSet awaited_;  ///< The rule that brings one of these on tells of him.
    FigureSet heard_;
    FigureId actor_ = nobody;
    int click_ = 0;
};

}  // namespace

std::vector<Event> withoutHiddenArrivals(const Setup& setup, std::vector<Event> events) {
    const auto laid = std::ranges::find(events, markers::Laid::kind, &Event::kind);
    if (laid == events.end()) return events;
    const FigureList hidden = laid->as<markers::Laid>()->figures;
    std::vector<Event> told;
    for (Event& event : events) {
        if (putsOnTable(setup, event)) {
            special::EffectDone done = *event.as<special::EffectDone>();
            if (std::erase_if(done.figures, [&](FigureId id) { return std::ranges::count(hidden, id) > 0; }) > 0) {
                if (done.figures.empty()) continue;
                done.spots.clear();
                event.fields = Event::of(done).fields;
            }
        }
        told.push_back(std::move(event));
    }
    return told;
}

std::vector<Event> witnessedEvents(const Setup& setup, const State& before, const Step& step) {
    return isFogged(setup, step.after) ? Witness(setup, before, step).tell() : step.events;
}

}  // namespace lonestar

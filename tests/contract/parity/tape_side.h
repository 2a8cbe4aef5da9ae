#pragma once

#include <variant>

#include "core/model/keyword.h"
#include "core/referee/tape_referee.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/common/consequences.h"
#include "core/rules/lone_star/alarm.h"
#include "core/rules/special/standing.h"
#include "core/rules/special/whereabouts.h"
#include "tests/contract/parity/rule_set_habits.h"

namespace lonestar::test {

/// What a real player can enter: an answer, or toggles and facts.
using Click = std::variant<std::pair<Question, Answer>, std::function<void(State&)>>;

/// The two tables have parted ways.
struct Difference : std::runtime_error {
    using runtime_error::runtime_error;
};

/// One step beside the miniatures. The player makes the choices that he made on the map, moves each miniature as he is
/// told, and answers from where they then stand.
class TapeSide final : public WatchedTable {
public:
    TapeSide(const Setup& theSetup, State& theState, std::uint64_t seed, Example& example, std::vector<Click>& clicks)
        : WatchedTable(theSetup, theState, seed), example_(example), miniatures_(example.before), clicks_(clicks) {
        real = std::make_unique<TapeReferee>(*this);
    }

    std::vector<Question> questions;

    void play() {
        if (const auto tick = togglesBetweenSteps(setup, example_.start)) correct(tick);
        if (movesUnasked(setup)) tickGround();
        playStep(*this);
        if (const Deed* left = next(Deed::Kind::Move); left != nullptr && left->travel.inches > 0)
            throw Difference("Only on the map: " + describe(left->figure, left->order));
    }

    /// Between two steps, presses or releases the first fact button that is wrong. Whether there was one.
    bool pressFactAfterStep() {
        miniatures_ = example_.after;
        Board board(*this, miniatures_);
        const bool tooLate = setup.rules->roundOver(state) && state.answered;
        if (!pressFact(board)) return false;
        closeStep(*this);
        if (tooLate && !events.empty()) throw Difference("The next round began before this could be said: " + pressed_);
        return true;
    }

    Answer ask(const std::function<Question()>& build) override {
        Question question = build();
        Board board(*this, miniatures_);
        const Answer answer = answerTo(question, board);
        tickToggles(question, answer, board);
        // His own figure is where its turn will end, and the turn will cost nobody else his life.
        const bool settled = question.kind == "action" && justMoved(question.figure) &&
                             next(Deed::Kind::Move) == nullptr && !fallsLater();
        for (bool pressed = settled; pressed;) pressed = pressFact(board);
        question = questions.emplace_back(build());
        if (const Fault fault = faultIn(question, answer))
            throw Difference("\"" + answer.verb + "\" to \"" + question.kind + "\" is refused: " + fault->text());
        clicks_.emplace_back(std::pair(question, answer));
        state.answered = true;
        return answer;
    }

private:
    std::string describe(FigureId figure, const Move& order) const {
        return setup[figure].label + " moves " + std::to_string(order.inches) + ' ' + keywordOf(order.heading) + ' ' +
               (order.other == nobody ? "" : setup[order.other].label) +
               (order.place == none ? "" : setup.places[order.place].name);
    }

    Deed* next(Deed::Kind kind, FigureId figure = nobody) {
        const auto found = std::ranges::find_if(example_.deeds, [&](const Deed& deed) {
            return !deed.done && deed.kind == kind && (figure == nobody || deed.figure == figure);
        });
        return found == example_.deeds.end() ? nullptr : &*found;
    }

    void finish(Deed& deed) {
        // What was to be seen before it can no longer be.
        for (Deed* earlier = example_.deeds.data(); earlier != &deed; ++earlier) earlier->done = true;
        deed.done = true;
        if (deed.kind == Deed::Kind::Move) miniatures_ = deed.after;
    }

    void correct(const std::function<void(State&)>& change) {
        State corrected = state;
        change(corrected);
        if (corrected == state) return;
        followCorrection(setup, state, corrected);
        settleCorrection(setup, state, corrected);
        state = corrected;
        clicks_.emplace_back(change);
    }

    bool fallsLater() const {
        for (FigureId id = 0; id < state.count(); ++id) {
            if (state[id].active() && example_.end[id].fallen()) return true;
        }
        return false;
    }

    bool pressFact(Board& board) {
        for (const special::Fact& fact : special::openFacts(*this)) {
            const special::Subjects them(fact.others.begin(), fact.others.end());
            // A button that can wait is pressed by no one, but another rule's may have lit it.
            std::vector<FigureId> figures = fact.figures;
            if (!fact.urgent) std::erase_if(figures, [&](FigureId id) { return !fact.said(state, id); });
            const auto gap = [&](FigureId id) {
                return std::pair(special::gapOf(*fact.condition, board.state, id, them), id);
            };
            std::ranges::sort(figures, {}, gap);
            if (fact.entry->is == ConditionKind::Nearest && !figures.empty()) figures.resize(1);
            for (const FigureId id : figures) {
                const bool so = special::knownToMeet(*fact.condition, board, id, them);
                if (so ? special::knownToMeet(*fact.condition, *this, id, them) : !fact.said(state, id)) continue;
                correct([=](State& sheets) { fact.say(sheets, id, so); });
                pressed_ = setup[id].label + (so ? " meets " : " no longer meets ") + fact.condition->subject;
                return true;
            }
        }
        return false;
    }

    Travel move(FigureId figure, const Move& order) override {
        Deed* deed = next(Deed::Kind::Move);
        const bool wanders = order.heading == Heading::Along;
        if (deed == nullptr || deed->figure != figure) {
            if (!wanders) throw Difference("Only beside the miniatures: " + describe(figure, order));
            return real->move(figure, order);
        }
        const Move& ordered = deed->order;
        const bool same = ordered.heading == order.heading && ordered.other == order.other &&
                          ordered.place == order.place && std::abs(ordered.inches - order.inches) < 0.02;
        if (!same && order.heading != Heading::Free)
            throw Difference(describe(figure, order) + ", but on the map " + describe(figure, ordered));
        travel_ = deed->travel;
        climbed_ = deed->after.stands[figure].aloft && !miniatures_.stands[figure].aloft;
        finish(*deed);
        // A wanderer's turns at walls and edges are the player's to make.
        while (wanders && (deed = next(Deed::Kind::Move)) != nullptr && deed->figure == figure) finish(*deed);
        return real->move(figure, order);
    }

    template <class Call>
    auto askingOfGeometry(std::function<Answer(Board&)> answer, const Call& call) {
        geometry_ = std::move(answer);
        auto result = call();
        geometry_ = nullptr;
        return result;
    }
    static Answer naming(std::string_view verb, const FigureList& figures) {
        return {.verb = figures.empty() ? "nobody" : std::string(verb), .targets = figures};
    }
    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override {
        const auto answer = [&](Board& board) {
            return naming(query.verb, board.geometry.which(query, candidates, test));
        };
        return askingOfGeometry(answer, [&] { return real->which(query, candidates, test); });
    }
    bool whether(const Query& query, const Geometry<bool>& test) override {
        const auto answer = [&](Board& board) { return Answer{test(board.state, board.geometry) ? "yes" : "no"}; };
        return askingOfGeometry(answer, [&] { return real->whether(query, test); });
    }
    double howFar(const Query& query, const Geometry<double>& measure) override {
        const auto answer = [&](Board& board) {
            return Answer{.verb = std::string(query.verb), .distance = measure(board.state, board.geometry)};
        };
        return askingOfGeometry(answer, [&] { return real->howFar(query, measure); });
    }
    std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) override {
        const auto answer = [&](Board& board) {
            const std::optional<Shelter> found = board.geometry.nearestCoverWithin(figure, threat, within);
            if (!found) return Answer{"none"};
            return Answer{.verb = found->cover == Cover::Wall ? "wall" : "cover", .distance = found->inches};
        };
        return askingOfGeometry(answer, [&] { return real->nearestCoverWithin(figure, threat, within); });
    }

    Answer nearestTo(FigureId figure, Board& board) {
        const Sighting sighting = board.geometry.nearestEnemy(figure);
        Answer answer = naming("enemy", sighting.nearest);
        answer.distance = sighting.range;
        // One range is given for a tie. Having seen whom the die picks, he undoes and gives that one's.
        FigureList& picks = example_.tiePicks[figure];
        if (answer.targets.size() < 2 || picks.empty() || std::ranges::count(answer.targets, picks.front()) == 0)
            return answer;
        tiePick_ = picks.front();
        picks.erase(picks.begin());
        answer.distance = board.state.range(figure, tiePick_);
        const auto atOtherRange = [&](FigureId id) {
            return std::ceil(board.state.range(figure, id)) != std::ceil(answer.distance);
        };
        // The dice of a tie that was not rolled would fall to the next, so he settles that one too.
        tieUndone_ = tieUndone_ || std::ranges::any_of(answer.targets, atOtherRange);
        if (tieUndone_) answer.targets = {tiePick_};
        return answer;
    }

    Answer howItEnded() const {
        const double used = travel_.spent * state.movement;
        if (climbed_) return {"climbs"};
        if (travel_.arrived || travel_.barred) return {.verb = travel_.barred ? "barred" : "there", .distance = used};
        return {.verb = "stopped", .distance = used};
    }

    /// Those who see a mover come or go, at this point of the step.
    FigureList takeWatchers(Deed::Kind kind, const Question& question) {
        Deed* deed = next(kind, question.figure);
        if (deed == nullptr) return {};
        finish(*deed);
        return deed->figures;
    }

    Answer answerTo(const Question& question, Board& board) {
        const std::string& kind = question.kind;
        const FigureId figure = question.figure;
        if (kind == "proceed") return question.preset;
        if (kind == "range") return nearestTo(figure, board);
        if (kind == "edge") return {.verb = "edge", .distance = board.geometry.wayToEdge(figure)};
        if (kind == "crossing") return naming("these", takeWatchers(Deed::Kind::Crossing, question));
        if (kind == "vanishing") return naming("these", takeWatchers(Deed::Kind::Vanishing, question));
        // The rules know a grenade's spot only roughly; the player has put a marker there.
        if (kind == "blast") return naming("caught", takeWatchers(Deed::Kind::Blast, question));
        if (const Deed* blast = kind == "sheltered" ? next(Deed::Kind::BlastCover) : nullptr)
            return {board.geometry.coverFrom(blast->order.point, question.other) == Cover::Open ? "no" : "yes"};
        if (kind == "leaves-cover") return {changesCover(*this, example_.start, figure, question.other) ? "yes" : "no"};
        if (kind == "sight") {
            const std::optional<double> range = board.geometry.look(figure, question.other);
            return {.verb = range ? "seen" : "hidden", .distance = range.value_or(0)};
        }
        if (kind == "arrival") {
            Answer answer = howItEnded();
            if (question.find(answer) == nullptr) answer.verb = "stopped";
            answer.distance = std::min(answer.distance, question.find(answer)->mostDistance);
            return answer;
        }
        if (geometry_) return geometry_(board);
        return repeatChoice(question, board);
    }

    /// An enemy who saw the player's own figure come or go before this deed, and has not yet been told of.
    std::optional<Answer> crossingBefore(const Deed* limit, const Question& question, Board& board) {
        const Option* crossed = question.find({"crossed"});
        for (Deed* deed = example_.deeds.data(); crossed != nullptr && deed != limit; ++deed) {
            const bool sights = deed->kind == Deed::Kind::Crossing || deed->kind == Deed::Kind::Vanishing;
            while (sights && !deed->done && !deed->figures.empty()) {
                const FigureId watcher = deed->figures.front();
                deed->figures.erase(deed->figures.begin());
                if (std::ranges::count(crossed->targets, watcher) == 0) continue;
                return Answer{"crossed", none, {watcher}, board.state.range(watcher, question.figure)};
            }
        }
        return std::nullopt;
    }

    Answer repeatChoice(const Question& question, Board& board) {
        Deed* const end = example_.deeds.data() + example_.deeds.size();
        Deed* choice = next(Deed::Kind::Choice);
        const Deed* move = next(Deed::Kind::Move);
        const bool fits = choice != nullptr && choice->question.kind == question.kind &&
                          choice->figure == question.figure && choice->question.subject == question.subject &&
                          (question.kind != "interrupt" || move == nullptr || move > choice);
        if (!fits) {
            if (const auto crossed = crossingBefore(choice != nullptr ? choice : end, question, board)) return *crossed;
            return ownAnswer(question, board, lastChoice_).value_or(question.preset);
        }
        const bool vanishes = choice + 1 != end && choice[1].kind == Deed::Kind::Vanishing;
        if (const auto crossed = crossingBefore(choice + (vanishes ? 2 : 0), question, board)) return *crossed;
        finish(*choice);
        lastChoice_ = choice->answer;
        if (lastChoice_.verb == "climb" || lastChoice_.verb == "descend")
            miniatures_.stands[question.figure].aloft = lastChoice_.verb == "climb";
        if (choice->answer.point && question.kind == "destination") return *ownAnswer(question, board, lastChoice_);
        if (choice->answer.verb != "move") return inWordsOfTape(choice->answer, question, board);

        // On the map he may have been shot before he stirred, or found the way barred.
        Deed* made = choice + (vanishes ? 2 : 1);
        if (made == end || made->kind != Deed::Kind::Move) return repeatChoice(question, board);
        const int points = pointsFor(setup, made->travel.spent, choice->question.find(choice->answer)->pace);
        // In Barsoom and Lone Shako a nudge can be too small to cost a point, and nobody enters that.
        const bool free = points == 0 && (setup.ruleSet->id == "barsoom" || setup.ruleSet->id == "lone-shako");
        if (made->travel.inches <= 0 || free) {
            finish(*made);
            return repeatChoice(question, board);
        }
        const Option* option = question.find({"move"});
        return {.verb = "move", .amount = option == nullptr ? 0 : std::clamp(points, option->least, option->most)};
    }

    static Answer inWordsOfTape(Answer answer, const Question& question, Board& board) {
        const FigureId figure = question.figure;
        if (answer.verb == "fight" && question.find({"ambush"}) != nullptr &&
            bullets_and_boots::comesFromBehind(board.state, figure, answer.target())) {
            answer.verb = "ambush";
        }
        const Option* option = question.find(answer);
        if (option != nullptr && option->distance && !answer.targets.empty())
            answer.distance = board.state.range(figure, answer.target());
        if (option != nullptr && option->distance && answer.point)
            answer.distance = State::rounded(distance(board.state[figure].at, *answer.point));
        answer.point.reset();
        return answer;
    }

    /// The sheets show cover and bystanders for the line of fire that the question is about.
    void tickToggles(const Question& question, const Answer& answer, Board& board) {
        FigureId from = question.figure;
        FigureId to = question.other != nobody ? question.other : answer.target();
        if (question.kind == "range" && std::ranges::count(answer.targets, tiePick_) > 0) to = tiePick_;
        if (to == from) to = nobody;
        const Deed* blast = question.kind == "blast" ? next(Deed::Kind::BlastCover) : nullptr;
        const bool aimed = question.kind == "range" || question.kind == "action" || question.kind == "sight" ||
                           question.kind == "shooter" ||
                           (from != nobody && to != nobody && (state.hostile(from, to) || state.hostile(to, from)));
        const bool lineOfFire = aimed && question.kind != "sheltered" && question.kind != "blast" &&
                                question.kind != "marksman" && question.kind != "leaves-cover";
        const bool atMover = question.kind == "sight" && justMoved(to) && !justMoved(from);

        State ticked = state;
        for (FigureId id = 0; id < state.count(); ++id) {
            FigureState& sheet = ticked[id];
            if (!sheet.active()) continue;
            sheet.woods = board.geometry.inWoods(id);
            // The answer itself says that he has climbed.
            if (question.kind != "arrival") sheet.aloft = board.state[id].aloft;
            if (question.kind != "arrival") sheet.hemmedIn = isHemmedIn(id);
            const FigureId other = id == from ? to : from;
            if (blast != nullptr) sheet.cover = board.geometry.coverFrom(blast->order.point, id);
            if (!lineOfFire || other == nobody) continue;
            // A shell's question is about those whom it strikes.
            const bool struck = id == to || std::ranges::count(answer.targets, id) > 0;
            if (question.kind == "spread" && id != from && !struck) continue;
            // A look at a passing man says nothing of the cover of those whom he is about to attack.
            if (atMover && id != from && id != to) continue;
            sheet.cover = board.geometry.cover(other, id);
            sheet.inLine = id == from || id == to ? board.geometry.bystanderInLine(id, other) : nobody;
        }
        if (question.kind == "action" || question.kind == "spread") {
            shell_ = {from, answer.targets};
            if (question.kind == "spread") shell_.second.insert(shell_.second.begin(), question.other);
        }
        const bool ofShell =
            question.kind == "action" || question.kind == "spread" ||
            (question.kind == "sight" && from == shell_.first && std::ranges::count(shell_.second, to) > 0);
        for (const FigureId target : ofShell ? shell_.second : FigureList()) {
            // One toggle serves all the lines of a shell.
            if (ticked[from].inLine == nobody) ticked[from].inLine = board.geometry.bystanderInLine(from, target);
        }
        for (const FigureId watcher : question.kind == "watching" ? answer.targets : FigureList())
            ticked[watcher].inLine = board.geometry.bystanderInLine(watcher, from);
        if (question.kind == "range" && to != nobody) aim_ = {from, to};
        // One who is looked or fired at in his turn keeps his own line of fire.
        const bool watched = question.kind == "interrupt" || question.kind == "crossing" ||
                             question.kind == "vanishing" || question.kind == "watching" || question.kind == "come";
        if (aim_ && (from != aim_->first || watched) && setup.ruleSet->id == "bullets-and-boots")
            ticked[aim_->first].inLine = board.geometry.bystanderInLine(aim_->first, aim_->second);
        // A bystander takes cover from the man whose shots have alarmed him.
        if (question.kind == "proceed" && from != nobody && state[from].control == Control::Npc) {
            const FigureId shooter = lone_star::alarmingShooter(board, from, true).figure;
            if (shooter != nobody) ticked[from].cover = board.geometry.cover(shooter, from);
        }
        tickOwnToggles(board, example_.start, question, ticked);
        correct([ticked](State& sheets) {
            for (FigureId id = 0; id < sheets.count(); ++id) {
                const FigureState& toggles = ticked[id];
                FigureState& sheet = sheets[id];
                std::tie(sheet.woods, sheet.aloft, sheet.hemmedIn, sheet.cover, sheet.inLine, sheet.rules) = std::tie(
                    toggles.woods, toggles.aloft, toggles.hemmedIn, toggles.cover, toggles.inLine, toggles.rules);
            }
        });
    }

    void tickGround() {
        Board board(*this, miniatures_);
        for (FigureId id = 0; id < state.count(); ++id) {
            state[id].woods = board.geometry.inWoods(id);
            state[id].hemmedIn = isHemmedIn(id);
        }
    }

    /// Having seen that the order cannot be carried out whole, he undoes and ticks the box.
    bool isHemmedIn(FigureId figure) const {
        bool obstructed = false;
        double wandered = 0;
        for (const Deed& deed : example_.deeds) {
            if (deed.done || deed.kind != Deed::Kind::Move || deed.figure != figure) continue;
            const bool hisOwn = !movesUnasked(setup) && deed.order.heading == Heading::ToPoint &&
                                state[figure].control == Control::Human;
            obstructed = obstructed || (deed.obstructed && !hisOwn);
            if (deed.order.heading == Heading::Along) wandered += deed.travel.inches;
        }
        return obstructed && wandered == 0;
    }

    Example& example_;
    Miniatures miniatures_;
    std::vector<Click>& clicks_;
    std::function<Answer(Board&)> geometry_;
    std::optional<std::pair<FigureId, FigureId>> aim_;   ///< The automatic figure whose turn it is, and his enemy.
    std::pair<FigureId, FigureList> shell_{nobody, {}};  ///< The last to name targets, and those targets.
    FigureId tiePick_ = nobody;
    bool tieUndone_ = false;
    std::string pressed_;
    Answer lastChoice_;
    Travel travel_;
    bool climbed_ = false;
};

}  // namespace lonestar::test

#include "core/game/command.h"

#include <algorithm>

#include "core/game/game.h"
#include "core/model/figure_fields.h"
#include "core/model/input_error.h"
#include "core/rules/common/placement.h"
#include "core/rules/markers/turning.h"
#include "core/rules/special/standing.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

/// A command may come from another device, or be made for a moment that has passed.
template <class List>
auto& itemOf(List& list, int index) {
    if (index < 0 || index >= std::ssize(list)) throw InputError({"no-such-item", "That is not in the game."});
    return list[index];
}

Point requireOnTable(Point at, const Setup& setup) {
    if (at != clampedToTable(at, setup.tableSize)) throw InputError({"spot-off-table", "That spot is off the table."});
    return at;
}

Marker& requireMarker(State& state, int number) {
    Marker* marker = markers::markerNumbered(state, number);
    if (marker == nullptr) throw InputError({"no-such-marker", "There is no marker %1 on the table.", number});
    return *marker;
}

void setField(FigureState& figure, const SetField& set) {
    const std::string key = set.field.substr(0, set.field.find('.'));
    const codec::Json value = codec::encode(set.value);
    if (key == "wounds") {
        value.get_to(itemOf(figure.wounds, set.index));
    } else if (key == "running") {
        value.get_to(figure.nerve.broken);
    } else if (key == "loaded" || key == "spare") {
        Ammo& ammo = itemOf(figure.ammo, set.index);
        value.get_to(key == "loaded" ? ammo.loaded : ammo.spare);
    } else if (key == "modifiers" ? !codec::setField(figure.modifiers, set.field.substr(set.field.find('.') + 1), value)
                                  : !setFigureField(figure, set.field, value)) {
        throw InputError({"no-such-field", "A figure has no \"%1\".", set.field});
    }
    if (key == "attitude") figure.attitudeSet = true;
    if (key == "plan") figure.waypoint = 0;
}

void placeInOrder(State& state, FigureId figure, FigureId before) {
    itemOf(state.figures, figure);
    if (figure == before) return;
    std::erase(state.order, figure);
    state.order.insert(std::ranges::find(state.order, before), figure);
}

/// What the commands that are corrections do to the state.
struct Corrector {
    const Game& game;
    State& state;

    void operator()(const SetField& set) const {
        try {
            setField(itemOf(state.figures, set.figure), set);
        } catch (const codec::Json::exception&) {
            throw InputError({"wrong-field-value", "That is no value for \"%1\".", set.field});
        }
    }
    void operator()(const Revive& revive) const {
        FigureState& figure = itemOf(state.figures, revive.figure);
        figure.status = Status::Active;
        figure.wounds = {};
        figure.nerve.broken = false;
    }
    void operator()(const PutFigure& put) const {
        FigureState& figure = itemOf(state.figures, put.figure);
        const Point at = requireOnTable(put.at, game.setup());
        if (state.onMap) return placeFigure(state, game.terrain(), put.figure, at);
        figure.at = at;
    }
    void operator()(const PutHorse& put) const {
        itemOf(state.horses, put.horse) = requireOnTable(put.at, game.setup());
    }
    void operator()(const SeeMarker& see) const { requireMarker(state, see.number).seen = true; }
    void operator()(const PutMarker& put) const {
        requireMarker(state, put.number).at = placeForHorse(game.terrain(), requireOnTable(put.at, game.setup()));
    }
    void operator()(const Reorder& reorder) const { placeInOrder(state, reorder.figure, reorder.before); }
    void operator()(const ActNext& next) const {
        placeInOrder(state, next.figure, game.actor());
        if (!game.betweenSteps() && game.actor() != nobody) placeInOrder(state, game.actor(), next.figure);
    }
    void operator()(const SayFact& say) const {
        const std::vector<special::Fact> facts = game.facts();
        const special::Fact& fact = itemOf(facts, say.fact);
        if (fact.figures.empty()) return fact.say(state, nobody, say.on);
        for (const FigureId id : say.figures) {
            if (std::ranges::count(fact.figures, id) == 0)
                throw InputError({"fact-of-wrong-figure", "That cannot be said of that figure."});
            fact.say(state, id, say.on);
            if (say.on) fact.place(game.setup(), state, id);
        }
    }
    void operator()(const SetDice& set) const { state.ownDice = set.dice; }
    void operator()(const SetMap& set) const {
        if (!set.figures.empty()) settlePositions(game.setup(), state);
        for (FigureId id = 0; id < std::ssize(set.figures); ++id) {
            if (itemOf(state.figures, id).at != set.figures[id])
                placeFigure(state, game.terrain(), id, requireOnTable(set.figures[id], game.setup()));
        }
        for (int horse = 0; horse < std::ssize(set.horses); ++horse) (*this)(PutHorse{horse, set.horses[horse]});
        state.onMap = set.on;
    }
};

struct Performer {
    Game& game;

    void operator()(const Answer& answer) const { game.answer(answer); }
    void operator()(const Resolve& resolve) const { game.resolve(resolve.answer); }
    void operator()(const Amend& amend) const { game.amend(amend); }
    void operator()(const SketchFigure& sketch) const {
        itemOf(game.state().figures, sketch.figure);
        game.sketch(sketch.figure, requireOnTable(sketch.at, game.setup()));
    }
    void operator()(const SketchBuilding& sketch) const {
        const auto [west, east] = std::minmax({requireOnTable(sketch.from, game.setup()).x, sketch.to.x});
        const auto [north, south] = std::minmax({requireOnTable(sketch.to, game.setup()).y, sketch.from.y});
        if (east - west < 1 || south - north < 1)
            throw InputError({"building-too-small", "A building is at least an inch each way."});
        game.addTerrain({.outline = {{west, north}, {east, north}, {east, south}, {west, south}}});
    }
    void operator()(const SeeMarker& see) const {
        const std::optional<Question>& asked = game.question();
        if (asked && asked->kind == markers::sightQuestion && asked->subject == std::to_string(see.number))
            return game.answer({verbs::yes});
        game.correct([&](State& state) { Corrector{game, state}(see); });
    }
    void operator()(Undo /*undo*/) const { game.undo(); }
    void operator()(Redo /*redo*/) const { game.redo(); }
    void operator()(Interrupt /*interrupt*/) const { game.interrupt(); }
    void operator()(const AddFigure& add) const { game.addFigure(add.side, add.figure); }
    void operator()(const SetSwitch& set) const { game.setSwitch(set.id, set.on); }
    void operator()(const EndGame& end) const { game.end(end.outcome); }
    void operator()(const auto& correction) const {
        game.correct([&](State& state) { Corrector{game, state}(correction); });
    }
};

}  // namespace

void perform(const Command& command, Game& game) { std::visit(Performer{game}, command); }

}  // namespace lonestar

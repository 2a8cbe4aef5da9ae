#include "core/rules/special/event_draw.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/rules/special/conditions.h"
#include "core/rules/special/effects.h"
#include "core/rules/special/event_cards.h"
#include "core/rules/special/figure_effects.h"
#include "core/rules/special/special_events.h"
#include "core/table/players_sight.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

/// Every card rolls one of these and the highest that can apply is on top, so a turn that is undone and played another
/// way brings the same card if it still applies.
constexpr Die placeInDeck{"event-card", 10000};

int drawLot(Table& table, std::string_view purpose, std::size_t count) {
    return table.draw({purpose, static_cast<int>(count)}, nobody) - 1;
}

bool isFighter(const State& state, FigureId id) {
    const FigureState& figure = state[id];
    return figure.inGame() && figure.control != Control::Npc && !figure.animal && state.enemies[figure.side].any();
}

/// Cards leave alone those whom the scenario holds back or protects, and those in melee.
bool isOpenToEvents(const State& state, FigureId id) {
    const FigureState& figure = state[id];
    return isFighter(state, id) && figure.alert() && figure.engaged == nobody && figure.safeFrom.none();
}

/// Each fighting side is as likely as another, whatever its numbers.
SideId drawSide(Table& table) {
    std::vector<SideId> sides;
    for (const FigureId id : table.state.ids()) {
        const SideId side = table.state[id].side;
        if (isFighter(table.state, id) && std::ranges::count(sides, side) == 0) sides.push_back(side);
    }
    std::ranges::sort(sides);
    return sides.empty() ? none : sides[drawLot(table, "event-side", sides.size())];
}

/// A card only ever makes the light or the going worse.
bool worsensTable(const Effect& effect, const State& state) {
    if (effect.kind == EffectKind::Movement) return effect.entry->amount.value_or(100) < state.movement * 100;
    return effect.kind != EffectKind::Visibility || state.visibility == 0 || effect.entry->inches < state.visibility;
}

/// Those of `them` whom the card can befall, or nothing if one of its effects would do nothing.
std::optional<Subjects> subjectsOf(const Card& card, Table& table, Subjects them) {
    const State& state = table.state;
    if (card.stranger != nobody) {
        const FigureState& stranger = state[card.stranger];
        if (them.empty() || stranger.status != Status::Removed || stranger.activations > 0) return std::nullopt;
        return Subjects{card.stranger};
    }
    if (!conditionsHold(card.rule.conditions, &card.rule, table, them, Asking::Never)) return std::nullopt;
    for (const Effect& effect : card.rule.effects) {
        if (!worsensTable(effect, state)) return std::nullopt;
        if (useOf(effect.kind, "who") == KeyUse::Never || !effect.who.them) continue;
        them = subjectsWhere(them, [&](FigureId id) { return touches(effect, table.setup, state, id); });
        if (them.empty()) return std::nullopt;
    }
    return them;
}

/// He waits at the middle of one of the table's edges, for his card to bring him on.
void enlistStranger(Table& table, FigureId id, SideId side) {
    constexpr std::array edges{Edge::North, Edge::East, Edge::South, Edge::West};
    const Point size = table.setup.tableSize;
    FigureState& stranger = table.state[id];
    stranger.status = Status::Waiting;
    stranger.wounds = {};
    stranger.side = side;
    stranger.control = table.setup.sides[side].control == Control::Human ? Control::Human : Control::Acc;
    const Point edge = pointOnEdge(size * 0.5, size, edges.at(drawLot(table, "event-edge", edges.size())));
    stranger.facing = direction(edge, size * 0.5);
    stranger.at = edge + stranger.facing;
}

struct Drawn {
    const Card* card = nullptr;
    Subjects them;
};

/// The cards that can apply, from the top of the deck.
std::vector<Drawn> playableCards(const Script& script, Table& table, const Subjects& open) {
    std::vector<std::pair<int, Drawn>> placed;
    for (const Card& card : script.cards) {
        const int place = table.draw(placeInDeck, nobody);
        if (const auto them = subjectsOf(card, table, open)) placed.emplace_back(-place, Drawn{&card, *them});
    }
    std::ranges::stable_sort(placed, {}, &std::pair<int, Drawn>::first);
    std::vector<Drawn> cards;
    cards.reserve(placed.size());
    for (const auto& [place, card] : placed) cards.push_back(card);
    return cards;
}

}  // namespace

void drawEvent(const Script& script, Table& table) {
    const int die = table.draw({"event", eventCards().die}, nobody);
    const SideId side = die >= eventCards().needs ? drawSide(table) : none;
    if (side == none) return;
    const State& state = table.state;
    // A card names its man, so it befalls nobody whom the fog hides.
    const FigureSet unseen = outOfSight(table.setup, state);
    const Subjects open = subjectsWhere(
        state.ids(), [&](FigureId id) { return state[id].side == side && !unseen[id] && isOpenToEvents(state, id); });
    std::vector<Drawn> cards = playableCards(script, table, open);
    std::vector<std::string>& drawn = table.state.deck.drawn;
    const auto nameOf = [](const Drawn& each) { return each.card->entry->rule.name; };
    auto top =
        std::ranges::find_if(cards, [&](const Drawn& each) { return std::ranges::count(drawn, nameOf(each)) == 0; });
    // A side that is asleep or out of sight can have few of the cards, so it does not show that the deck has run out.
    const bool shuffled = top == cards.end() && !open.empty();
    if (shuffled) top = std::ranges::find_if(cards, [&](const Drawn& each) { return nameOf(each) != drawn.back(); });
    if (top == cards.end()) return;
    if (shuffled) drawn.clear();
    drawn.push_back(nameOf(*top));

    const Card& card = *top->card;
    Subjects& them = top->them;
    if (!card.entry->wholeSide && them.size() > 1) them = {them[drawLot(table, "event-figure", them.size())]};
    // By a lot of its own, or he would never join a side that is out of sight.
    if (card.stranger != nobody) enlistStranger(table, card.stranger, drawSide(table));
    table.report(CardDrawn{card.rule.index, die, shuffled});
    applyEffects(script, card.rule, table, them);
}

}  // namespace lonestar::special

#include "core/rules/special/event_cards.h"

#include <algorithm>

#include "core/model/setup.h"
#include "core/model/toml_reader.h"
#include "core/rules/common/rule_set.h"

namespace lonestar::special {
namespace {

struct CardEntry {
    std::string name;
    std::string text;
    std::vector<std::string> ruleSets;
    bool wholeSide = false;
    std::optional<FigureEntry> stranger;
    std::vector<ConditionEntry> if_;
    std::vector<EffectEntry> then;
};
BOOST_DESCRIBE_STRUCT(CardEntry, (), (name, text, ruleSets, wholeSide, stranger, if_, then))

struct DeckFile {
    int die = 0;
    int needs = 0;
    std::vector<CardEntry> card;
};
BOOST_DESCRIBE_STRUCT(DeckFile, (), (die, needs, card))

EventCards readEventCards() {
    const auto file = toml_reader::readEmbedded<DeckFile>("resources/special/events.toml");
    EventCards deck{file.die, file.needs, {}};
    for (const CardEntry& card : file.card) {
        const RuleEntry rule{
            .name = card.name, .text = card.text, .when = RuleTime::Triggered, .if_ = card.if_, .then = card.then};
        deck.cards.push_back({rule, card.ruleSets, card.wholeSide, card.stranger});
    }
    return deck;
}

}  // namespace

bool EventCard::suits(const RuleSet& ruleSet) const {
    return ruleSets.empty() || std::ranges::any_of(ruleSets, [&](const std::string& id) {
               return id == ruleSet.id || id == ruleSet.family;
           });
}

const EventCards& eventCards() {
    static const EventCards deck = readEventCards();
    return deck;
}

std::vector<const FigureEntry*> strangersOf(const RuleSet& ruleSet) {
    std::vector<const FigureEntry*> strangers;
    for (const EventCard& card : eventCards().cards) {
        if (card.figure && card.suits(ruleSet)) strangers.push_back(&*card.figure);
    }
    return strangers;
}

const RuleEntry* ruleEntryAt(const Setup& setup, int index) {
    const std::vector<RuleEntry>& own = setup.scenario->specialRules;
    if (index < std::ssize(own)) return index < 0 ? nullptr : &own[index];
    const std::size_t card = index - own.size();
    return card < eventCards().cards.size() ? &eventCards().cards[card].rule : nullptr;
}

const EffectEntry* effectEntryAt(const Setup& setup, int rule, int effect) {
    const RuleEntry* entry = ruleEntryAt(setup, rule);
    return entry != nullptr && effect >= 0 && effect < std::ssize(entry->then) ? &entry->then[effect] : nullptr;
}

}  // namespace lonestar::special

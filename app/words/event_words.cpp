#include "app/words/event_words.h"

#include <QObject>

#include "app/words/telling.h"
#include "core/rules/special/event_cards.h"

namespace lonestar {
namespace {

constexpr const char* eventsTopicId = "events";

}  // namespace

void tellCard(const special::CardDrawn& drawn, Telling& telling) {
    const RuleEntry* card = special::ruleEntryAt(telling.setup, drawn.rule);
    if (card == nullptr) return;
    const special::EventCards& deck = special::eventCards();
    telling.open(Passage::Kind::Upkeep);
    telling.announce(QObject::tr("Event: %1.").arg(QString::fromStdString(card->name)));
    const QString why = drawn.shuffled
                            ? QObject::tr("d%1 = %2, and %3 or more draws a card from our deck, newly shuffled.")
                            : QObject::tr("d%1 = %2, and %3 or more draws a card from our deck.");
    telling.reason(QObject::tr("Event"), why.arg(deck.die).arg(drawn.die).arg(deck.needs), eventsTopicId,
                   {{deck.die, drawn.die}});
}

NamedText eventsBriefing() {
    const special::EventCards& deck = special::eventCards();
    return {QObject::tr("Our deck of events"),
            QObject::tr(
                "After each round the program rolls a d%1. On %2 or more it draws a card, which may befall any side.")
                .arg(deck.die)
                .arg(deck.needs)};
}

ReferenceTopic eventsTopic(const Setup& setup, const Units& units) {
    ReferenceTopic topic{
        .id = eventsTopicId,
        .title = QObject::tr("Events"),
        .source = QObject::tr("Ours"),
        .paragraphs = {QObject::tr("The deck of events is ours, and a switch at the briefing."), eventsBriefing().text,
                       QObject::tr(
                           "The side is drawn by lot, whatever its numbers, and then the figure. A card that could do "
                           "nothing is passed over. None comes twice until the deck has run out and been shuffled.")},
        .table = {{QObject::tr("Card"), QObject::tr("What happens")}}};
    for (const special::EventCard& card : special::eventCards().cards) {
        if (card.suits(*setup.ruleSet))
            topic.table.push_back({QString::fromStdString(card.rule.name), units.inProse(card.rule.text)});
    }
    return topic;
}

}  // namespace lonestar

#include "core/model/playing_card.h"

#include <array>

#include "core/model/ids.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"

namespace lonestar {
namespace {

constexpr std::array rankSigns{"A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"};
constexpr std::array rankNames{"ace",   "king", "queen", "jack", "ten",   "nine", "eight",
                               "seven", "six",  "five",  "four", "three", "two"};
constexpr std::array<std::string_view, 4> suitSigns{"♠", "♥", "♣", "♦"};
constexpr std::array<std::string_view, 4> suitNames{"spades", "hearts", "clubs", "diamonds"};

}  // namespace

std::string PlayingCard::rank() const { return rankSigns.at(number % inPack / 4); }

std::string PlayingCard::text() const {
    return rank() + std::string(suitSigns.at(number % 4)) + (pack() > 0 ? std::to_string(pack() + 1) : "");
}

std::optional<PlayingCard> PlayingCard::find(std::string_view text) {
    std::string spelt(text);
    for (std::size_t suit = 0; suit < suitSigns.size(); ++suit) {
        const std::size_t at = spelt.find(suitSigns[suit]);
        if (at != std::string::npos) spelt.replace(at, suitSigns[suit].size(), suitNames[suit].substr(0, 1));
    }
    spelt = fold(spelt);
    int pack = 0;
    if (!spelt.empty() && spelt.back() >= '2' && spelt.back() <= '1' + maxFigures / inPack) {
        pack = spelt.back() - '1';
        spelt.pop_back();
    }
    for (int number = 0; number < inPack; ++number) {
        const std::string suit(suitNames.at(number % 4));
        for (const std::string& rank : {fold(rankSigns.at(number / 4)), std::string(rankNames.at(number / 4))}) {
            for (const std::string& ending : {suit.substr(0, 1), suit, "of" + suit}) {
                if (spelt == rank + ending) return PlayingCard{pack * inPack + number};
            }
        }
    }
    return std::nullopt;
}

PlayingCard PlayingCard::parse(std::string_view text, const KeyPath& key) {
    if (const std::optional<PlayingCard> card = find(text)) return *card;
    throw InputError({"not-a-card", R"("%1" is not a playing card. Write it like "KS" or "10 of hearts".)", text}, key);
}

}  // namespace lonestar

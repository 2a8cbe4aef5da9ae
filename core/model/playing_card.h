#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "core/model/key_path.h"

namespace lonestar {

enum class Suit { Spades, Hearts, Clubs, Diamonds };

/// Cards count from 0, aces first and suit by suit within a rank. Past 52 figures a second pack begins.
struct PlayingCard {
    static constexpr int inPack = 52;
    int number = 0;

    Suit suit() const { return static_cast<Suit>(number % 4); }
    bool red() const { return number % 2 == 1; }
    int pack() const { return number / inPack; }
    /// "A", "K", "10"
    std::string rank() const;
    /// "K♠", and "K♠2" in the second pack.
    std::string text() const;

    /// Reads "KS", "10♥", "queen of hearts" or what text() gives.
    static std::optional<PlayingCard> find(std::string_view text);
    /// As find(), but throws an InputError with the key.
    static PlayingCard parse(std::string_view text, const KeyPath& key = {});
};

}  // namespace lonestar

#pragma once

#include <string>
#include <string_view>

#include "core/model/scenario.h"

// Which keys each condition and effect takes. The file check and the forms both read it here.
namespace lonestar::special {

enum class KeyUse { Never, May, Must };

KeyUse useOf(ConditionKind kind, std::string_view key);
KeyUse useOf(EffectKind kind, std::string_view key);

/// What the forms call it.
Sentence kindLabel(ConditionKind kind);
Sentence kindLabel(EffectKind kind);

/// Whether it counts figures, and so hands on those that pass as "them".
bool countsFigures(const ConditionEntry& condition);
/// Whether the map's geometry answers it. Beside the miniatures the player does.
constexpr bool isGeometric(ConditionKind kind) {
    return kind == ConditionKind::Within || kind == ConditionKind::Nearest || kind == ConditionKind::Sees ||
           kind == ConditionKind::At;
}
/// Whether a rule may do this before the briefing, with no dice and no referee.
bool suitsSetup(EffectKind kind);

/// "3d6", "d20", "2d6+1", or a plain number.
struct Dice {
    int count = 0;
    int sides = 0;
    int plus = 0;

    int least() const { return count + plus; }
    int most() const { return count * sides + plus; }
};

struct Span {
    int least = 0;
    int most = 0;

    bool contains(int value) const { return value >= least && value <= most; }
};

/// For an effect's `rounds`.
inline constexpr int mostRounds = 99;

/// What an effect's `amount` may be.
Span amountsOf(EffectKind kind);

// Each throws an InputError with the key.
Dice parseDice(std::string_view text, const KeyPath& key);
/// "6" or "1-2".
Span parseSpan(std::string_view text, const KeyPath& key);

inline constexpr const char* everybodyWord = "everybody";
inline constexpr const char* yoursWord = "yours";
inline constexpr const char* themWord = "them";
inline constexpr const char* enemiesWord = "enemies";

}  // namespace lonestar::special

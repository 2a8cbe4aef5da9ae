#include "core/table/dice.h"

#include <pcg_random.hpp>

namespace lonestar {

int keyedRoll(const Die& die, const DieKey& key) {
    // This generator's output is a permutation of its seed, which makes it a hash.
    std::uint64_t hash = pcg64_oneseq_once_insecure(key.seed)();
    const auto mix = [&](int part) { hash = pcg64_oneseq_once_insecure(hash ^ static_cast<std::uint32_t>(part))(); };
    for (const int part : {key.round, key.roller, key.activation, key.ordinal, die.occasion}) mix(part);
    for (const unsigned char letter : die.purpose) mix(letter);
    return static_cast<int>(pcg32(hash)(static_cast<std::uint32_t>(die.sides))) + 1;
}

}  // namespace lonestar

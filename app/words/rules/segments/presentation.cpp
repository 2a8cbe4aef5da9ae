#include "app/words/presentation.h"

#include "app/words/rules/segments/words.h"
#include "core/rules/segments/tables.h"

namespace lonestar::segments {
namespace {

bool leftToDice(const Setup& setup, const FigureState& man) {
    return tablesOf(setup).diceForOwnMen && !fields(man).personal;
}

}  // namespace

const Presentation& presentation() {
    static const Words words;
    static const Presentation segments{"segments", words, sheetFacts, leftToDice};
    return segments;
}

}  // namespace lonestar::segments

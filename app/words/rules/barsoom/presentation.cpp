#include "app/words/presentation.h"

#include "app/words/rules/barsoom/words.h"

namespace lonestar::barsoom {

const Presentation& presentation() {
    static const Words words;
    static const Presentation barsoom{"barsoom", words, sheetFacts};
    return barsoom;
}

}  // namespace lonestar::barsoom

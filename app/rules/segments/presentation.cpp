#include "app/rules/presentation.h"

#include "app/rules/segments/words.h"

namespace lonestar::segments {

const Presentation& presentation() {
    static const Words words;
    static const Presentation segments{"segments", words, sheetFacts};
    return segments;
}

}  // namespace lonestar::segments

#pragma once

#include <functional>

#include "app/files/document.h"

namespace lonestar::test {

/// Sets a scene that would take many clicks, and then lets the document save and show it.
inline void backstage(Document& document, const std::function<void(Game&)>& change) {
    change(const_cast<Game&>(document.game()));
    document.apply(SetDice{document.game().state().ownDice});
}

}  // namespace lonestar::test

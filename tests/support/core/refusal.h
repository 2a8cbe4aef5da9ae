#pragma once

#include <string>

#include "core/model/input_error.h"

namespace lonestar::test {

/// The message of the InputError that the action throws; empty if it throws none.
template <class Action>
std::string refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

}  // namespace lonestar::test

#pragma once

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include "core/model/json_codec.h"
#include "core/table/event.h"

template <class T>
lonestar::Event lonestar::Event::of(const T& value) {
    return {std::string(T::kind), std::make_shared<const nlohmann::json>(codec::encode(value))};
}

template <class T>
T lonestar::Event::decoded() const {
    return codec::decode<T>(*fields);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define LONESTAR_ONE_EVENT(r, space, Type)                            \
    template lonestar::Event lonestar::Event::of(const space::Type&); \
    template space::Type lonestar::Event::decoded<space::Type>() const;
// NOLINTEND(bugprone-macro-parentheses)

/// At global scope: LONESTAR_EVENTS(lonestar::barsoom, Shot, Parry)
#define LONESTAR_EVENTS(space, ...) \
    BOOST_PP_SEQ_FOR_EACH(LONESTAR_ONE_EVENT, space, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))

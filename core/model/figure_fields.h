#pragma once

#include <optional>
#include <string_view>

#include "core/model/json_codec.h"
#include "core/model/state.h"

// Fields by the snake_case names that saves give them. A heavy header: include it only in .cpp files.
namespace lonestar {

/// One field of a figure, or of its rule set's struct; nothing if there is none of that name.
std::optional<codec::Json> figureField(const FigureState& figure, std::string_view key);
/// Whether there is such a field. It throws as codec::decode does, and leaves the value's sense to violationIn.
bool setFigureField(FigureState& figure, std::string_view key, const codec::Json& value);

/// Lets saves be read back as this type, which is being defined.
FieldsType registeredAs(const FieldsType* address, const FieldsType& type);

template <class T>
FieldsType fieldsTypeOf(std::string_view kind) {
    return registeredAs(&T::type,
                        {kind, [] { return RuleFields(T{}); },
                         [](const RuleFields& one, const RuleFields& other) { return one.as<T>() == other.as<T>(); },
                         [](const RuleFields& held) { return codec::encode(held.as<T>()); },
                         [](const RuleFields& held, std::string_view key) { return codec::field(held.as<T>(), key); },
                         [](RuleFields& held, std::string_view key, const codec::Json& value) {
                             return codec::setField(held.as<T>(), key, value);
                         }});
}

}  // namespace lonestar

/// At global scope: LONESTAR_FIELDS(lonestar::barsoom::FigureFields, "barsoom")
#define LONESTAR_FIELDS(Type, kind) const lonestar::FieldsType Type::type = lonestar::fieldsTypeOf<Type>(kind);

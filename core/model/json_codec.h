#pragma once

#include <bitset>
#include <optional>
#include <variant>

#include <boost/describe/members.hpp>
#include <nlohmann/json.hpp>

#include "core/model/geometry.h"
#include "core/model/ids.h"
#include "core/model/keyword.h"

// JSON for every described struct and enumeration. A heavy header: include it only in .cpp files.
// Fields at their default are left out, so a default must never change.
namespace lonestar::codec {

using Json = nlohmann::json;

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;
template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept FixedArray = requires { std::tuple_size<T>::value; };
template <class T>
concept Variant = requires { std::variant_size<T>::value; };
template <class T>
concept List = std::ranges::range<T> && !std::is_same_v<T, std::string>;

/// Calls `visit(key, pointerToMember)` for each described field, with its snake_case key.
template <Described T, class Visit>
void forEachField(Visit&& visit) {
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>([&](auto field) {
        static const std::string key = separateWords(field.name, '_');
        visit(key, field.pointer);
    });
}

template <class T>
Json encode(const T& value) {
    if constexpr (std::is_same_v<T, Point>) {
        return Json::array({value.x, value.y});
    } else if constexpr (std::is_same_v<T, SideSet>) {
        Json members = Json::array();
        for (std::size_t index = 0, left = value.count(); left > 0; ++index) {
            if (value[index]) members.push_back(index), --left;
        }
        return members;
    } else if constexpr (std::is_enum_v<T>) {
        return keywordOf(value);
    } else if constexpr (Described<T>) {
        static const T defaults{};
        Json object = Json::object();
        forEachField<T>([&](const std::string& key, auto member) {
            using Field = std::remove_cvref_t<decltype(value.*member)>;
            if constexpr (List<Field> && !FixedArray<Field>) {
                if ((value.*member).empty() && (defaults.*member).empty()) return;
            } else if constexpr (std::equality_comparable<Field>) {
                if (value.*member == defaults.*member) return;
            }
            object[key] = encode(value.*member);
        });
        return object;
    } else if constexpr (Optional<T>) {
        return value ? encode(*value) : Json();
    } else if constexpr (Variant<T>) {
        return std::visit([](const auto& held) { return Json(held); }, value);
    } else if constexpr (Map<T>) {
        Json object = Json::object();
        for (const auto& [key, item] : value) object[key] = encode(item);
        return object;
    } else if constexpr (List<T>) {
        auto end = value.end();
        if constexpr (FixedArray<T>) {
            while (end != value.begin() && *(end - 1) == typename T::value_type{}) --end;
        }
        Json items = Json::array();
        for (auto item = value.begin(); item != end; ++item) items.push_back(encode(*item));
        return items;
    } else {
        return value;
    }
}

/// Throws Json::exception, std::out_of_range or InputError on a value of the wrong shape.
template <class T>
T decode(const Json& json) {
    T value{};
    if constexpr (std::is_same_v<T, Point>) {
        value = {json.at(0).get<double>(), json.at(1).get<double>()};
    } else if constexpr (std::is_same_v<T, SideSet>) {
        for (const Json& index : json) value.set(index.get<std::size_t>());
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(requireKeyword("keyword", json.get_ref<const std::string&>(), keywordsOf<T>()));
    } else if constexpr (Described<T>) {
        forEachField<T>([&](const std::string& key, auto member) {
            const auto found = json.find(key);
            if (found != json.end()) value.*member = decode<std::remove_cvref_t<decltype(value.*member)>>(*found);
        });
    } else if constexpr (Optional<T>) {
        if (!json.is_null()) value = decode<typename T::value_type>(json);
    } else if constexpr (Variant<T>) {
        value = json.is_boolean()
                    ? T(json.get<bool>())
                    : (json.is_number() ? T(json.get<std::variant_alternative_t<1, T>>()) : T(json.get<std::string>()));
    } else if constexpr (Map<T>) {
        for (const auto& item : json.items()) value[item.key()] = decode<typename T::mapped_type>(item.value());
    } else if constexpr (FixedArray<T>) {
        for (std::size_t index = 0; index < json.size(); ++index) {
            value.at(index) = decode<typename T::value_type>(json.at(index));
        }
    } else if constexpr (List<T>) {
        for (const Json& item : json) value.push_back(decode<typename T::value_type>(item));
    } else {
        json.get_to(value);
    }
    return value;
}

/// The field with this key, even at its default; nothing if there is none.
template <Described T>
std::optional<Json> field(const T& value, std::string_view key) {
    std::optional<Json> found;
    forEachField<T>([&](const std::string& name, auto member) {
        if (name == key) found.emplace(encode(value.*member));
    });
    return found;
}

/// Whether there is a field with this key.
template <Described T>
bool setField(T& value, std::string_view key, const Json& json) {
    bool found = false;
    forEachField<T>([&](const std::string& name, auto member) {
        if (name != key) return;
        value.*member = decode<std::remove_cvref_t<decltype(value.*member)>>(json);
        found = true;
    });
    return found;
}

}  // namespace lonestar::codec

#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <optional>
#include <string_view>
#include <type_traits>
#include <typeinfo>

#include <nlohmann/json_fwd.hpp>

namespace lonestar {

class RuleFields;

/// How one rule set's struct is compared and saved. LONESTAR_FIELDS in core/model/figure_fields.h defines it.
struct FieldsType {
    std::string_view kind;  ///< Names it in a save.
    RuleFields (*blank)();
    bool (*equal)(const RuleFields&, const RuleFields&);
    nlohmann::json (*encode)(const RuleFields&);
    std::optional<nlohmann::json> (*get)(const RuleFields&, std::string_view key);
    bool (*set)(RuleFields&, std::string_view key, const nlohmann::json&);
};

/// A rule set's own part of a figure or of the table: one described struct with a `static const FieldsType type`.
/// It is held in place, so that a State stays a cheap value and knows no rule set.
class RuleFields {
public:
    RuleFields() = default;
    template <class T>
        requires std::is_aggregate_v<T>
    explicit RuleFields(const T& value) : type_(&T::type) {  // NOLINTNEXTLINE(misc-redundant-expression)
        static_assert(sizeof(T) <= sizeof(bytes_) && alignof(T) <= alignof(double) && std::is_trivially_copyable_v<T>);
        new (bytes_.data()) T(value);
    }

    /// Null if it holds nothing.
    const FieldsType* type() const { return type_; }

    template <class T>
    const T& as() const {
        if (type_ != &T::type) throw std::bad_cast();
        return *std::launder(reinterpret_cast<const T*>(bytes_.data()));
    }
    template <class T>
    T& as() {
        return const_cast<T&>(static_cast<const RuleFields&>(*this).as<T>());
    }

    bool operator==(const RuleFields& other) const {
        return type_ == other.type_ && (type_ == nullptr || type_->equal(*this, other));
    }

private:
    const FieldsType* type_ = nullptr;
    alignas(double) std::array<std::byte, 56> bytes_{};
};

/// As an object of its fields and its "kind". Reading throws an InputError for a kind that no rule set has.
void to_json(nlohmann::json& json, const RuleFields& fields);    // NOLINT(readability-identifier-naming)
void from_json(const nlohmann::json& json, RuleFields& fields);  // NOLINT(readability-identifier-naming)

}  // namespace lonestar

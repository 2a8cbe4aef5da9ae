#include "core/model/figure_fields.h"

#include <string>
#include <vector>

namespace lonestar {
namespace {

struct FieldsTypes {
    std::vector<std::string> kinds;
    std::vector<const FieldsType*> types;
};

FieldsTypes& fieldsTypes() {
    static FieldsTypes known;
    return known;
}

}  // namespace

FieldsType registeredAs(const FieldsType* address, const FieldsType& type) {
    fieldsTypes().kinds.emplace_back(type.kind);
    fieldsTypes().types.push_back(address);
    return type;
}

void to_json(codec::Json& json, const RuleFields& fields) {
    if (fields.type() == nullptr) return;
    json = fields.type()->encode(fields);
    json["kind"] = fields.type()->kind;
}

void from_json(const codec::Json& json, RuleFields& fields) {
    const FieldsTypes& known = fieldsTypes();
    const FieldsType& type = *known.types[requireKeyword("rule set", json.at("kind").get<std::string>(), known.kinds)];
    fields = type.blank();
    for (const auto& item : json.items()) type.set(fields, item.key(), item.value());
}

std::optional<codec::Json> figureField(const FigureState& figure, std::string_view key) {
    const FieldsType* type = figure.rules.type();
    const std::optional<codec::Json> shared = codec::field(figure, key);
    return shared || type == nullptr ? shared : type->get(figure.rules, key);
}

bool setFigureField(FigureState& figure, std::string_view key, const codec::Json& value) {
    const FieldsType* type = figure.rules.type();
    return codec::setField(figure, key, value) || (type != nullptr && type->set(figure.rules, key, value));
}

}  // namespace lonestar

#include "core/storage/scenario_source.h"

#include <algorithm>
#include <filesystem>

#include "core/model/toml_reader.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

void checkFormat(const toml::table& root) {
    for (const auto& [key, node] : root) {
        if (fold(key.str()) != "format") continue;
        const int format = toml_reader::wholeNumberIn(node, "format");
        if (format < 1) toml_reader::refuse(node, {"wrong-format", "\"format\" must be %1.", scenarioFormat});
        if (format > scenarioFormat) {
            toml_reader::refuse(
                node,
                {"newer-scenario", "This scenario has format %1, which needs a newer Lone Star Companion.", format});
        }
    }
}

/// The value of a key, or null. A table cell's key has dots, at each of which the file may have begun a table.
/// `line` becomes that of the last table or value on the way.
const toml::node* valueAt(const toml::node& node, std::string_view key, std::size_t& line) {
    for (std::size_t end = 0; node.is_table() && end < key.size();) {
        end = std::min(key.find('.', end + 1), key.size());
        const std::string wanted = fold(key.substr(0, end));
        for (const auto& [name, child] : *node.as_table()) {
            if (fold(name.str()) != wanted) continue;
            line = child.source().begin.line;
            return end == key.size() ? &child : valueAt(child, key.substr(end), line);
        }
    }
    return nullptr;
}

Sentence syntaxAdvice(std::string_view text, const toml::parse_error& error) {
    const std::string description(error.description());
    if (description.find("utf-8") != std::string::npos || text.find('\0') != std::string_view::npos) {
        return {"not-utf8", "This is not UTF-8 text. If it is a scenario, save it again with the encoding UTF-8."};
    }
    for (std::size_t line = 1; line < error.source().begin.line; ++line) text.remove_prefix(text.find('\n') + 1);
    const std::string_view line = text.substr(0, text.find('\n'));
    const bool curly = line.find("“") != std::string_view::npos || line.find("‘") != std::string_view::npos;
    if (curly) return {"curly-quotes", "%1. Put text between straight quotes (\"), not curly ones.", description};
    return {"not-toml", "%1. Write key = value, with text in quotes and lists in [brackets].", description};
}

}  // namespace

ScenarioSource::ScenarioSource(std::string_view text, std::string name) : name_(std::move(name)) {
    if (text.size() > maxScenarioBytes)
        throw InputError(name_, {"large-scenario", "A scenario file may be at most 4 MB."});
    refuseEndlessKeys(text);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(name_, error.source().begin.line, syntaxAdvice(text, error));
    }
}

/// toml++ limits the nesting of values but not of dotted keys, and would run out of stack.
void ScenarioSource::refuseEndlessKeys(std::string_view text) const {
    std::size_t line = 1;
    int parts = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter == '\n') ++line;
        if (letter == '\n' || letter == ',') parts = 0;
        if (letter == '.' && previous != '.' && ++parts > 2000)
            throw InputError(name_, line, {"endless-key", "This key has too many parts."});
        previous = letter;
    }
}

Scenario ScenarioSource::scenario() const {
    Scenario scenario;
    try {
        checkFormat(root_);
        std::vector<std::string> keys = fileKeysOf<Scenario>();
        keys.emplace_back("format");
        toml_reader::readFields(root_, scenario, keys);
    } catch (const InputError& error) {
        throw InputError(name_, error.line(), error.sentence());
    }
    if (scenario.title.find_first_not_of(" \t") == std::string::npos) {
        scenario.title = std::filesystem::path(name_).stem().string();
    }
    return scenario;
}

InputError ScenarioSource::located(const InputError& error) const {
    std::size_t line = 0;
    const toml::node* node = &root_;
    for (const KeyPath::Part& part : error.path().parts()) {
        node = valueAt(*node, part.key, line);
        if (node != nullptr && node->is_array() && part.index != none) node = node->as_array()->get(part.index);
        if (node == nullptr) break;
        line = node->source().begin.line;
    }
    return {name_, line, error.message(), error.path()};
}

}  // namespace lonestar

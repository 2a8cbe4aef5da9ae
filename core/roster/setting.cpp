#include "core/roster/setting.h"

#include <algorithm>
#include <map>

#include "core/model/toml_reader.h"

namespace lonestar {

const ClassHabits* Setting::habitsOf(const CatalogueItem& figureClass) const {
    const auto found = std::ranges::find(classes, figureClass.id, &ClassHabits::id);
    return found == classes.end() ? nullptr : &*found;
}

const Setting& settingOf(const CatalogueItem& figureClass) {
    static const std::map<std::string_view, Setting> settings = [] {
        std::map<std::string_view, Setting> read;
        for (const auto& [path, text] : embeddedFiles()) {
            if (path.starts_with("resources/settings/")) read[path] = toml_reader::readEmbedded<Setting>(path);
        }
        return read;
    }();
    for (const auto& [path, setting] : settings) {
        if (setting.habitsOf(figureClass) != nullptr) return setting;
    }
    return settings.at("resources/settings/plain.toml");
}

}  // namespace lonestar

#include "core/storage/reference_file.h"

#include <algorithm>

#include "core/model/embedded.h"
#include "core/model/toml_reader.h"

namespace lonestar {

std::vector<TopicEntry> referenceEntries(const std::string& ruleSet) {
    const auto file =
        std::ranges::find(embeddedFiles(), "resources/reference/" + ruleSet + ".toml", &EmbeddedFile::path);
    std::vector<TopicEntry> own;
    if (file != embeddedFiles().end()) toml_reader::readNode(toml::parse(file->text).at("topic"), "topic", own);
    std::vector<TopicEntry> all;
    for (const TopicEntry& entry : own) {
        for (TopicEntry& topic : entry.from.empty() ? std::vector{entry} : referenceEntries(entry.from)) {
            if (!entry.text.empty()) topic.text = entry.text;
            if (entry.id.empty() || entry.id == topic.id) all.push_back(std::move(topic));
        }
    }
    return all;
}

}  // namespace lonestar

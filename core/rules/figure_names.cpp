#include "core/rules/figure_names.h"

#include <map>
#include <set>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

std::string unusedId(const std::string& name, std::set<std::string>& ids) {
    const std::string stem = idFrom(name).empty() ? "figure" : idFrom(name);
    std::string id = stem;
    for (int number = 2; !ids.insert(id).second; ++number) id = stem + "-" + std::to_string(number);
    return id;
}

/// "Bandit 2" gives "Bandit".
std::string withoutNumber(const std::string& name) {
    const std::string stem = trimmed(name.substr(0, name.find_last_not_of("0123456789") + 1));
    return stem.empty() ? name : stem;
}

/// A word as it is matched when typed.
std::string typedForm(const std::string& word) { return fold(word).empty() ? word : fold(word); }

std::string freeLabel(const std::string& name, const std::set<std::string>& spokenFor) {
    std::string label = name;
    for (int number = 2; spokenFor.contains(typedForm(label)); ++number) {
        label = withoutNumber(name) + " " + std::to_string(number);
    }
    return label;
}

}  // namespace

std::string idFrom(const std::string& name) {
    std::string id;
    for (const std::string& word : wordsOf(name)) id += (id.empty() ? "" : "-") + word;
    return id;
}

std::vector<std::string> distinctLabels(const std::vector<std::string>& names) {
    std::map<std::string, int> uses;
    for (const std::string& name : names) ++uses[name];
    std::map<std::string, int> lastNumber;
    std::vector<std::string> labels;
    for (const std::string& name : names) {
        std::string label = name;
        while (uses[name] > 1 && uses.contains(label)) label = name + " " + std::to_string(++lastNumber[name]);
        labels.push_back(label);
    }
    return labels;
}

void nameFigures(std::vector<Profile>& figures, const std::vector<Naming>& kept) {
    std::set<std::string> ids;
    if (kept.empty()) {
        for (const Profile& figure : figures) ids.insert(figure.id);
        const std::vector<std::string> labels = distinctLabels(namesOf(figures));
        for (std::size_t index = 0; index < figures.size(); ++index) {
            figures[index].label = labels[index];
            if (figures[index].id.empty()) figures[index].id = unusedId(figures[index].name, ids);
        }
        return;
    }
    std::set<std::string> spokenFor;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Profile& figure = figures[index];
        const bool newcomer = index >= kept.size();
        figure.label = newcomer ? freeLabel(figure.name, spokenFor) : kept[index].label;
        figure.id = newcomer ? unusedId(figure.id.empty() ? figure.label : figure.id, ids) : kept[index].id;
        ids.insert(figure.id);
        spokenFor.insert({typedForm(figure.name), typedForm(figure.label), typedForm(figure.id)});
    }
}

}  // namespace lonestar

#include "core/grammar/phrase.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <sstream>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/numerals.h"

namespace lonestar {
namespace {

constexpr std::size_t mostWordsInAName = 8;
constexpr double typedCentimetresPerInch = 2.5;

/// Takes a number off the front of the text.
std::optional<double> leadingNumber(std::string_view& text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    const auto pastDigits = [&](std::size_t from) {
        return std::min(text.find_first_not_of("0123456789", from), text.size());
    };
    std::size_t end = pastDigits(text.starts_with('-') ? 1 : 0);
    if (text.substr(end).starts_with('.')) end = pastDigits(end + 1);
    // Apple's library has no from_chars for a double.
    std::istringstream digits{std::string(text.substr(0, end))};
    double number = 0;
    if (!(digits >> number)) return std::nullopt;
    text.remove_prefix(end);
    return number;
}

std::optional<double> wholeWordNumber(std::string_view word) {
    const std::string plain = plainNumerals(word);
    std::string_view rest = plain;
    const std::optional<double> number = leadingNumber(rest);
    return rest.empty() ? number : std::nullopt;
}

/// How many of the unit make an inch.
std::optional<double> unitScale(const std::string& unit) {
    const std::string folded = fold(unit);
    if (folded == "cm") return typedCentimetresPerInch;
    if (folded == "mm") return 10 * typedCentimetresPerInch;
    if (unit == "'" || folded == "ft" || folded == "foot" || folded == "feet") return 1.0 / 12;
    const bool mark = unit == "\"" || unit == "″" || unit == "”" || unit == "''";
    return mark || folded == "in" || folded == "inch" || folded == "inches" ? std::optional(1.0) : std::nullopt;
}

std::optional<double> leadingFraction(std::string_view& text) {
    const auto digitAt = [&](std::size_t at) { return at < text.size() && text[at] > '0' && text[at] <= '9'; };
    if (digitAt(0) && digitAt(2) && text[1] == '/' && text[0] < text[2]) {
        const double share = static_cast<double>(text[0] - '0') / (text[2] - '0');
        text.remove_prefix(3);
        return share;
    }
    for (const auto& [sign, share] : {std::pair<std::string_view, double>{"½", 0.5}, {"¼", 0.25}, {"¾", 0.75}}) {
        if (!text.starts_with(sign)) continue;
        text.remove_prefix(sign.size());
        return share;
    }
    return std::nullopt;
}

bool hasWordBeginning(const std::string& name, const std::string& beginning) {
    return fold(name).starts_with(beginning) ||
           std::ranges::any_of(wordsOf(name), [&](const std::string& word) { return word.starts_with(beginning); });
}

}  // namespace

Phrase::Phrase(std::string_view line) {
    if (line.size() > longestTypedLine) throw InputError({"line-too-long", "This line is too long."});
    std::string spaced(line);
    for (const char* blank : {"\xEF\xBB\xBF", "\xC2\xA0"}) boost::replace_all(spaced, blank, " ");
    std::istringstream stream(spaced);
    for (std::string word; stream >> word;) {
        if (word.size() > 1 && word.ends_with(',')) word.pop_back();
        words_.push_back(std::move(word));
    }
}

void Phrase::requireDone() const {
    if (!done()) throw InputError({"stray-word", "\"%1\" means nothing here.", peek()});
}

bool Phrase::takeWord(std::string_view word) {
    if (done() || peek().starts_with('@') || fold(peek()) != word) return false;
    ++next_;
    return true;
}

int Phrase::takeKeyword(std::span<const std::string> keywords) {
    if (peek().starts_with('@')) return none;
    for (std::size_t end = std::min(words_.size(), next_ + mostWordsInAName); end > next_; --end) {
        // Folding drops signs and points, and "Bandit 1.2" must not become "Bandit 12".
        if (end > next_ + 1 && wholeWordNumber(words_[end - 1]) && fold(words_[end - 1]) != words_[end - 1]) continue;
        std::string text = words_[next_];
        for (std::size_t index = next_ + 1; index < end; ++index) text += " " + words_[index];
        const int found = findKeyword(text, keywords);
        // Nor must "Bandit 1 2".
        const bool joinsNumbers = end > next_ + 1 && wholeWordNumber(words_[end - 1]) && found != none &&
                                  wordsOf(keywords[found]).back() != words_[end - 1];
        if (found == none || joinsNumbers) continue;
        next_ = end;
        return found;
    }
    return none;
}

int Phrase::requireKeyword(std::string_view what, std::span<const std::string> keywords) {
    if (done()) throw InputError({"word-missing", "The %1 is missing.", Sentence::term(what)});
    const int found = takeName(keywords);
    if (found == none) throw InputError(unknownKeyword(what, peek(), keywords));
    return found;
}

int Phrase::takeName(std::span<const std::string> names) {
    if (const int exact = takeKeyword(names); exact != none) return exact;
    const std::string beginning = fold(peek());
    if (beginning.size() < 2 || wholeWordNumber(peek())) return none;
    int found = none;
    for (int index = 0; index < std::ssize(names); ++index) {
        if (!hasWordBeginning(names[index], beginning) || (found != none && names[found] == names[index])) continue;
        if (found != none) {
            throw InputError(
                {"ambiguous-word", "\"%1\" could be %2 or %3. Say which.", peek(), names[found], names[index]});
        }
        found = index;
    }
    if (found != none) ++next_;
    return found;
}

Sentence unknownFigure(std::string_view word, const Setup& setup) {
    std::vector<std::string> ids;
    for (const FigureId id : setup.start.ids()) {
        if (setup.start[id].status != Status::Removed) ids.push_back(setup[id].id);
    }
    return unknownKeyword("figure", word, ids);
}

FigureId Phrase::takeFigure(const Setup& setup, const FigureList& likely) {
    std::vector<std::string> labels;
    std::vector<std::string> ids;
    for (const Profile& figure : setup.figures) {
        labels.push_back(figure.label);
        ids.push_back(figure.id);
    }
    if (peek().starts_with('@')) {
        const std::string word = take().substr(1);
        if (findKeyword(word, ids) == none) throw InputError(unknownFigure(word, setup));
        return findKeyword(word, ids);
    }
    if (done() || wholeWordNumber(peek())) return nobody;

    Phrase byLabel = *this;
    const int labelled = byLabel.takeKeyword(labels);
    const auto identified = std::ranges::find(ids, peek());
    if (identified != ids.end() && byLabel.next_ <= next_ + 1) {
        ++next_;
        return static_cast<FigureId>(identified - ids.begin());
    }
    if (labelled != none) return takeKeyword(labels);
    std::vector<std::string> likelyLabels;
    for (const FigureId id : likely) likelyLabels.push_back(labels[id]);
    const int found = takeName(likelyLabels);
    return found != none ? likely[found] : takeName(labels);
}

std::vector<int> Phrase::takeWeapons(const Setup& setup, FigureId owner) {
    if (owner == nobody) return {};
    std::vector<std::string> names;
    std::vector<std::string> kinds;
    for (const Weapon& weapon : setup[owner].weapons) {
        names.push_back(weapon.name);
        kinds.push_back(setup.weaponKind(owner, static_cast<int>(kinds.size())).name);
        if (peek() != std::to_string(names.size())) continue;
        ++next_;
        return {static_cast<int>(names.size()) - 1};
    }
    int found = takeName(names);
    const bool byKind = found == none || fold(names[found]) == fold(kinds[found]);
    if (found == none) found = takeName(kinds);
    if (found == none) return {};
    const std::vector<std::string>& words = byKind ? kinds : names;
    std::vector<int> slots{found};
    for (int slot = 0; slot < std::ssize(words); ++slot) {
        if (slot != found && fold(words[slot]) == fold(words[found])) slots.push_back(slot);
    }
    return slots;
}

std::optional<double> Phrase::takeInches() {
    const std::string word = plainNumerals(peek());
    std::string_view rest = word;
    std::optional<double> number = leadingFraction(rest);
    if (!number) number = leadingNumber(rest);
    if (!number) return std::nullopt;

    std::size_t end = next_ + 1;
    if (rest.empty() && end < words_.size()) {
        std::string_view following = words_[end];
        if (leadingFraction(following)) rest = words_[end++];
    }
    // As in 7-1/2.
    if (rest.starts_with('-') && rest.size() > 1) rest.remove_prefix(1);
    *number += std::copysign(leadingFraction(rest).value_or(0), *number);
    if (rest.empty() && end < words_.size() && unitScale(words_[end])) rest = words_[end++];
    const std::optional<double> scale = rest.empty() ? 1.0 : unitScale(std::string(rest));
    if (!scale) return std::nullopt;
    next_ = end;
    return *number / *scale;
}

std::optional<int> Phrase::takeCount() {
    const std::string word = peek();
    for (const std::string_view times : {"x", "X", "×"}) {
        if (!word.starts_with(times) && !word.ends_with(times)) continue;
        const auto number =
            wholeWordNumber(word.substr(word.starts_with(times) ? times.size() : 0, word.size() - times.size()));
        if (!number) continue;
        ++next_;
        return asWholeNumber(*number);
    }
    return std::nullopt;
}

int Phrase::requireWholeNumber() {
    const std::string word = plainNumerals(take());
    const std::optional<double> number = wholeWordNumber(word);
    if (!number) throw InputError({"not-whole", "Give a whole number."});
    if (word.ends_with(".000"))
        throw InputError({"thousands-mark", "Give a whole number, with no mark between its thousands."});
    return asWholeNumber(*number);
}

Point Phrase::requirePoint() {
    const std::string first = take();
    // In "12,5 8" the comma is a decimal mark, and in "12,5" alone it parts the two numbers.
    std::size_t parting = first.find(';');
    if (parting == std::string::npos && !(wholeWordNumber(first) && wholeWordNumber(peek()))) parting = first.find(',');
    const bool both = parting != std::string::npos && parting + 1 < first.size();
    const auto x = wholeWordNumber(first.substr(0, parting));
    const auto y = wholeWordNumber(both ? first.substr(parting + 1) : take());
    if (!x || !y)
        throw InputError({"not-a-spot", "Give a spot as inches east and south of the north-west corner, like 12 8.5."});
    return {*x, *y};
}

std::string typedNumber(double number) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr};
}

int asWholeNumber(double number) {
    if (number != std::floor(number)) throw InputError({"not-whole", "Give a whole number."});
    if (std::abs(number) > 1e6) throw InputError({"number-too-large", "That number is too large."});
    return static_cast<int>(number);
}

}  // namespace lonestar

#include "app/text/telling.h"

#include <algorithm>
#include <utility>

#include "app/text/names.h"
#include "app/theme/units.h"
#include "core/model/rule_data.h"

namespace lonestar {

QString wordFor(std::string_view key, std::initializer_list<std::pair<std::string_view, QString>> words) {
    const auto found = std::ranges::find(words, key, &std::pair<std::string_view, QString>::first);
    return found == words.end() ? QString() : found->second;
}

QString capitalised(QString text) { return text.replace(0, 1, text.left(1).toUpper()); }

QString listOf(const QStringList& items) {
    if (items.size() < 2) return items.value(0);
    return Telling::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString signedNumber(int number) {
    return (number > 0 ? "+" : (number < 0 ? "−" : "")) + QString::number(std::abs(number));
}

QString modifierList(std::initializer_list<std::pair<int, QString>> modifiers) {
    QString text;
    for (const auto& [value, name] : modifiers) {
        if (value != 0) text += ", " + name + ' ' + signedNumber(value);
    }
    return text;
}

QString rangeText(double inches) { return units::distance(std::ceil(inches * 10 - 0.01) / 10); }

QString woundCount(int wounds) { return wounds == 1 ? Telling::tr("1 wound") : Telling::tr("%1 wounds").arg(wounds); }

QString timesOf(int times) {
    return QStringList{Telling::tr("once"), Telling::tr("twice"), Telling::tr("three times"), Telling::tr("four times")}
        .value(times - 1, Telling::tr("%1 times").arg(times));
}

QString Telling::name(FigureId figure) const {
    const bool known = figure >= 0 && figure < std::ssize(setup.figures);
    return known ? labelOf(setup, figure) : tr("nobody");
}

QString Telling::names(const FigureList& figures) const {
    QStringList labels;
    for (const FigureId figure : figures) labels << name(figure);
    return listOf(labels);
}

QString Telling::weapon(FigureId figure, int slot) const {
    const std::vector<Weapon>& weapons = setup.figures.at(figure).weapons;
    // The player may have taken it away since.
    if (slot < 0 || slot >= std::ssize(weapons)) return tr("weapon");
    const QString text = QString::fromStdString(weapons[slot].name);
    return weapons[slot].name == setup.weaponKind(figure, slot).name ? text.toLower() : text;
}

QString Telling::className(FigureId figure) const {
    return QString::fromStdString(setup.catalogue.classes[setup.figures.at(figure).figureClass].name);
}

QString Telling::at(const FigureList& targets) const {
    const QString named = names(targets);
    return !deeds_.isEmpty() && deeds_.last().endsWith(' ' + named) ? QString() : ' ' + tr("at %1").arg(named);
}

Passage& Telling::current() {
    if (passages_.empty()) passages_.push_back({.round = round_});
    passages_.back().click = std::max(passages_.back().click, click_);
    return passages_.back();
}

void Telling::open(Passage::Kind kind, FigureId figure) {
    closeSentence();
    tallies_.clear();
    passages_.push_back({.kind = kind, .figure = figure, .round = round_, .click = click_});
}

void Telling::closeSentence() {
    if (deeds_.isEmpty()) return;
    QStringList phrases;
    for (auto deed = deeds_.cbegin(); deed != deeds_.cend();) {
        const auto next = std::find_if(deed, deeds_.cend(), [&](const QString& other) { return other != *deed; });
        const auto times = static_cast<int>(next - deed);
        phrases << (times == 1 ? *deed : *deed + ' ' + timesOf(times));
        deed = next;
    }
    deeds_.clear();
    const QString phrase = listOf(phrases);
    const QString sentence = (phrase.endsWith('.') ? tr("%1 %2") : tr("%1 %2.")).arg(name(subject_), phrase);
    Passage& passage = passages_.back();
    // The order is shown above the outcomes, so what a figure does after one must follow it.
    if (passage.kind == Passage::Kind::Turn && !passage.order.isEmpty() && !passage.outcomes.isEmpty()) {
        passage.outcomes << sentence;
    } else {
        passage.order += (passage.order.isEmpty() ? "" : " ") + sentence;
    }
    passage.story << sentence;
}

void Telling::deed(FigureId figure, const QString& phrase) {
    current();
    if (figure != subject_) closeSentence();
    tallies_.clear();
    subject_ = figure;
    deeds_ << phrase;
}

void Telling::announce(const QString& sentence) {
    Passage& passage = current();
    closeSentence();
    tallies_.clear();
    passage.order += (passage.order.isEmpty() ? "" : " ") + sentence;
    passage.story << sentence;
}

void Telling::outcome(const QString& sentence) {
    Passage& passage = current();
    closeSentence();
    passage.outcomes << sentence;
    passage.story << sentence;
}

void Telling::prompt(const QString& sentence) {
    Passage& passage = current();
    closeSentence();
    passage.outcomes << sentence;
}

void Telling::hit(FigureId target, const QString& harm) { tally(target, harm); }

void Telling::miss(FigureId target) { tally(target, {}); }

void Telling::tally(FigureId target, const QString& harm) {
    Passage& passage = current();
    auto found = std::ranges::find(tallies_, target, &Tally::target);
    if (found == tallies_.end()) {
        outcome({});
        found = tallies_.insert(
            found, {.target = target, .outcome = passage.outcomes.size() - 1, .story = passage.story.size() - 1});
    }
    if (harm.isEmpty()) {
        ++found->misses;
    } else {
        found->harms << harm;
    }
    const int misses = found->misses;
    QString sentence;
    if (found->harms.isEmpty()) {
        sentence = misses == 1 ? tr("The shot misses %1.").arg(name(target))
                               : (misses == 2 ? tr("Both shots miss %1.").arg(name(target))
                                              : tr("All %1 shots miss %2.").arg(QString::number(misses), name(target)));
    } else {
        sentence = tr("%1 is hit: %2.").arg(name(target), listOf(found->harms));
        if (misses > 0) sentence += ' ' + (misses == 1 ? tr("One shot misses.") : tr("%1 shots miss.").arg(misses));
    }
    passage.outcomes[found->outcome] = passage.story[found->story] = sentence;
}

void Telling::reason(const QString& label, const QString& text, const QString& topic, std::vector<ShownDie> dice) {
    current().reasons.push_back({label, text, topic, std::move(dice)});
}

QString Telling::source(const std::string& path) const {
    if (setup.data->overridden(path)) return ' ' + tr("House rule.");
    const RuleCell* cell = setup.data->find(path);
    return cell != nullptr && cell->ours ? ' ' + tr("Our ruling.") : QString();
}

void Telling::markAsPlan() { current().plan = true; }

void Telling::arrow(Path path) { current().arrow = std::move(path); }

std::vector<Passage> Telling::finish() {
    closeSentence();
    tallies_.clear();
    return std::exchange(passages_, {});
}

}  // namespace lonestar

#include "app/words/telling.h"

#include <algorithm>
#include <utility>

#include "app/words/names.h"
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
    return !deeds_.isEmpty() && lastNamed_ == targets ? QString() : ' ' + tr("at %1").arg(names(targets));
}

Passage& Telling::current() {
    if (passages_.empty()) passages_.push_back({.round = round_});
    passages_.back().click = std::max(passages_.back().click, click_);
    return passages_.back();
}

void Telling::open(Passage::Kind kind, FigureId figure) {
    closePassage();
    passages_.push_back({.kind = kind, .figure = figure, .round = round_, .click = click_});
}

void Telling::closePassage() {
    closeSentence();
    tallies_.clear();
    const QString sentence = std::exchange(meanwhile_, {});
    if (sentence.isEmpty()) return;
    Passage& passage = passages_.back();
    if (passage.order.isEmpty()) {
        passage.order = sentence;
    } else {
        passage.outcomes << sentence;
    }
}

void Telling::meanwhile(const QString& sentence) {
    current();
    closeSentence();
    meanwhile_ = sentence;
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
    // The rest of a turn that is told without its start is of the default kind.
    const bool begun =
        passage.kind == Passage::Kind::Turn ? !passage.order.isEmpty() : passage.kind == Passage::Kind::Upkeep;
    if (begun && !passage.outcomes.isEmpty()) {
        passage.outcomes << sentence;
    } else {
        passage.order += (passage.order.isEmpty() ? "" : " ") + sentence;
    }
    passage.story << sentence;
}

void Telling::deed(FigureId figure, const QString& phrase, const FigureList& about) {
    current().idle = false;
    lastNamed_ = about;
    if (figure != subject_) closeSentence();
    tallies_.clear();
    meanwhile_.clear();
    subject_ = figure;
    deeds_ << phrase;
}

void Telling::standStill(FigureId figure) {
    const bool alone = current().story.isEmpty() && deeds_.isEmpty() && figure == current().figure;
    deed(figure, tr("stays put"));
    current().idle = alone;
}

void Telling::announce(const QString& sentence) {
    Passage& passage = current();
    closeSentence();
    tallies_.clear();
    passage.order += (passage.order.isEmpty() ? "" : " ") + sentence;
    passage.story << sentence;
}

void Telling::outcome(const QString& sentence) {
    prompt(sentence);
    current().story << sentence;
}

void Telling::prompt(const QString& sentence) {
    Passage& passage = current();
    closeSentence();
    passage.outcomes << sentence;
}

void Telling::hit(FigureId target, const QString& harm) { tally(target, harm, Attack::Any); }

void Telling::miss(FigureId target, Attack attack) { tally(target, {}, attack); }

QString Telling::missed(FigureId target, Attack attack, int misses, bool alsoHit) const {
    const auto oneOrMore = [&](const QString& one, const QString& more) {
        return misses == 1 ? one : more.arg(misses);
    };
    if (alsoHit) {
        switch (attack) {
        case Attack::Shot: return oneOrMore(tr("One shot misses."), tr("%1 shots miss."));
        case Attack::Arrow: return oneOrMore(tr("One arrow misses."), tr("%1 arrows miss."));
        case Attack::Knife: return oneOrMore(tr("One knife misses."), tr("%1 knives miss."));
        case Attack::Blow: return oneOrMore(tr("One blow does no harm."), tr("%1 blows do no harm."));
        case Attack::Blast: return {};
        case Attack::Any: return oneOrMore(tr("One attack misses."), tr("%1 attacks miss."));
        }
    }
    const auto counted = [&](const QString& one, const QString& both, const QString& all) {
        return misses > 2 ? all.arg(QString::number(misses), name(target))
                          : (misses == 1 ? one : both).arg(name(target));
    };
    switch (attack) {
    case Attack::Shot:
        return counted(tr("The shot misses %1."), tr("Both shots miss %1."), tr("All %1 shots miss %2."));
    case Attack::Arrow:
        return counted(tr("The arrow misses %1."), tr("Both arrows miss %1."), tr("All %1 arrows miss %2."));
    case Attack::Knife:
        return counted(tr("The knife misses %1."), tr("Both knives miss %1."), tr("All %1 knives miss %2."));
    case Attack::Blow:
        return counted(tr("The blow does %1 no harm."), tr("Two blows do %1 no harm."), tr("%1 blows do %2 no harm."));
    case Attack::Blast: return tr("The blast leaves %1 unhurt.").arg(name(target));
    case Attack::Any: break;
    }
    return counted(tr("The attack misses %1."), tr("Both attacks miss %1."), tr("All %1 attacks miss %2."));
}

void Telling::tally(FigureId target, const QString& harm, Attack attack) {
    Passage& passage = current();
    auto found = std::ranges::find(tallies_, target, &Tally::target);
    if (found == tallies_.end()) {
        outcome({});
        found = tallies_.insert(
            found, {.target = target, .outcome = passage.outcomes.size() - 1, .story = passage.story.size() - 1});
    }
    if (harm.isEmpty()) {
        found->attack = found->misses++ == 0 || found->attack == attack ? attack : Attack::Any;
    } else {
        found->harms << harm;
    }
    QStringList sentences;
    if (!found->harms.isEmpty()) sentences << tr("%1 is hit: %2.").arg(name(target), listOf(found->harms));
    if (found->misses > 0) sentences << missed(target, found->attack, found->misses, !found->harms.isEmpty());
    const QString sentence = sentences.join(' ').trimmed();
    passage.outcomes[found->outcome] = passage.story[found->story] = sentence;
}

void Telling::reason(const QString& label, const QString& text, const QString& topic, std::vector<ShownDie> dice) {
    current().reasons.push_back({label, text, topic, std::move(dice)});
}

void Telling::putReasonFirst() {
    auto& reasons = current().reasons;
    std::rotate(reasons.begin(), reasons.end() - 1, reasons.end());
}

QString Telling::source(const std::string& path) const {
    return setup.data->overridden(path) ? ' ' + tr("House rule.") : QString();
}

void Telling::markAsPlan() { current().plan = true; }

void Telling::arrow(Path path) { current().arrow = std::move(path); }

std::vector<Passage> Telling::finish() {
    closePassage();
    return std::exchange(passages_, {});
}

}  // namespace lonestar

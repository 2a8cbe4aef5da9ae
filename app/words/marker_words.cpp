#include "app/words/marker_words.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/words/telling.h"
#include "core/rules/markers/marker_events.h"
#include "core/table/names.h"

namespace lonestar {
namespace {

class MarkerWords {
    Q_DECLARE_TR_FUNCTIONS(MarkerWords)

public:
    explicit MarkerWords(Telling& telling) : telling_(telling) {}

    void operator()(const markers::Laid& laid) const {
        telling_.open(Passage::Kind::Upkeep);
        if (laid.markers.empty()) return why(tr("No enemy is free to start under a marker, so there are none."));
        const QString sentence = laid.markers.size() == 1 ? tr("A marker stands for %1.")
                                                          : tr("Markers stand for %1. Any marker may be a decoy.");
        telling_.announce(sentence.arg(telling_.names(laid.figures)));
        if (!laid.onMap) {
            telling_.prompt(tr("Keep those figures off the table."));
            telling_.prompt(markerSpots(laid.markers, telling_.units));
        }
        why(tr("A marker is turned over when it is seen. This rule is ours."));
    }

    void operator()(const markers::Ordered& ordered) const {
        telling_.open(Passage::Kind::Upkeep);
        std::vector<std::pair<markers::Order, QStringList>> groups;
        QStringList rolls;
        std::vector<ShownDie> dice;
        for (const markers::Order& order : ordered.orders) {
            auto group = std::ranges::find_if(groups, [&](const auto& known) { return alike(known.first, order); });
            if (group == groups.end()) group = groups.insert(group, {order, {}});
            group->second << QString::number(order.number);
            if (order.die == 0) continue;
            rolls << QString::number(order.number);
            dice.push_back({6, order.die});
        }
        std::ranges::stable_partition(groups, [](const auto& group) { return !group.first.stays(); });
        for (const auto& [order, numbers] : groups) telling_.announce(sentenceFor(order, numbers));
        if (!ordered.onMap && !std::ranges::all_of(ordered.orders, &markers::Order::stays))
            telling_.prompt(tr("Take the shortest way, and stop where a marker comes into sight."));
        if (dice.empty()) return why(tr("A marker follows its side’s plan, whatever it hides."));
        why(tr("A d6 each, for %1: on %2 or more it makes for the nearest enemy, whatever it hides.")
                .arg(listOf(rolls), QString::number(telling_.setup.markers.movesOn)),
            dice);
    }

    void operator()(const markers::Turned& turned) const {
        const QString number = QString::number(turned.number);
        const QString names = telling_.names(turned.figures);
        const QString sentence = turned.figures.empty() ? tr("Marker %1 turns out to be nothing.").arg(number)
                                 : turned.bystanders
                                     ? tr("Marker %1 turns out to be a bystander, %2.").arg(number, names)
                                     : tr("Marker %1 turns out to be %2.").arg(number, names);
        telling_.announce(sentence);
        if (!turned.onMap) telling_.prompt(instructionFor(turned));
        using enum markers::Why;
        const QString reason = wordFor(turned.why, {{Place, tr("Marker %1 has reached a place that matters.")},
                                                    {Friendly, tr("Marker %1 no longer hides from you.")},
                                                    {Spare, tr("Marker %1 has no enemy left to hide.")},
                                                    {Late, tr("Marker %1 has stayed hidden as long as it may.")}});
        if (!reason.isEmpty()) why(reason.arg(number));
    }

private:
    static bool alike(const markers::Order& one, const markers::Order& other) {
        return one.other == other.other && one.place == other.place && (one.stays() || one.inches == other.inches);
    }

    QString sentenceFor(const markers::Order& order, const QStringList& numbers) const {
        const bool one = numbers.size() == 1;
        if (order.stays()) return (one ? tr("Marker %1 stays put.") : tr("Markers %1 stay put.")).arg(listOf(numbers));
        const QString goal = order.place == none ? telling_.name(order.other)
                                                 : QString::fromStdString(telling_.setup.places.at(order.place).name);
        return (one ? tr("Marker %1 moves up to %2 towards %3.") : tr("Markers %1 move up to %2 towards %3."))
            .arg(listOf(numbers), telling_.units.way(order.inches), goal);
    }

    QString instructionFor(const markers::Turned& turned) const {
        const QString number = QString::number(turned.number);
        if (turned.figures.empty()) return tr("Take marker %1 away.").arg(number);
        QStringList figures;
        for (const FigureId id : turned.figures) {
            const bool rides = std::ranges::count(turned.riders, id) > 0;
            figures << (rides ? tr("%1 (mounted)").arg(telling_.name(id)) : telling_.name(id));
        }
        return tr("Put %1 in place of marker %2.").arg(listOf(figures), number);
    }

    void why(const QString& text, std::vector<ShownDie> dice = {}) const {
        telling_.reason(tr("Markers"), text, "markers", std::move(dice));
    }

    Telling& telling_;
};

}  // namespace

QString markerName(int number) { return MarkerWords::tr("Marker %1").arg(number); }

QString markerSpots(std::span<const Marker> markers, const Units& units) {
    QStringList spots;
    for (const Marker& marker : markers) {
        const auto measured = [&](double inches) { return units.distance(std::round(inches * 2) / 2); };
        spots << MarkerWords::tr("%1\u00a0at\u00a0%2,\u00a0%3")
                     .arg(QString::number(marker.number), measured(marker.at.x), measured(marker.at.y));
    }
    return MarkerWords::tr("Markers, from the west edge and the north edge: %1.").arg(spots.join("; "));
}

bool tellMarkers(const Event& event, Telling& telling) {
    return tellAnyOf<markers::Laid, markers::Ordered, markers::Turned>(event, MarkerWords(telling));
}

Prompt markerPrompt(const Question& question) {
    const QString number = QString::fromStdString(question.subject);
    return {.title = MarkerWords::tr("Is marker %1 in sight?").arg(number),
            .hint = MarkerWords::tr("Of any of your figures, or of another enemy of its side."),
            .brief = MarkerWords::tr("marker %1").arg(number)};
}

OptionText markerOption(const Option& option) {
    return {option.verb == verbs::yes ? MarkerWords::tr("In sight") : MarkerWords::tr("Out of sight")};
}

}  // namespace lonestar

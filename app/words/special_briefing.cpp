#include <QObject>
#include <algorithm>

#include "app/words/narrator.h"
#include "app/words/special_phrases.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/rules/deployment.h"
#include "core/rules/special/compiled.h"
#include "core/view/secrets.h"

// The part of special_wording.h that is read before the game.
namespace lonestar {
namespace {

constexpr std::size_t mostPiecesListed = 24;

/// "(11, 9.5)", to the half inch, which is as near as anyone sets out a table.
QString spotText(Point point, const Units& units) {
    const auto halves = [&](double inches) { return units.number(std::round(inches * 2) / 2); };
    return QStringLiteral("(%1,\u00a0%2)").arg(halves(point.x), halves(point.y));
}

QString pieceKindName(TerrainKind kind) { return QString::fromStdString(keywordOf(kind)).replace('-', ' '); }

QString pieceText(const TerrainPiece& piece, const Units& units) {
    const auto [west, east] = std::ranges::minmax(piece.outline, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(piece.outline, {}, &Point::y);
    const QString kind = pieceKindName(piece.kind);
    QString name = QString::fromStdString(piece.name).trimmed();
    if (name.isEmpty()) {
        name = capitalised(kind);
    } else if (piece.roof) {
        name = QObject::tr("%1 (flat roof)").arg(name);
    } else if (piece.kind != TerrainKind::Building && !name.contains(kind, Qt::CaseInsensitive)) {
        name = QObject::tr("%1 (%2)").arg(name, kind);
    }
    return QObject::tr("%1 from %2 to %3")
        .arg(name, spotText({west.x, north.y}, units), spotText({east.x, south.y}, units));
}

QString tableText(const Setup& setup, const Units& units) {
    QStringList sentences{QObject::tr("%1 by %2. Spots are measured east, then south, from the north-west corner.")
                              .arg(units.distance(setup.tableSize.x), units.distance(setup.tableSize.y))};
    const std::vector<TerrainPiece>& terrain = setup.scenario->terrain;
    QStringList pieces;
    const std::optional<Backdrop>& picture = setup.scenario->table.picture;
    const bool listed = terrain.size() <= mostPiecesListed && (!picture || picture->data.empty());
    for (const TerrainPiece& piece : terrain) {
        if (listed && piece.kind != TerrainKind::Road) pieces << pieceText(piece, units);
    }
    if (!pieces.isEmpty()) sentences << pieces.join("; ") + '.';
    if (!listed) sentences << QObject::tr("Set out the terrain as the map shows it.");
    return sentences.join(' ');
}

/// A place of no size only marks where a figure is put, so it is left out.
QString placesText(const Setup& setup, const Units& units) {
    QStringList places;
    for (const Place& place : setup.places) {
        const QString name = QString::fromStdString(place.name);
        const QString edge = place.edge ? QString::fromStdString(keywordOf(*place.edge)) : QString();
        if (place.edge && !name.contains(edge, Qt::CaseInsensitive)) {
            places << QObject::tr("%1 is the %2 edge").arg(name, edge);
        } else if (!place.edge && place.radius > 0) {
            places << QObject::tr("%1 is within %2 of %3")
                          .arg(name, units.distance(place.radius), spotText(place.at, units));
        }
    }
    return places.isEmpty() || places.size() > static_cast<qsizetype>(mostPiecesListed)
               ? QString()
               : capitalised(places.join("; ")) + '.';
}

/// How a figure starts, apart from where.
QStringList startingStates(const Setup& setup, const FigureState& figure) {
    QStringList states;
    if (figure.status == Status::Waiting) states << QObject::tr("off the table");
    if (figure.mounted) states << QObject::tr("mounted");
    if (figure.asleep || figure.down) states << (figure.asleep ? QObject::tr("asleep") : QObject::tr("down"));
    if (figure.held) states << QObject::tr("held back");
    if (figure.unarmed) states << QObject::tr("unarmed");
    if (figure.cover != Cover::Open) {
        states << (figure.cover == Cover::Wall ? QObject::tr("behind a wall") : QObject::tr("in cover"));
    }
    if (figure.control == Control::Human) return states;
    if (figure.attitudeSet) states << nameOf(figure.attitude).toLower();
    if (figure.plan != none) {
        states << QObject::tr("making for %1")
                      .arg(QString::fromStdString(setup.places[setup.plans[figure.plan].route.back()].name));
    }
    return states;
}

QString sideText(const Setup& setup, SideId side, const Units& units) {
    // Figures who start alike share a sentence.
    std::vector<std::pair<QStringList, QStringList>> groups;
    QStringList horses;
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        const FigureState& figure = setup.start[id];
        if (figure.side != side || figure.status == Status::Removed) continue;
        const QStringList states = startingStates(setup, figure);
        auto group = std::ranges::find(groups, states, [](const auto& known) { return known.first; });
        if (group == groups.end()) group = groups.insert(group, {states, {}});
        const QString name = labelOf(setup, id);
        group->second << (figure.active() ? QObject::tr("%1 at %2").arg(name, spotText(figure.at, units)) : name);
        const FigureEntry& entry = entryOf(setup, id);
        const bool riderless = !figure.mounted && (entry.horse || entry.horseAt || entry.mounted);
        if (riderless && !setup.start.horses.empty()) horses << spotText(entry.horseAt.value_or(figure.at), units);
    }
    QStringList sentences;
    for (const auto& [states, figures] : groups) {
        sentences << listOf(figures) + (states.isEmpty() ? QString() : ": " + states.join(", ")) + '.';
    }
    if (!horses.isEmpty()) sentences << QObject::tr("Horses at %1.").arg(listOf(horses));
    return sentences.join(' ');
}

QString victoryProse(const VictoryEntry& victory, const Scenario& scenario, const Units& units) {
    return victory.text.empty() ? victorySentence(victory, scenario, units) : units.inProse(victory.text);
}

}  // namespace

std::vector<NamedText> specialRuleTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts;
    if (setup.start.visibility > 0) {
        texts.push_back(
            {QObject::tr("Poor light"),
             QObject::tr("Nobody can see or shoot beyond %1.").arg(units.distance(setup.start.visibility))});
    }
    if (setup.start.movement != 1) {
        texts.push_back(
            {QObject::tr("The going"),
             QObject::tr("Every move covers %1 % of its usual distance.").arg(qRound(setup.start.movement * 100))});
    }
    for (const RuleEntry* rule : briefedRules(setup)) {
        texts.push_back({QString::fromStdString(rule->name),
                         rule->text.empty() ? ruleSentence(*rule, *setup.scenario, units) : units.inProse(rule->text)});
    }
    return texts;
}

std::vector<NamedText> deploymentTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts{{QObject::tr("The table"), tableText(setup, units)}};
    if (const QString places = placesText(setup, units); !places.isEmpty())
        texts.push_back({QObject::tr("Places"), places});
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        const QString text = sideText(setup, side, units);
        if (!text.isEmpty()) texts.push_back({QString::fromStdString(setup.sides[side].name), text});
    }
    return texts;
}

NamedText victoryText(const VictoryEntry& victory, const Setup& setup, const Units& units) {
    return {victoryTitle(victory), victoryProse(victory, *setup.scenario, units)};
}

std::vector<NamedText> victoryTexts(const Setup& setup, const Units& units) {
    std::vector<NamedText> texts;
    SideSet mayWin;
    if (setup.script) {
        for (const special::Victory& victory : setup.script->victories) {
            const NamedText text = victoryText(*victory.entry, setup, units);
            const auto same = std::ranges::find(texts, text.name, &NamedText::name);
            if (same == texts.end()) {
                texts.push_back(text);
            } else {
                same->text += ' ' + QObject::tr("Or: %1").arg(text.text);
            }
            mayWin |= victory.winner.sides;
        }
    }
    const auto covered = [&](SideId side) { return setup.start.enemies[side].none() || mayWin[side]; };
    if (texts.empty() || !std::ranges::all_of(setup.start.figures, covered, &FigureState::side)) {
        texts.push_back({QObject::tr("Last side standing"), QObject::tr("A side wins when it has no enemy left.")});
    }
    return texts;
}

QString victoryReason(const Outcome& outcome, const Setup& setup, const Units& units) {
    const Scenario& scenario = *setup.scenario;
    if (outcome.victory < 0) return {};
    const auto index = static_cast<std::size_t>(outcome.victory);
    if (index < scenario.victories.size()) return victoryProse(scenario.victories[index], scenario, units);
    const std::size_t rule = index - scenario.victories.size();
    if (rule >= scenario.specialRules.size()) return {};
    return QObject::tr("The rule “%1” ends the game.").arg(QString::fromStdString(scenario.specialRules[rule].name));
}

}  // namespace lonestar

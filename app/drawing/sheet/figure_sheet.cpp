#include "app/drawing/sheet/figure_sheet.h"

#include <QCoreApplication>
#include <QPixmapCache>
#include <algorithm>

#include "app/drawing/theme/side_colour.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "app/words/nerve_words.h"
#include "app/words/telling.h"
#include "core/model/scenario.h"
#include "core/rules/deployment.h"
#include "core/rules/nerve/plight.h"

namespace lonestar {
namespace {

RoundShape shapeOf(const WeaponKind& kind) {
    const std::string& type = kind.type;
    if (type == "handgun" && kind.load >= 5 && kind.load <= 7) return RoundShape::Chamber;
    if (type == "scattergun" && kind.load <= 2) return RoundShape::Shell;
    if (type == "bow") return RoundShape::Arrow;
    if (type == "knife") return RoundShape::Knife;
    if (type == "grenade") return RoundShape::Bomb;
    return RoundShape::Cartridge;
}

std::vector<SheetWeapon> weaponsOf(const Setup& setup, const State& state, FigureId figure, const QStringList& notes) {
    std::vector<SheetWeapon> weapons;
    const QStringList names = weaponNames(setup, figure);
    for (int slot = 0; slot < names.size(); ++slot) {
        SheetWeapon& weapon = weapons.emplace_back();
        weapon.name = names[slot];
        if (setup[figure].weapons[slot].concealed()) continue;
        const WeaponKind& kind = setup.weaponKind(figure, slot);
        QStringList ranges;
        for (const double range : kind.ranges) ranges << playersUnits().number(range);
        if (!ranges.isEmpty()) weapon.ranges = ranges.join(" / ") + playersUnits().suffix();
        weapon.note = notes.value(slot);
        weapon.shape = shapeOf(kind);
        weapon.load = kind.load;
        weapon.issued = kind.spare;
        weapon.ammo = state[figure].ammo[slot];
    }
    return weapons;
}

}  // namespace

QPixmap photoFrom(const std::string& base64) {
    QPixmap photo;
    if (base64.empty()) return photo;
    const QString key = "photo " + QString::number(std::hash<std::string>{}(base64));
    if (!QPixmapCache::find(key, &photo) && photo.loadFromData(QByteArray::fromBase64(base64.c_str()))) {
        QPixmapCache::insert(key, photo);
    }
    return photo;
}

bool dealsCards(const Setup& setup) { return rosterLineFor(setup, setup.start, 0).token.isEmpty(); }

FigureSheet sheetOf(const Setup& setup, const State& state, FigureId figure, const theme::Colours& colours) {
    const Profile& profile = setup[figure];
    const FigureState& now = state[figure];
    const Side& side = setup.sides[now.side];
    FigureSheet sheet;
    sheet.facts = wordingOf(setup).sheet(setup, state, figure, playersUnits());
    addNerveFacts(sheet.facts, setup, state, figure);
    if (sheet.facts.art.isEmpty()) sheet.facts.art = "gunfighter";
    sheet.name = QString::fromStdString(profile.label);
    sheet.className = QString::fromStdString(setup.catalogue.classes[profile.figureClass].name);
    sheet.side = QString::fromStdString(side.name);
    for (std::size_t trait = 0; trait < setup.catalogue.traits.size(); ++trait) {
        if (profile.traits[trait]) sheet.traits << QString::fromStdString(setup.catalogue.traits[trait].name);
    }
    sheet.traits.removeAll(sheet.className);
    if (nerve::isLeader(setup, state, figure)) sheet.traits << QObject::tr("Leader");
    sheet.note = QString::fromStdString(profile.note).simplified();
    if (!now.active() && now.status != Status::Waiting) sheet.fate = nameOf(now.status);
    if (sheet.fate.isEmpty()) sheet.effects = capitalised(sheet.facts.effects.join(" · "));
    sheet.sideColour = theme::sideColour(setup, now.side, colours);
    if (!profile.colour.empty()) sheet.baseColour = QColor(profile.colour.c_str());
    sheet.photo = photoFrom(entryOf(setup, figure).photo);
    if (dealsCards(setup)) sheet.card = PlayingCard{now.card};
    for (std::size_t area = 0; area < setup.catalogue.areas.size(); ++area) {
        const AreaKind& kind = setup.catalogue.areas[area];
        sheet.areas.push_back({kind.id, QString::fromStdString(kind.name), profile.boxes[area], now.wounds[area]});
    }
    sheet.weapons = weaponsOf(setup, state, figure, sheet.facts.weaponNotes);
    return sheet;
}

FigureSheet blankSheet(const Setup& setup) {
    const FigureSheet first = sheetOf(setup, setup.start, 0, theme::paperColours());
    FigureSheet blank;
    blank.facts.art = first.facts.art;
    blank.facts.woundRules = first.facts.woundRules;
    for (const auto& number : first.facts.numbers) blank.facts.numbers.emplace_back(number.first, QString());
    for (const SheetTrack& track : first.facts.tracks) blank.facts.tracks.push_back({track.label, 0, track.most, {}});
    blank.areas = first.areas;
    for (std::size_t area = 0; area < blank.areas.size(); ++area) {
        blank.areas[area].marked = 0;
        for (const Profile& profile : setup.figures) {
            blank.areas[area].boxes = std::max(blank.areas[area].boxes, profile.boxes[area]);
        }
    }
    return blank;
}

}  // namespace lonestar

#include "app/words/roster_marks.h"

#include <QObject>
#include <QStringList>
#include <limits>

#include "app/words/names.h"
#include "core/rules/nerve/plight.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

Cover coverFromNearestEnemy(const State& state, const Terrain& terrain, FigureId figure) {
    const FigureState& self = state[figure];
    const FigureState* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const FigureId other : state.ids()) {
        const double gap = squaredDistance(self.at, state[other].at);
        if (gap >= least || !state[other].active() || !state.hostile(other, figure)) continue;
        least = gap;
        nearest = &state[other];
    }
    if (nearest == nullptr) return Cover::Open;
    const Viewpoint from{nearest->at, nearest->aloft};
    const Viewpoint to{self.at, self.aloft};
    return terrain.sees(from, to) ? terrain.cover(from, to) : Cover::Open;
}

QStringList shelterTexts(const State& state, const Terrain& terrain, FigureId figure) {
    const FigureState& self = state[figure];
    if (state.onMap && terrain.bare()) return {};
    const Cover cover = state.onMap ? coverFromNearestEnemy(state, terrain, figure) : self.cover;
    QStringList texts;
    if (cover != Cover::Open) texts << nameOf(cover).toLower();
    if (state.onMap ? !self.aloft && terrain.inWoods(self.at) : self.woods) texts << QObject::tr("woods");
    if (self.aloft) texts << QObject::tr("roof");
    return texts;
}

bool isReloadedGun(const WeaponKind& kind) {
    return kind.load > 0 && kind.type != "grenade" && kind.type != "knife" && kind.type != "bow";
}

QStringList emptyGunTexts(const Setup& setup, const FigureState& self, FigureId figure) {
    if (self.unarmed) return {QObject::tr("unarmed")};
    QStringList texts;
    int guns = 0;
    int spare = 0;
    for (int slot = 0; slot < std::ssize(setup[figure].weapons); ++slot) {
        const Weapon& weapon = setup[figure].weapons[slot];
        // A concealed gun's rounds are secret, so it is never called empty.
        if (!weapon.concealed() && !isReloadedGun(setup.weaponKind(figure, slot))) continue;
        ++guns;
        spare += self.ammo[slot].spare;
        if (!weapon.concealed() && self.ammo[slot].loaded == 0)
            texts << QObject::tr("%1 empty").arg(QString::fromStdString(weapon.name));
    }
    if (guns == 0 || texts.size() < guns) return texts;
    if (spare == 0) return {QObject::tr("no ammunition")};
    return {guns == 1 ? QObject::tr("gun empty") : QObject::tr("guns empty")};
}

}  // namespace

std::vector<RosterMark> rosterMarks(const Setup& setup, const State& state, const Terrain& terrain, FigureId figure,
                                    int carried) {
    using enum RosterMark::Kind;
    const FigureState& self = state[figure];
    std::vector<RosterMark> marks;
    if (nerve::isLeader(setup, state, figure)) marks.push_back({Leader, QObject::tr("leader")});
    if (self.active()) {
        for (const QString& text : shelterTexts(state, terrain, figure)) marks.push_back({Shelter, text});
        if (self.mounted) marks.push_back({Mounted, QObject::tr("mounted")});
        for (const QString& text : emptyGunTexts(setup, self, figure)) marks.push_back({Empty, text});
    }
    for (const ItemMemory& item : state.memory.items) {
        if (item.carrier != figure || self.unseen) continue;
        const QString phrase = self.subdued() ? QObject::tr("dropped %1") : QObject::tr("has %1");
        marks.push_back({Carried, phrase.arg(QString::fromStdString(item.name))});
    }
    if (carried > 0) marks.push_back({Carried, carriedThings(carried)});
    return marks;
}

QString carriedThings(int things) {
    return things == 1 ? QObject::tr("carries 1 thing") : QObject::tr("carries %1 things").arg(things);
}

}  // namespace lonestar

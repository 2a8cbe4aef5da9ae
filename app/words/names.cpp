#include "app/words/names.h"

#include <QObject>

#include "app/words/telling.h"

namespace lonestar {

QString labelOf(const Setup& setup, FigureId figure) { return QString::fromStdString(setup[figure].label); }

QStringList labelsOf(const Setup& setup, std::span<const FigureId> figures) {
    QStringList labels;
    for (const FigureId figure : figures) labels << labelOf(setup, figure);
    return labels;
}

QStringList weaponNames(const Setup& setup, FigureId figure) {
    QStringList names;
    for (const Weapon& weapon : setup[figure].weapons) names << QString::fromStdString(weapon.name);
    return names;
}

QStringList sideNames(const Setup& setup, const SideSet& sides) {
    QStringList names;
    for (std::size_t side = 0; side < setup.sides.size(); ++side) {
        if (sides[side]) names << QString::fromStdString(setup.sides[side].name);
    }
    return names;
}

QString nameOf(Control control) {
    return wordFor(
        control,
        {{Control::Human, QObject::tr("You")}, {Control::Acc, QObject::tr("ACC")}, {Control::Npc, QObject::tr("NPC")}});
}

QString nameOf(Status status) {
    return wordFor(status, {{Status::Active, QObject::tr("Active")},
                            {Status::Waiting, QObject::tr("Waiting")},
                            {Status::Incapacitated, QObject::tr("Incapacitated")},
                            {Status::Dead, QObject::tr("Dead")},
                            {Status::Fled, QObject::tr("Gone")},
                            {Status::Surrendered, QObject::tr("Hands up")},
                            {Status::Removed, QObject::tr("Removed")}});
}

QString nameOf(Attitude attitude) {
    return wordFor(attitude, {{Attitude::Defensive, QObject::tr("Defensive")},
                              {Attitude::Neutral, QObject::tr("Neutral")},
                              {Attitude::Aggressive, QObject::tr("Aggressive")},
                              {Attitude::Panic, QObject::tr("Panic")}});
}

QString nameOf(Cover cover) {
    return wordFor(
        cover,
        {{Cover::Open, QObject::tr("Open")}, {Cover::Cover, QObject::tr("Cover")}, {Cover::Wall, QObject::tr("Wall")}});
}

QString coverPhrase(Cover cover) {
    return wordFor(cover, {{Cover::Open, QObject::tr("in the open")},
                           {Cover::Cover, QObject::tr("in cover")},
                           {Cover::Wall, QObject::tr("behind a wall")}});
}

QString nameOf(Grade grade) {
    return wordFor(grade, {{Grade::Win, QObject::tr("Win")},
                           {Grade::MarginalWin, QObject::tr("Marginal win")},
                           {Grade::Tie, QObject::tr("Tie")}});
}

}  // namespace lonestar

#include "app/words/rules/bullets_and_boots/words.h"
#include "core/rules/bullets_and_boots/wounds.h"

// Hits, wounds and melee in words.
namespace lonestar::bullets_and_boots {
namespace {

QString scoreText(const MeleeScore& score, const Telling& telling) {
    const QString text = Words::tr("%1 d20 %2").arg(telling.name(score.figure), QString::number(score.die));
    const QString modifiers = modifierList({{score.skill, Words::tr("skill")},
                                            {score.edged, Words::tr("blade")},
                                            {score.frail, Words::tr("frail")},
                                            {score.down, Words::tr("down")},
                                            {score.surprised, Words::tr("surprised")},
                                            {score.arm, Words::tr("bad arm")},
                                            {score.other, Words::tr("bonus")}});
    return modifiers.isEmpty() ? text : text + modifiers + " = " + QString::number(score.total());
}

Attack attackIn(const HitRolled& rolled, const Setup& setup) {
    switch (rolled.source) {
    case HarmSource::Knife: return Attack::Knife;
    case HarmSource::Blast: return Attack::Blast;
    case HarmSource::Melee:
    case HarmSource::Special: return Attack::Blow;
    case HarmSource::Fall:
    case HarmSource::Shot: break;
    }
    const bool held = rolled.figure != nobody && rolled.weapon >= 0 &&
                      rolled.weapon < std::ssize(setup.figures.at(rolled.figure).weapons);
    const bool bow =
        held &&
        fold(setup.data->text("weapon." + setup.weaponKind(rolled.figure, rolled.weapon).id + ".type")) == "bow";
    return bow ? Attack::Arrow : Attack::Shot;
}

QString armEffect(const Hampered& hampered, const Setup& setup) {
    if (setup.data->flag(switchPath("change-hands"))) return Words::tr("%1 is hampered with a long gun and in melee.");
    const bool fires = (hampered.area == LeftArm) == setup.hasTrait(hampered.figure, "left-handed");
    return fires ? Words::tr("%1 is hampered in the firing arm, and in melee.") : Words::tr("%1 is hampered in melee.");
}

}  // namespace

QString Words::factorName(Factor factor) {
    return wordFor(factor, {{Factor::PointBlank, tr("point blank")},
                            {Factor::Short, tr("short range")},
                            {Factor::Medium, tr("medium range")},
                            {Factor::Long, tr("long range")},
                            {Factor::Moved, tr("moved")},
                            {Factor::LastPoint, tr("last point")},
                            {Factor::Opportunity, tr("opportunity")},
                            {Factor::Mounted, tr("from the saddle")},
                            {Factor::Arm, tr("bad arm")},
                            {Factor::Cover, tr("cover")},
                            {Factor::Wall, tr("wall")},
                            {Factor::Woods, tr("woods")},
                            {Factor::Down, tr("target down")},
                            {Factor::TargetMounted, tr("target mounted")},
                            {Factor::Weapon, tr("weapon")},
                            {Factor::Class, tr("poor shot")},
                            {Factor::Order, tr("NPC table")},
                            {Factor::Scenario, tr("special rule")},
                            {Factor::Steady, tr("good shot")},
                            {Factor::Riding, tr("good rider")}});
}

QString Words::areaName(const Setup& setup, int area) {
    return QString::fromStdString(setup.catalogue.areas.at(area).name).toLower();
}

void Words::explainHit(const HitRolled& rolled, Telling& telling) {
    const QString area = areaName(telling.setup, rolled.area);
    const std::string row = "hit." + std::to_string(rolled.die);
    const QString heavier =
        rolled.heavier > 0 ? tr("; heavier damage %1").arg(signedNumber(rolled.heavier)) : QString();
    if (rolled.source == HarmSource::Melee || rolled.source == HarmSource::Special) {
        return telling.reason(
            tr("Where"), tr("d20 %1 = %2%3.").arg(QString::number(rolled.die), area, heavier) + telling.source(row),
            "hit-table", {{20, rolled.die}});
    }
    QString text = rolled.printed == 0
                       ? tr("d20 %1 = miss (%2)").arg(rolled.die).arg(area)
                       : tr("d20 %1 = %2 %3").arg(QString::number(rolled.die), area, QString::number(rolled.printed));
    QStringList modifiers;
    int total = rolled.printed;
    for (const ShotModifier& modifier : rolled.modifiers) {
        modifiers << factorName(modifier.factor) + ' ' + signedNumber(modifier.boxes);
        total += modifier.boxes;
    }
    if (!modifiers.isEmpty())
        text += tr("; %1: %2").arg(modifiers.join(", "), total > 0 ? woundCount(total) : tr("no wound"));
    if (total > 0) text += heavier;
    if (rolled.result == HitResult::Wall) text += tr(", but the wall hides the legs");
    if (rolled.result == HitResult::Horse) text += tr(", which kills the horse instead");
    if (rolled.result == HitResult::Graze) text += tr(", too little to count");
    QString source = telling.source(row);
    if (source.isEmpty() && !modifiers.isEmpty()) source = telling.source("shot");
    const QString label =
        wordFor(rolled.source,
                {{HarmSource::Shot, tr("Shot")}, {HarmSource::Knife, tr("Knife")}, {HarmSource::Blast, tr("Blast")}});
    telling.reason(label, text + '.' + source, "hit-table", {{20, rolled.die}});
}

void Words::tellOf(const HitRolled& rolled, Telling& telling) {
    if (rolled.die > 0) explainHit(rolled, telling);
    if (rolled.result == HitResult::Wound) {
        // One hit fills such a figure's area, whatever its size.
        const bool outright = telling.setup.figures.at(rolled.target).killedBy > 0;
        const QString harm = outright ? tr("a mortal wound") : woundCount(rolled.boxes);
        telling.hit(rolled.target, tr("%1 to the %2").arg(harm, areaName(telling.setup, rolled.area)));
    } else if (rolled.result == HitResult::Horse) {
        telling.outcome(
            tr("%1’s horse is killed. The rider is down, with 1 wound to the body.").arg(telling.name(rolled.target)));
    } else {
        telling.miss(rolled.target, attackIn(rolled, telling.setup));
    }
}

void Words::tellOf(const Hampered& hampered, Telling& telling) {
    const QString effect = hampered.area >= LeftLeg   ? tr("%1 moves at half speed on foot.")
                           : hampered.area >= LeftArm ? armEffect(hampered, telling.setup)
                                                      : tr("%1 loses an action each turn.");
    telling.reason(tr("Wound"), effect.arg(telling.name(hampered.figure)) + telling.source("wounds.hampered"),
                   "wounds");
}

void Words::tellOf(const KnockedDown& knocked, Telling& telling) {
    telling.outcome((knocked.fromHorse ? tr("%1 is knocked out of the saddle.") : tr("%1 is knocked down."))
                        .arg(telling.name(knocked.figure)));
}

void Words::tellOf(const Killed& killed, Telling& telling) {
    QString cause = tr("The %1 has no box left.").arg(areaName(telling.setup, killed.area));
    if (killed.death == Death::TwoAreas) cause = tr("Wounds of 3 + 3 are mortal.");
    if (killed.death == Death::ThreeAreas) cause = tr("Wounds of 2 + 2 + 2 are mortal.");
    if (const int least = telling.setup.figures.at(killed.figure).killedBy; least > 0)
        cause = tr("A hit of %1 or more kills outright.").arg(woundCount(least));
    telling.reason(tr("Dead"), cause + telling.source("area"), "wounds");
}

void Words::tellOf(const Exchanged& exchanged, Telling& telling) {
    const int margin = exchanged.first.total() - exchanged.second.total();
    const QString result =
        margin == 0 ? tr("a tie")
                    : tr("%1 wins").arg(telling.name(margin > 0 ? exchanged.first.figure : exchanged.second.figure));
    telling.reason(tr("Melee"),
                   tr("%1 against %2: %3.")
                           .arg(scoreText(exchanged.first, telling), scoreText(exchanged.second, telling), result) +
                       telling.source("melee"),
                   "melee", {{20, exchanged.first.die}, {20, exchanged.second.die}});
}

void Words::tellOf(const MeleeFought& fought, Telling& telling) {
    if (fought.continues) return telling.outcome(tr("The melee goes on next round."));
    if (!telling.speakingOf(fought.fighters.at(0)))
        telling.announce(tr("%1 fight hand to hand.").arg(telling.names(fought.fighters)));
}

QStringList Words::woundEffects(const HarmTables& tables, const FigureState& self, FigureId figure) {
    QStringList effects;
    if (const int lost = actionsLost(tables, self); lost > 0) effects << tr("%1 AP").arg(signedNumber(-lost));
    if (isLame(tables, self)) effects << tr("half speed");
    const int arms = badArms(tables, self);
    const bool firingHand = isHampered(tables, self, tables[figure].firingArm);
    if (tables.changeHands ? arms > 1 : firingHand) effects << tr("shoots badly");
    if (tables.changeHands && arms == 1) effects << tr("long guns shoot badly");
    if (arms > 0) effects << tr("%1 in melee").arg(signedNumber(tables.melee.arm));
    if (tables.changeHands && arms == 1 && firingHand) effects << tr("pistol in the other hand");
    return effects;
}

}  // namespace lonestar::bullets_and_boots

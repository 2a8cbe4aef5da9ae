#include "app/words/tactics_words.h"

#include <QRegularExpression>
#include <QtMath>

#include "app/words/names.h"
#include "core/rules/tactics/events.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

using tactics::Motive;

class TacticsWords {
    Q_DECLARE_TR_FUNCTIONS(TacticsWords)

public:
    static QString bearing(Point way) {
        const std::array names{tr("east"), tr("south-east"), tr("south"), tr("south-west"),
                               tr("west"), tr("north-west"), tr("north"), tr("north-east")};
        return names.at((qRound(qRadiansToDegrees(qAtan2(way.y, way.x)) / 45) + 8) % 8);
    }

    static QString pieceName(const TerrainPiece& piece) {
        using enum TerrainKind;
        static const QRegularExpression needsNoArticle(tr(R"(^(the|a|an) |['’]s\b)"),
                                                       QRegularExpression::CaseInsensitiveOption);
        const QString name = QString::fromStdString(piece.name).simplified();
        if (!name.isEmpty()) return name.contains(needsNoArticle) ? name : tr("the %1").arg(name);
        return wordFor(piece.kind, {{Building, tr("the building")},
                                    {Wall, tr("the low wall")},
                                    {HighWall, tr("the high wall")},
                                    {Fence, tr("the fence")},
                                    {Door, tr("the door")},
                                    {Window, tr("the window")},
                                    {Woods, tr("the woods")},
                                    {Rough, tr("the rough ground")},
                                    {Impassable, tr("the obstacle")},
                                    {Hill, tr("the hill")},
                                    {Cover, tr("the cover")}});
    }

    static QString whither(const Whither& whither, const Setup& setup) {
        QStringList doors;
        if (whither.exit) doors << tr("out by the %1 door").arg(bearing(*whither.exit));
        if (whither.entry) doors << tr("in by the %1 door").arg(bearing(*whither.entry));
        const QString phrase = destination(whither, setup);
        return doors.isEmpty() ? phrase : tr("%1 (%2)").arg(phrase, doors.join(", "));
    }

    static QString destination(const Whither& whither, const Setup& setup) {
        const QString way = bearing(whither.to - whither.from);
        if (whither.piece < 0 || whither.piece >= std::ssize(setup.terrain->pieces())) {
            if (whither.trail == nobody) return way;
            return tr("%1 towards the last sign of %2").arg(way, labelOf(setup, whither.trail));
        }
        const TerrainPiece& piece = setup.terrain->pieces()[whither.piece];
        if (whither.inside)
            return (whither.startsInside ? tr("%1 within %2") : tr("%1 into %2")).arg(way, pieceName(piece));
        return tr("%1 to the %2 side of %3").arg(way, bearing(whither.to - middleOf(piece.outline)), pieceName(piece));
    }

    /// With an enemy in sight. %1 is the man whom it concerns.
    static QString inFight(Motive why) {
        using enum Motive;
        return wordFor(why,
                       {{FiresFromCover, tr("In cover, with %1 in range.")},
                        {FiresInOpen, tr("%1 is in range, and there is no cover near enough to be worth the run.")},
                        {FiresPointBlank, tr("%1 is too close to turn away from.")},
                        {FiresInRange, tr("%1 is in range.")},
                        {AnswersFire, tr("Answers the fire of %1.")},
                        {TakesCover, tr("Cover is near, with a view of %1.")},
                        {RunsForCover, tr("Will not stand in the open in front of %1.")},
                        {KeepsHeadDown, tr("Holds back, and will fire only if fired at.")},
                        {HugsGround, tr("There is no cover at hand, and the ground is the next best thing.")},
                        {ReloadsInCover, tr("Needs to reload, and this is a safe place for it.")},
                        {RunsToReload, tr("Needs to reload, so cover comes first.")},
                        {ReloadsInOpen, tr("Needs to reload, and there is no safer place for it.")},
                        {Outranged, tr("Needs to be closer for a good shot at %1.")},
                        {WaitsOutranged, tr("Has no useful shot at %1 yet, and waits for one.")},
                        {Presses, tr("The odds against %1 are much better from closer in.")},
                        {Charges, tr("Has nothing to shoot with, and must get to grips with %1.")},
                        {Disarmed, tr("Has nothing to fight with.")},
                        {Climbs, tr("%1 is on the roof overhead.")},
                        {StepsAside, tr("%1 is in the line of fire.")},
                        {BestOdds, tr("Of all the shots on offer, the one at %1 promises most.")},
                        {Concentrates, tr("A friend has just wounded %1: a chance to finish the job.")},
                        {BetterPlace, tr("That spot is a better one for a fight with %1.")},
                        {Flanks, tr("From there, %1 has less cover.")},
                        {LiesFlat, tr("Lying flat makes a smaller target for %1.")},
                        {FallsBack, tr("The odds against %1 are bad here, so it is time to get out of sight.")},
                        {KeepsDistance, tr("The longer range hurts %1 more.")}});
    }

    static QString otherwise(Motive why) {
        using enum Motive;
        return wordFor(why, {{Ambushes, tr("Lies in wait, to get the first shot at whoever comes.")},
                             {TopsUp, tr("With nobody in sight, there is time to reload.")},
                             {FollowsSighting, tr("Goes to where %1 was last seen.")},
                             {FollowsNoise, tr("Goes to where the shots of %1 came from.")},
                             {Searches, tr("Sees nobody, and searches the next place that could hide a man.")},
                             {ShunsSpot, tr("%1 has just fallen on the only way forward. Better to wait.")},
                             {GoesRound, tr("%1 has just fallen on the straight way, so goes round.")},
                             {HoldsPost, tr("Sees nobody, and keeps to the post.")},
                             {ReturnsToPost, tr("Sees nobody, and goes back to the post.")},
                             {Waits, tr("Sees nobody, and waits.")},
                             {PursuesGoal, tr("That is the way to win.")},
                             {HoldsGoal, tr("Holding this place is the way to win.")},
                             {Escorts, tr("Keeps close to %1, on whom the side’s hopes rest.")},
                             {KeepsClear, tr("Keeps clear of the coming blast.")},
                             {Leaves, tr("Getting away is the way to win.")}});
    }

    static void tell(const tactics::Reasoned& reasoned, Telling& telling) {
        QString text = inFight(reasoned.why) + otherwise(reasoned.why);
        if (text.contains("%1")) text = text.arg(telling.name(reasoned.about));
        if (reasoned.why == Motive::FollowsPlan)
            text = tr("Follows the plan “%1”.").arg(QString::fromStdString(telling.setup.plans.at(reasoned.plan).name));
        telling.reason(reasoned.wits == Wits::Deadly ? tr("Deadly") : tr("Why"), text, "wits");
        telling.putReasonFirst();
    }
};

}  // namespace

QString nameOf(Wits wits) {
    return wordFor(wits, {{Wits::Book, TacticsWords::tr("By the book")},
                          {Wits::Seasoned, TacticsWords::tr("Seasoned")},
                          {Wits::Deadly, TacticsWords::tr("Deadly")}});
}

QString describeWits(Wits wits) {
    return wordFor(wits,
                   {{Wits::Book, TacticsWords::tr("They follow the printed tables exactly.")},
                    {Wits::Seasoned, TacticsWords::tr("Ours: they use cover, answer fire and come looking for you.")},
                    {Wits::Deadly, TacticsWords::tr("Ours: they play the odds, flank you and wait in ambush.")}});
}

QString whitherPhrase(const Whither& whither, const Setup& setup) { return TacticsWords::whither(whither, setup); }

bool tellTactics(const Event& event, Telling& telling) {
    return tellAnyOf<tactics::Reasoned>(event, [&](const auto& value) { TacticsWords::tell(value, telling); });
}

}  // namespace lonestar

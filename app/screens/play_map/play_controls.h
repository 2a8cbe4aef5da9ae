#pragma once

#include <QObject>
#include <map>

#include "app/drawing/map/fog_marks.h"
#include "app/drawing/map/tokens.h"
#include "app/screens/play_map/map_choices.h"
#include "app/widgets/map/map_controls.h"

namespace lonestar {

class Document;

/// The map in play: moves, attacks, corrections, the ruler, and the positions that wait to be confirmed.
class PlayControls : public QObject, public MapControls {
    Q_OBJECT
public:
    struct Aids {
        bool names = true;
        bool sight = true;
        bool ranges = true;
        bool ruler = false;
    };

    explicit PlayControls(Document& document, QObject* parent = nullptr);

    /// Reads the game again. With `drafting`, drags change only shown() and not the game.
    void reload(bool drafting);
    const State& shown() const { return shown_; }
    void setAids(const Aids& aids);
    void choose(const Option& option);
    void setAmount(int amount) { amount_ = amount; }
    /// What the player can do now, in a line.
    QString hint() const;

    void paintStill(MapPen& pen) override;
    void paintLive(MapPen& pen) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    bool cancel() override;
    void click(const Pointer& pointer) override;
    Qt::CursorShape hover(const std::optional<Pointer>& pointer) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    Path stops() const override;
    QString describe(const Pointer& pointer) const override;

Q_SIGNALS:
    /// The still layer or the hint has changed.
    void changed();

private:
    enum class Held { Nothing, Move, Figure, Horse, Ruler };
    /// What a click would do, drawn while the pointer is there.
    struct Intent {
        MovePreview move;
        FigureId target = nobody;
        bool acts = false;
        QString odds;

        QStringList lines() const;
    };

    MapChoices choices() const;
    const Token* tokenUnder(const Pointer& pointer) const;
    int horseUnder(const Pointer& pointer) const;
    const Option* groundOption(const Pointer& pointer) const;
    /// For a click on this figure: the form's number if that picks him to act, and otherwise the most.
    int amountFor(const Option& option, FigureId figure) const;
    void attack(const Option& option, FigureId target, bool addMore);
    void startOver(const std::optional<Option>& chosen);
    void putDown();
    void showPositions(const State& state);
    void paintIntent(MapPen& pen) const;
    void paintIntentWords(MapPen& pen) const;
    /// Whose sight and ranges are shown.
    FigureId viewer() const;
    std::vector<double> shownRanges() const;

    Document& document_;
    Aids aids_;
    bool drafting_ = false;
    std::map<FigureId, Point> drafted_;
    State shown_;
    std::vector<Token> tokens_;
    FogShade fog_;
    std::vector<Event> traced_;
    std::optional<std::vector<Path>> reach_;

    FigureList struck_;  ///< By the last click.

    std::optional<Option> chosen_;
    int amount_ = 0;
    FigureList marked_;  ///< The first targets of an attack on several.
    Held held_ = Held::Nothing;
    int heldIndex_ = none;
    Point grip_;  ///< From the pointer to the middle of what it holds.
    Point pointerAt_;
    Intent intent_;
    std::optional<std::pair<Point, Point>> ruler_;
};

}  // namespace lonestar

#pragma once

#include <QWidget>
#include <vector>

namespace lonestar {

class Chip;
class Document;
class MapCanvas;
class MapPanel;
class PlayControls;
class PrimaryButton;
struct Option;

/// The table on the play screen. It answers the player's moves and attacks itself, and turns the map on and off.
class MapView : public QWidget {
    Q_OBJECT
public:
    explicit MapView(Document& document, QWidget* parent = nullptr);

    /// Whether the host should show it: the game is on the map, or positions are being confirmed.
    bool wanted() const { return wanted_; }
    /// For the host's Map button. Turning it on asks the player to confirm the positions first.
    void setWanted(bool on);
    /// Makes the next click on the map answer with this option of the pending question, wherever it fits.
    void choose(const Option& option);
    /// How many dice a model takes that is picked by a click.
    void setAmount(int amount);

Q_SIGNALS:
    /// Also when setWanted() was refused, so that the host's button can follow wanted().
    void wantedChanged(bool on);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addAids();
    void followGame();
    void showHint();
    void confirm();

    Document& document_;
    MapCanvas* canvas_;
    PlayControls* controls_;
    MapPanel* panel_;
    std::vector<Chip*> aids_;
    PrimaryButton* confirmButton_ = nullptr;
    Chip* ruler_ = nullptr;
    bool confirming_ = false;
    bool wanted_ = false;
};

}  // namespace lonestar

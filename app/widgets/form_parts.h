#pragma once

#include <QSpinBox>
#include <QWidget>
#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "app/drawing/theme/theme.h"
#include "app/widgets/chip_row.h"
#include "app/widgets/picker.h"
#include "core/model/scenario.h"

class QLineEdit;
class QVBoxLayout;

// The small controls that the editors' forms share.
namespace lonestar {

class Label;

/// In characters, so that any script stays within makeSetup()'s limit in bytes.
inline constexpr int longestTypedName = 100;

/// One of the ways that a figure can begin the game.
struct StartFlag {
    bool FigureEntry::*field;
    QString name;
    QString tip;
};
const std::vector<StartFlag>& startFlags();

inline constexpr std::array listedControls{Control::Human, Control::Acc, Control::Npc};
/// "You", "Automatic (ACC)", "Bystanders (NPC)"
QString controlName(Control control);

/// A line that reports each keystroke.
QLineEdit* textLine(const QString& name, const std::function<void(const std::string&)>& typed);
/// Leaves the line alone if it says this already, but for spaces at its ends.
void showText(QLineEdit& line, const std::string& text);

/// Adds a caption with the widget below it, and returns the two as one widget.
QWidget* addCaptioned(QVBoxLayout& column, const QString& caption, QWidget* widget);

/// Hidden until showProblem() gives it a text.
Label* problemLabel();
void showProblem(Label& label, const QString& text);

/// A title at the top of the box and a small note at its bottom, each cut short where it does not fit.
void drawTitleAndNote(QPainter& painter, const QRect& box, theme::Font font, const QString& title, const QString& note);

/// Fills a square frame with the middle of the photo.
void drawPhoto(QPainter& painter, const QRectF& frame, const QPixmap& photo);

/// The starting attitudes, or the planned moves, after an item for none.
Labelled<std::optional<Attitude>> attitudeChoices(const QString& first);
Labelled<std::string> planChoices(const Scenario& scenario, const QString& first);
/// As the plan itself spells its name. Empty if there is no such plan.
std::string planSpelt(const Scenario& scenario, const std::string& plan);

}  // namespace lonestar

#pragma once

#include "app/drawing/report/report.h"
#include "app/screens/print/preview_dialog.h"

namespace lonestar {

/// The battle report, with a preview. It keeps no reference to the game.
class ReportDialog : public PreviewDialog {
    Q_OBJECT
public:
    explicit ReportDialog(const PlayerView& game, QWidget* parent = nullptr);

private:
    Report report_;
};

}  // namespace lonestar

#pragma once

#include "app/print/preview_dialog.h"
#include "app/report/report.h"

namespace lonestar {

/// The battle report, with a preview. It keeps no reference to the game.
class ReportDialog : public PreviewDialog {
    Q_OBJECT
public:
    explicit ReportDialog(const Game& game, QWidget* parent = nullptr);

private:
    Report report_;
};

}  // namespace lonestar

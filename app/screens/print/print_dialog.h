#pragma once

#include <optional>

#include "app/drawing/pages/print_job.h"
#include "app/screens/print/preview_dialog.h"

namespace lonestar {

/// Everything for the table, with a preview. `state` is that of a game in play.
class PrintDialog : public PreviewDialog {
    Q_OBJECT
public:
    PrintDialog(SetupPtr setup, std::optional<State> state, QWidget* parent = nullptr);

private:
    void addPartChoices();
    void addFillingChoices();
    void refresh();

    SetupPtr setup_;
    std::optional<State> state_;
    PrintOptions options_;
};

}  // namespace lonestar

#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// The page on which a game is put together. It has its own top bar.
class SetupPage : public QWidget {
    Q_OBJECT
public:
    explicit SetupPage(QWidget* parent = nullptr);

    /// The title of the setup whose edits were neither saved nor played; none if there is no such setup.
    static std::optional<QString> draftTitle();

    void edit(const Scenario& scenario);
    /// Starts from nothing.
    void editNew();
    /// Goes on with the setup that draftTitle() names.
    void editDraft();

Q_SIGNALS:
    /// The scenario has passed setupFor().
    void playRequested(const lonestar::Scenario& scenario);
    void closed();

private:
    Scenario scenario_;
};

}  // namespace lonestar

#pragma once

#include <QWidget>

#include "core/model/scenario.h"

class QVBoxLayout;

namespace lonestar {

class Banner;

/// Continue the last game, open another, or pick a scenario.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(const QList<QAction*>& commonActions, QWidget* parent = nullptr);

    /// Lists the recent games again. `unsaved` is the title of a game that is only in memory, if there is one.
    void refresh(const QString& unsaved);
    void showError(const QString& message);

Q_SIGNALS:
    void scenarioChosen(const lonestar::Scenario& scenario);
    void gameChosen(const QString& path);
    void unsavedGameChosen();
    void fileRequested();
    void setupRequested();
    void draftRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeWelcome();
    QWidget* makeScenarios();

    Banner* error_;
    QVBoxLayout* games_;
    QWidget* firstScenario_ = nullptr;
};

}  // namespace lonestar

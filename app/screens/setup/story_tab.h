#pragma once

#include <QWidget>
#include <vector>

#include "app/screens/setup/setup_session.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace lonestar {

/// The title, the briefing, and what the classes are called in this game.
class StoryTab : public QWidget {
    Q_OBJECT
public:
    explicit StoryTab(SetupSession& session);

    void refresh();

private:
    QLineEdit* lineFor(const QString& name, std::string Scenario::*field);
    QWidget* makeClassPanel();
    void showClasses();

    SetupSession& session_;
    QLineEdit* title_;
    QLineEdit* summary_;
    QPlainTextEdit* briefing_;
    QLineEdit* credit_;
    QCheckBox* statusChanges_;
    QFormLayout* classRows_;
    std::vector<QLineEdit*> classNames_;
    std::string rulesShown_;
};

}  // namespace lonestar

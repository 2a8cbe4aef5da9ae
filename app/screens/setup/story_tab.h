#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QWidget>
#include <vector>

#include "app/screens/setup/setup_session.h"

namespace lonestar {

/// The title, the briefing, and what the classes are called in this game.
class StoryTab : public QWidget {
    Q_OBJECT
public:
    explicit StoryTab(SetupSession& session);

    void refresh();

private:
    QLineEdit* lineFor(const QString& name, std::string Scenario::*field);
    void showClasses();

    SetupSession& session_;
    QLineEdit* title_ = lineFor(tr("Title"), &Scenario::title);
    QLineEdit* summary_ = lineFor(tr("Summary"), &Scenario::summary);
    QPlainTextEdit* briefing_ = new QPlainTextEdit;
    QLineEdit* credit_ = lineFor(tr("Credit"), &Scenario::credit);
    QCheckBox* statusChanges_ = new QCheckBox(tr("Provoked bystanders may take sides"));
    QFormLayout* classRows_ = new QFormLayout;
    std::vector<QLineEdit*> classNames_;
    std::string rulesShown_;
};

}  // namespace lonestar

#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <vector>

#include "app/widgets/reading_view.h"
#include "app/widgets/sub_page.h"
#include "app/words/wording.h"

namespace lonestar {

/// The searchable rules reference, made from the tables in force, and the help on the program itself.
class HelpPage : public SubPage {
    Q_OBJECT
public:
    explicit HelpPage(QWidget* parent = nullptr);

    /// `setup` is the game at hand, or null. An unknown topic opens the first rule.
    void open(SetupPtr setup, const QString& topic);

private:
    void loadTopics();
    void filter();
    void showTopic();
    void markMatches();

    SetupPtr setup_;
    std::vector<ReferenceTopic> topics_;
    QComboBox* ruleSet_ = new QComboBox;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
    ReadingView* text_ = new ReadingView;
    QPushButton* licences_ = new QPushButton(tr("Licences…"));
};

}  // namespace lonestar

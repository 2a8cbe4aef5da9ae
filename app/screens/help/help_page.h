#pragma once

#include <vector>

#include "app/widgets/sub_page.h"
#include "app/words/wording.h"

class QComboBox;
class QLineEdit;
class QListWidget;

namespace lonestar {

class ReadingView;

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
    QComboBox* ruleSet_;
    QLineEdit* search_;
    QListWidget* list_;
    ReadingView* text_;
};

}  // namespace lonestar

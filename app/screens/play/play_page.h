#pragma once

#include <QWidget>
#include <functional>

#include "core/model/ids.h"
#include "core/model/scenario.h"

class QSplitter;

namespace lonestar {

class AutoPlay;
class Banner;
class Document;
class FirstHints;
class LogView;
class MapView;
class OrderPanel;
class PlayBar;
class PrimaryButton;
class QuestionPanel;
class ResultPanel;
class RosterPanel;
class TrackStrip;

/// The play screen of one game. The document must have its game, and must outlive the page.
class PlayPage : public QWidget {
    Q_OBJECT
public:
    PlayPage(Document& document, const QList<QAction*>& commonActions, QWidget* parent = nullptr);

    /// Asks for another file to play on in. Whether the game is now saved.
    bool saveElsewhere();
    void showError(const QString& message);

Q_SIGNALS:
    void leaveRequested();
    void rematchRequested(const lonestar::Scenario& scenario);
    void gameRequested(const QString& path);
    void chancesRequested();
    void topicRequested(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTurnColumn();
    void connectBar();
    void refresh();
    void showQuestionOrResult();
    /// Old steps are loaded as they are needed, so damage to a save can come to light in mid-game. This shows it.
    void readingHistory(const std::function<void()>& read);
    void followPlay();
    void showSaveState();
    void arrange();
    void shareHeight();
    void goOn();
    void focusQuestion();
    QString layoutKey() const;

    Document& document_;
    PlayBar* bar_;
    RosterPanel* roster_;
    MapView* map_;
    QWidget* sheet_;
    Banner* saveProblem_;
    Banner* rescue_;
    Banner* refusal_;
    FirstHints* hints_;
    TrackStrip* track_;
    OrderPanel* order_;
    QuestionPanel* question_;
    PrimaryButton* goOn_;  ///< Stands in for the question while long orders need its room.
    AutoPlay* autoPlay_;
    ResultPanel* result_;
    QWidget* special_;
    LogView* log_;
    QSplitter* columns_;
    FigureId lastActor_ = nobody;
    FigureId crowdedFor_ = nobody;
    int lastClick_ = 0;
    QString ordersRead_;
};

}  // namespace lonestar

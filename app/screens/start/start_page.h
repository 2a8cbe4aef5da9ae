#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>

#include "app/files/shelf.h"
#include "core/model/scenario.h"

class QLineEdit;

namespace lonestar {

class Banner;
class Label;
class PrimaryButton;
class TileGrid;

/// Continue the last game, or find any game or scenario on the shelf.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(const QList<QAction*>& commonActions, QWidget* parent = nullptr);

    /// Looks at the shelf afresh, with no search or notice.
    void refresh();
    void showError(const QString& message);

Q_SIGNALS:
    void scenarioChosen(const lonestar::Scenario& scenario);
    void fileChosen(const QString& path);
    void editRequested(const lonestar::ShelfItem& item);
    void fileRequested();
    void setupRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* makeBar(const QList<QAction*>& commonActions);
    QWidget* makeGamesColumn();
    QWidget* makeScenariosColumn();
    void chooseGamesFolder();
    /// Shows the shelf again if its files have changed.
    void relist();
    void readAhead();
    void showMatches();
    void showShipped();
    void chainTabKey();
    QWidget* firstChoice() const;
    QWidget* makeTile(const ShelfItem& item);
    void addFileActions(QWidget& tile, const ShelfItem& item);
    void reveal(const QString& path);
    void rename(const ShelfItem& game);
    void trash(const ShelfItem& item);
    /// Shows the fault if it throws an InputError.
    void changeShelf(const std::function<void()>& change);

    std::vector<ShelfItem> gameItems_;
    std::vector<ShelfItem> scenarioItems_;
    std::size_t cardsRead_ = 0;
    QTimer reading_;
    QTimer watching_;
    QLineEdit* search_;
    Banner* notice_;
    QWidget* picture_ = nullptr;
    PrimaryButton* resume_;
    Label* resumed_;
    QWidget* firstSteps_ = nullptr;
    Label* nothingFound_;
    TileGrid* games_;
    TileGrid* ownScenarios_;
    TileGrid* shipped_;
};

}  // namespace lonestar

#pragma once

#include <QLineEdit>
#include <QTimer>
#include <QWidget>
#include <functional>
#include <limits>

#include "app/files/shelf.h"
#include "app/screens/start/tile_grid.h"
#include "app/widgets/banner.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "core/model/scenario.h"

namespace lonestar {

/// Continue the last game, or find any game or scenario on the shelf.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(const QList<QAction*>& commonActions, QWidget* parent = nullptr);

    /// Looks at the shelf afresh, with no search or notice.
    void refresh();
    void showError(const QString& message) { notice_->showError(message); }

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
    QLineEdit* search_ = new QLineEdit;
    Banner* notice_ = new Banner;
    QWidget* picture_ = nullptr;
    PrimaryButton* resume_ = (new PrimaryButton(tr("Continue")))->large();
    Label* resumed_ = noteLabel();
    QWidget* firstSteps_ = nullptr;
    Label* nothingFound_ = noteLabel();
    TileGrid* games_ = new TileGrid(1, 12);
    TileGrid* ownScenarios_ = new TileGrid(2, 4);
    TileGrid* shipped_ = new TileGrid(2, std::numeric_limits<int>::max());
};

}  // namespace lonestar

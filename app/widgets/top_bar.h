#pragma once

#include <QToolButton>
#include <QWidget>

class QHBoxLayout;
class QMenu;

namespace lonestar {

class Label;

/// The dark strip above every page: a title and a line of status at the left, actions at the right.
class TopBar : public QWidget {
    Q_OBJECT
public:
    explicit TopBar(const QString& title = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);

    /// Adds a button at the right that follows the action's text and state. The action's shortcut works on this page.
    /// With a `steadyWidth` it stays under the pointer however its text changes.
    QToolButton* addButton(QAction* action, int steadyWidth = 0, Qt::Alignment text = Qt::AlignHCenter);
    /// Adds a button at the right that opens the menu, named by its title.
    QToolButton* addMenu(QMenu* menu);
    /// Adds a "‹ Back" button before the title.
    QToolButton* addBackButton(QAction* action);
    void addWidget(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* row_;
    Label* title_;
    Label* subtitle_;
};

}  // namespace lonestar

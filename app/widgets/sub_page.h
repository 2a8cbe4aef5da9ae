#pragma once

#include <QWidget>

class QHBoxLayout;

namespace lonestar {

class TopBar;

/// A page that Back or Esc leaves: a top bar above a row for its contents.
class SubPage : public QWidget {
    Q_OBJECT
public:
    explicit SubPage(const QString& title, QWidget* parent = nullptr);

    TopBar& bar() const { return *bar_; }
    QHBoxLayout& body() const { return *body_; }

Q_SIGNALS:
    void closed();

private:
    TopBar* bar_;
    QHBoxLayout* body_;
};

}  // namespace lonestar

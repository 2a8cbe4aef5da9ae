#pragma once

#include <QWidget>
#include <functional>

class QHBoxLayout;
class QPushButton;

namespace lonestar {

class Label;

/// An error or a hint inside a page, in place of a dialog. It is hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    /// Each replaces the message and removes the buttons of the one before.
    void showError(const QString& text);
    void showHint(const QString& text);
    /// Offers a way out beside the current message.
    QPushButton* addButton(const QString& text, const std::function<void()>& action);

    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showMessage(const QString& text, bool error);

    Label* message_;
    QHBoxLayout* buttons_;
    bool error_ = false;
};

}  // namespace lonestar

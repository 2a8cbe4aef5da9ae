#pragma once

#include <QDialog>

namespace lonestar {

/// The notices of all that is built into the program, and of all that its package brings with it.
class LicencesDialog : public QDialog {
    Q_OBJECT
public:
    explicit LicencesDialog(QWidget* parent = nullptr);
};

}  // namespace lonestar

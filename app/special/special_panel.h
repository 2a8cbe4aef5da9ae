#pragma once

#include <QWidget>

namespace lonestar {

class Document;

/// A strip for the play screen: the facts that only the player can see, as buttons, and the rules and victory
/// conditions one click away.
class SpecialPanel : public QWidget {
    Q_OBJECT
public:
    explicit SpecialPanel(Document& /*document*/, QWidget* parent = nullptr) : QWidget(parent) {}
};

}  // namespace lonestar

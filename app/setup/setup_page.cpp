#include "app/setup/setup_page.h"

namespace lonestar {

SetupPage::SetupPage(QWidget* parent) : QWidget(parent) {}

std::optional<QString> SetupPage::draftTitle() { return {}; }

void SetupPage::edit(const Scenario& scenario) { scenario_ = scenario; }

void SetupPage::editNew() { edit({}); }

void SetupPage::editDraft() { editNew(); }

}  // namespace lonestar

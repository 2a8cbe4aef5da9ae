#pragma once

#include <QListWidget>
#include <QMenu>
#include <QVBoxLayout>
#include <QWidget>
#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "app/widgets/banner.h"
#include "app/widgets/label.h"
#include "core/model/scenario.h"

class QPushButton;
class QScrollArea;

namespace lonestar {

class EntryForm;

/// One of a scenario's lists, as an EntryEditor shows it.
struct EntryShelf {
    QString caption;
    std::string key;  ///< Of its errors: "rule".
    std::function<QStringList(const Scenario&)> titles;
    std::function<void(EntryForm&, QVBoxLayout&, int)> fill;
    /// The entry in the program's words, shown above its form. May be absent.
    std::function<QString(const Scenario&, int)> summary;

    // Absent where the list is fixed.
    std::function<void(Scenario&, int)> remove;
    std::function<void(Scenario&, int)> copy;  ///< The copy follows the entry.
    std::function<void(Scenario&, int)> moveDown;
};

/// "Rule", or else "Rule 2" and so on.
template <class Entry>
std::string unusedName(const std::vector<Entry>& entries, const std::string& stem) {
    std::string name = stem;
    const auto folded = [](const Entry& entry) { return fold(entry.name); };
    for (int number = 2; std::ranges::find(entries, fold(name), folded) != entries.end(); ++number) {
        name = stem + ' ' + std::to_string(number);
    }
    return name;
}

/// A list of entries at the left, and the form of the chosen one at the right.
class EntryEditor : public QWidget {
    Q_OBJECT
public:
    ~EntryEditor() override;

    void setScenario(const Scenario& scenario);
    /// Opens the entry that an error's path names, if it is one of these.
    void showEntryAt(const KeyPath& path);

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

protected:
    /// `emptyText` stands in place of the form while there is no entry.
    EntryEditor(std::vector<EntryShelf> shelves, QString emptyText, QWidget* parent);

    /// An item of the Add menu. `add` appends one entry to the shelf, and anything else that it needs elsewhere.
    void offer(const QString& text, int shelf, const std::function<void(Scenario&)>& add);
    QMenu& addMenu() { return *addMenu_; }

private:
    QWidget* makeListPanel();
    void restructure(const QString& label, const std::function<void()>& change);
    void showList();
    void showForm(const QString& focus = {});
    void showVerdict();
    void announce(const QString& label);
    int entryCount() const;

    Scenario scenario_;
    std::vector<EntryShelf> shelves_;
    QString emptyText_;
    int shelf_ = 0;
    int index_ = 0;
    KeyPath faultPath_;
    QString fault_;

    QListWidget* list_ = new QListWidget;
    QMenu* addMenu_ = new QMenu(this);
    std::vector<QPushButton*> entryButtons_;  ///< Up, down, copy, remove.
    Label* summary_ = (new Label({}, theme::Font::Subheading))->wrapped();
    Banner* banner_ = new Banner;
    QVBoxLayout* formColumn_ = new QVBoxLayout;
    QScrollArea* formArea_ = nullptr;
    std::unique_ptr<EntryForm> form_;
};

/// Gives a shelf what it needs to edit one of the scenario's vectors.
template <class Entry>
EntryShelf shelfOver(std::vector<Entry> Scenario::*list, EntryShelf shelf) {
    shelf.remove = [list](Scenario& scenario, int index) { (scenario.*list).erase((scenario.*list).begin() + index); };
    shelf.moveDown = [list](Scenario& scenario, int at) { std::swap((scenario.*list)[at], (scenario.*list)[at + 1]); };
    shelf.copy = [list](Scenario& scenario, int index) {
        std::vector<Entry>& entries = scenario.*list;
        Entry copy = entries[index];
        if constexpr (requires { copy.name; }) copy.name = unusedName(entries, copy.name);
        entries.insert(entries.begin() + index + 1, copy);
    };
    return shelf;
}

}  // namespace lonestar

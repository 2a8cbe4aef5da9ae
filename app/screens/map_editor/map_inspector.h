#pragma once

#include <QWidget>
#include <functional>

#include "app/screens/map_editor/edit_controls.h"
#include "app/widgets/labelled.h"

class QFormLayout;

namespace lonestar {

/// The form beside the editor's table: for what is selected or, with nothing selected, for the table itself.
class MapInspector : public QWidget {
    Q_OBJECT
public:
    explicit MapInspector(MapDraft& draft, QWidget* parent = nullptr);

    double inchesPerSquare() const { return inchesPerSquare_; }

Q_SIGNALS:
    void toolWanted(const lonestar::MapTool& tool);
    void pictureWanted();
    void importWanted();

private:
    template <class Value>
    using Setter = std::function<void(Scenario&, Value)>;
    using Button = std::pair<QString, std::function<void()>>;

    void rebuild();
    void showTable();
    void showPicture();
    void showEdgesAndRoutes();
    void showPiece(int index);
    void showFigure(MapPart part);
    void showPlace(int index);
    void showPlan(int index);

    /// The field that made the change keeps the focus.
    void change(const QString& field, const std::function<void(Scenario&)>& change);
    /// Typing often ends with a click on another field, so this keeps the page.
    void changeTyped(const QString& field, const std::function<void(Scenario&)>& typed);
    void addHeading(const QString& text);
    void addField(const QString& label, QWidget* field);
    void addText(const QString& label, const std::string& text, const Setter<const std::string&>& set);
    void addInches(const QString& label, double inches, double least, double most, const Setter<double>& set);
    void addFlag(const QString& label, bool on, const Setter<bool>& set);
    void addList(const QString& label, const QStringList& items, int current, const Setter<int>& set);
    template <class Value, class Set>
    void addChoice(const QString& label, const Labelled<Value>& items, const Value& current, Set set) {
        addList(label, items.labels(), items.indexOf(current),
                [=](Scenario& scenario, int index) { set(scenario, items[index].first); });
    }
    /// The first choice stands for no edge.
    void addEdge(const QString& label, const QString& noEdge, std::optional<Edge> edge,
                 const Setter<std::optional<Edge>>& set);
    void addButtons(const std::vector<Button>& buttons);
    /// A distance that the form remembers, and that is no part of the scenario.
    void addSetting(const QString& label, double& inches);
    /// If a door or window is selected.
    void addSwapButton();
    Button deleteButton(const QString& text);

    MapDraft& draft_;
    QWidget* page_ = nullptr;
    QFormLayout* form_ = nullptr;
    bool typed_ = false;
    double inchesPerSquare_ = 1;
    double knownInches_ = 12;
};

}  // namespace lonestar

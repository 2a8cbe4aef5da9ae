#pragma once

// Ours: the steps before the first round, while State::settingOut keeps the other sides from the player.

#include <boost/describe.hpp>
#include <string_view>

#include "core/model/setup.h"
#include "core/table/names.h"
#include "core/table/question.h"

namespace lonestar {

class Table;

// "deploy" is answered by "put" (a target and a point) or "done". "come-on" is a pause, to set out the others.
LONESTAR_NAMES(asks, comeOn, deploy)
LONESTAR_NAMES(verbs, put)

/// Beside the miniatures: where to put a figure that was kept from him, or a loose horse for nobody.
struct CameOn {
    static constexpr std::string_view kind = "came-on";
    FigureId figure = nobody;
    Point at;
};
BOOST_DESCRIBE_STRUCT(CameOn, (), (figure, at))

/// Whether a game of this setup opens with these steps.
bool opensWithSettingOut(const Setup& setup);

/// The player puts one figure somewhere, or is done and the others come on. A simulation takes the default places.
void playDeploymentStep(Table& table);

/// A figure that is put outside its zone.
Fault faultInDeployment(const Setup& setup, const Question& question, const Answer& answer);

}  // namespace lonestar

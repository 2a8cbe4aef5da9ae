#include <boost/core/type_name.hpp>
#include <boost/mp11.hpp>

#include "core/game/command.h"
#include "core/model/input_error.h"
#include "core/model/json_codec.h"

namespace lonestar {

BOOST_DESCRIBE_STRUCT(Resolve, (), (answer))
BOOST_DESCRIBE_STRUCT(Amend, (), (judgement, answer, covered, cover))
BOOST_DESCRIBE_STRUCT(SketchFigure, (), (figure, at))
BOOST_DESCRIBE_STRUCT(SketchBuilding, (), (from, to))
BOOST_DESCRIBE_STRUCT(Undo, (), ())
BOOST_DESCRIBE_STRUCT(Redo, (), ())
BOOST_DESCRIBE_STRUCT(Interrupt, (), ())
BOOST_DESCRIBE_STRUCT(SetField, (), (figure, field, value, index))
BOOST_DESCRIBE_STRUCT(Revive, (), (figure))
BOOST_DESCRIBE_STRUCT(PutFigure, (), (figure, at))
BOOST_DESCRIBE_STRUCT(SeeMarker, (), (number))
BOOST_DESCRIBE_STRUCT(PutMarker, (), (number, at))
BOOST_DESCRIBE_STRUCT(PutHorse, (), (horse, at))
BOOST_DESCRIBE_STRUCT(Reorder, (), (figure, before))
BOOST_DESCRIBE_STRUCT(ActNext, (), (figure))
BOOST_DESCRIBE_STRUCT(AddFigure, (), (side, figure))
BOOST_DESCRIBE_STRUCT(SayFact, (), (fact, figures, on))
BOOST_DESCRIBE_STRUCT(SetDice, (), (dice))
BOOST_DESCRIBE_STRUCT(SetMap, (), (on, figures, horses))
BOOST_DESCRIBE_STRUCT(SetSwitch, (), (id, on))
BOOST_DESCRIBE_STRUCT(EndGame, (), (outcome))

namespace {

template <class T>
std::string commandKey() {
    const std::string type = boost::core::type_name<T>();
    return separateWords(type.substr(type.rfind(':') + 1), '-');
}

}  // namespace

std::string writeCommand(const Command& command) {
    const auto keyed = []<class T>(const T& held) { return codec::Json{{commandKey<T>(), codec::encode(held)}}; };
    return std::visit(keyed, command).dump(-1, ' ', false, codec::Json::error_handler_t::replace);
}

Command readCommand(std::string_view json) {
    std::optional<Command> command;
    const codec::Json record = codec::Json::parse(json, nullptr, false);
    try {
        boost::mp11::mp_for_each<Command>([&]<class T>(const T& /*kind*/) {
            const auto found = record.find(commandKey<T>());
            if (found != record.end() && record.size() == 1) command = codec::decode<T>(*found);
        });
    } catch (const std::exception&) {
        command.reset();
    }
    if (!command) throw InputError({"not-a-command", "That is not a command."});
    return *command;
}

}  // namespace lonestar

#include "core/rules/lone_star/tables.h"

namespace lonestar::lone_star {
namespace {

constexpr int noSuccess = 7;

Order readOrder(RuleData& data, const std::string& path, const std::vector<Motion>& motions) {
    return {readOneOf(data, path + ".move", motions),
            data.find(path + ".pace") != nullptr ? data.keyword<Pace>(path + ".pace") : Pace::Full,
            data.keyword<Fire>(path + ".fire"), data.keyword<Reload>(path + ".reload")};
}

ClassRules readClass(RuleData& data, const AccTable& acc, const std::string& id) {
    const std::string path = "class." + id + ".";
    ClassRules rules{.accRow = acc.row(id),
                     .answersMenace = data.flag(path + "answers_menace"),
                     .sparesBystanders = data.flag(path + "spares_bystanders"),
                     .firesOnTheMove = data.flag(path + "fires_on_the_move"),
                     .breaksOff = data.flag(path + "breaks_off")};
    for (std::size_t die = 0; die < rules.attitudes.size(); ++die)
        rules.attitudes[die] = data.keyword<Attitude>("attitude." + id + "." + std::to_string(die + 1));
    const std::vector motions{Motion::Stand, Motion::Advance, Motion::Cover, Motion::Back, Motion::Panic};
    for (int attitude = 0; attitude < attitudeCount; ++attitude) {
        const std::string cell = "npc." + id + "." + keywordsOf<Attitude>()[attitude];
        rules.npc[attitude] = {readOrder(data, cell + ".sound", motions), readOrder(data, cell + ".wounded", motions)};
    }
    return rules;
}

}  // namespace

AccTable::AccTable(RuleData& data, double scale)
    : classIds(data.children("acc")),
      cells(classIds.size()),
      shootRatherThanCover(data.integer("roll.shoot_rather_than_cover", 1, noSuccess)) {
    double limit = 400;
    for (int index = 0; index < bandCount; ++index) {
        const std::string name = keywordsOf<Band>()[index];
        const std::string path = "band." + name;
        BandRule& rule = bands[index];
        if (index < static_cast<int>(Band::Contact)) limit = data.number(path + ".from", 0, limit);
        rule.from = index < static_cast<int>(Band::Near) ? limit * scale : limit;
        rule.neutral = data.integer(path + ".neutral", 1, noSuccess);
        rule.aggressive = data.integer(path + ".aggressive", rule.neutral, noSuccess);
        for (std::size_t row = 0; row < classIds.size(); ++row) {
            const std::string cell = "acc." + classIds[row] + "." + name + ".";
            for (int attitude = 0; attitude < attitudeCount; ++attitude)
                cells[row][index][attitude] = data.integer(cell + keywordsOf<Attitude>()[attitude], 0, 9);
        }
    }
    for (std::size_t number = 0; number < notes.size(); ++number) {
        notes[number] = readOrder(data, "note." + std::to_string(number),
                                  {Motion::Stand, Motion::Advance, Motion::Cover, Motion::Flee});
    }
}

std::vector<double> AccTable::limits() const {
    constexpr int near = static_cast<int>(Band::Near);
    std::vector<double> limits{bands[near].from};
    for (int index = near - 1; index >= 0; --index) limits.push_back(bands[index].from - 0.01);
    return limits;
}

int AccTable::row(std::string_view classId) const { return requireKeyword("class", classId, classIds); }

Tables::Tables(const Setup& setup, RuleData& data)
    : acc(data),
      woundedFlight(data.keyword<Pace>("panic.wounded_pace")),
      attitudeChange(data.integer("roll.attitude_change", 1, noSuccess)),
      menaced(data.integer("roll.menaced", 1, noSuccess)),
      attacked(data.integer("roll.attacked", 1, noSuccess)),
      breakStalemate(data.flag("switch.stalemate.on")) {
    for (const CatalogueItem& each : setup.catalogue.classes) classes.push_back(readClass(data, acc, each.id));
    for (FigureId id = 0; id < std::ssize(setup.figures); ++id)
        careful.push_back(setup.hasTrait(id, "spares-bystanders"));
    for (std::size_t die = 0; die < wander.size(); ++die) {
        const std::string path = "wander." + std::to_string(die + 1);
        wander[die] = {data.integer(path + ".first", -180, 180), data.integer(path + ".halfway", -180, 180)};
    }
}

}  // namespace lonestar::lone_star

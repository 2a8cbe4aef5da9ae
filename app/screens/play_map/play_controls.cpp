#include "app/screens/play_map/play_controls.h"

#include <QMenu>
#include <algorithm>

#include "app/drawing/map/play_overlays.h"
#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/words/fog_words.h"
#include "app/words/narrator.h"
#include "core/rules/common/placement.h"
#include "core/table/events.h"

// What the pointer does in play. The drawing is in play_controls_paint.cpp.
namespace lonestar {

PlayControls::PlayControls(Document& document, QObject* parent) : QObject(parent), document_(document) {}

QStringList PlayControls::Intent::lines() const {
    QStringList all{move.words, move.exposure, odds};
    all.removeAll({});
    return all;
}

MapChoices PlayControls::choices() const { return {document_.view(), chosen_}; }

void PlayControls::startOver(const std::optional<Option>& chosen) {
    chosen_ = chosen;
    marked_.clear();
    reach_.reset();
    intent_ = {};
}

void PlayControls::reload(bool drafting) {
    drafting_ = drafting;
    if (!drafting) drafted_.clear();
    startOver(std::nullopt);
    if (held_ != Held::Ruler) held_ = Held::Nothing;
    const PlayerView& game = document_.view();
    State state = game.state();
    if (drafting) {
        settlePositions(game.setup(), state);
        for (const auto& [figure, at] : drafted_) {
            if (figure < state.count()) placeFigure(state, game.terrain(), figure, at);
        }
    }
    traced_ = eventsToTrace(game);
    struck_.clear();
    for (const Event& event : game.latestEvents()) {
        if (const auto shot = event.as<ShotFired>(); shot && shot->hit) struck_.push_back(shot->target);
    }
    showPositions(state);
}

void PlayControls::showPositions(const State& state) {
    shown_ = state;
    tokens_ = tokensOf(document_.view().setup(), shown_);
    Q_EMIT changed();
}

void PlayControls::setAids(const Aids& aids) {
    aids_ = aids;
    if (!aids.ruler) ruler_.reset();
    Q_EMIT changed();
}

void PlayControls::choose(const Option& option) {
    startOver(option);
    Q_EMIT changed();
}

QString PlayControls::hint() const {
    if (aids_.ruler) return tr("Drag across the table to measure.");
    if (shown_.settingOut) return tr("Drag your figures within the blue zone, and then press Enter.");
    const MapChoices now = choices();
    if (const Option* option = now.onGround())
        return tr("%1: click a spot, or use the arrow keys and Space.").arg(now.label(*option));
    if (std::ranges::any_of(tokens_, [&](const Token& token) { return now.picks(token.id); })) {
        return tr("Click a ringed figure to act with it. Right-click for more.");
    }
    const bool attacks = std::ranges::any_of(tokens_, [&](const Token& token) { return now.onFigure(token.id); });
    if (now.move() == nullptr && attacks) return tr("Click a marked enemy to attack. Right-click for more.");
    if (now.figure() == nobody || !now.playing(now.figure())) return tr("Drag any figure to correct where it stands.");
    const QString name = labelOf(document_.view().setup(), now.figure());
    if (now.move() == nullptr)
        return withLocalKeys(tr("Choose what %1 does. Ctrl+drag corrects the position.")).arg(name);
    return attacks ? tr("Drag %1, or click a marked enemy. Right-click for more.").arg(name)
                   : tr("Drag %1 to move.").arg(name);
}

const Token* PlayControls::tokenUnder(const Pointer& pointer) const {
    return tokenAt(tokens_, pointer.at, pointer.keyboard ? std::min(pointer.reach, 0.5) : pointer.reach);
}

int PlayControls::horseUnder(const Pointer& pointer) const {
    const auto found = std::ranges::find_if(
        shown_.horses, [&](Point horse) { return distance(horse, pointer.at) <= 1.8 * pointer.reach; });
    return found == shown_.horses.end() ? none : static_cast<int>(found - shown_.horses.begin());
}

/// A stray click of the mouse moves nobody, but the keyboard's cross was brought there on purpose.
const Option* PlayControls::groundOption(const Pointer& pointer) const {
    const MapChoices now = choices();
    if (now.onGround() != nullptr) return now.onGround();
    const Token* token = tokenUnder(pointer);
    return pointer.keyboard && (token == nullptr || !token->figure.active()) ? now.move() : nullptr;
}

bool PlayControls::grab(const Pointer& pointer) {
    const Token* token = tokenUnder(pointer);
    intent_ = {};
    if (aids_.ruler) {
        const Point from = token != nullptr ? token->figure.at : pointer.at;
        ruler_ = {from, from};
        held_ = Held::Ruler;
    } else if (token != nullptr) {
        const bool moves =
            (choices().playing(token->id) || choices().picks(token->id)) && !(pointer.modifiers & Qt::ControlModifier);
        if (moves && (choices().move() == nullptr || token->id != choices().figure())) return false;
        heldIndex_ = token->id;
        grip_ = token->figure.at - pointer.at;
        held_ = moves ? Held::Move : Held::Figure;
    } else if (heldIndex_ = horseUnder(pointer); heldIndex_ != none) {
        grip_ = shown_.horses[heldIndex_] - pointer.at;
        held_ = Held::Horse;
    }
    if (held_ != Held::Nothing) drag(pointer);
    return held_ != Held::Nothing;
}

void PlayControls::drag(const Pointer& pointer) {
    pointerAt_ = clampedToTable(pointer.at + grip_, document_.view().setup().tableSize);
    if (const auto put = held_ == Held::Figure ? document_.view().deploying(heldIndex_, pointerAt_) : std::nullopt)
        pointerAt_ = *put->point;
    if (held_ == Held::Ruler && ruler_) {
        const Token* token = tokenUnder(pointer);
        ruler_->second = token != nullptr ? token->figure.at : pointer.at;
    } else if (held_ == Held::Move) {
        intent_ = {.move = choices().preview(*choices().move(), pointerAt_), .acts = true};
    }
}

void PlayControls::putDown() {
    const bool horse = held_ == Held::Horse;
    if (!drafting_) {
        const PlayerView& game = document_.view();
        if (horse) {
            document_.apply(PutHorse{game.horseInGame(heldIndex_), pointerAt_});
        } else if (const std::optional<Answer> put = game.deploying(heldIndex_, pointerAt_)) {
            document_.apply(*put);
        } else {
            document_.apply(PutFigure{heldIndex_, pointerAt_});
        }
        return;
    }
    if (horse) {
        shown_.horses.at(heldIndex_) = pointerAt_;
    } else {
        placeFigure(shown_, document_.view().terrain(), heldIndex_, pointerAt_);
        drafted_[heldIndex_] = shown_[heldIndex_].at;
    }
    showPositions(shown_);
}

void PlayControls::drop(const Pointer& pointer) {
    drag(pointer);
    if (held_ == Held::Move) {
        // A figure that is put back where it stood has not moved.
        const double least = pointer.keyboard ? 0.1 : pointer.reach / 3;
        if (distance(intent_.move.path.back(), shown_[heldIndex_].at) > least) {
            document_.apply(Resolve{choices().answerAt(*choices().move(), pointerAt_)});
        }
    } else if (held_ == Held::Figure || held_ == Held::Horse) {
        putDown();
    }
    held_ = Held::Nothing;
    intent_ = {};
}

bool PlayControls::cancel() {
    const bool busy = held_ != Held::Nothing || chosen_ || !marked_.empty() || ruler_;
    held_ = Held::Nothing;
    startOver(std::nullopt);
    ruler_.reset();
    Q_EMIT changed();
    return busy;
}

int PlayControls::amountFor(const Option& option, FigureId figure) const {
    return choices().picks(figure) ? std::min(std::max(amount_, option.least), option.most) : option.most;
}

void PlayControls::attack(const Option& option, FigureId target, bool addMore) {
    FigureList targets;
    std::ranges::copy_if(marked_, std::back_inserter(targets), [&](FigureId other) {
        return other != target && std::ranges::count(option.targets, other) > 0;
    });
    targets.resize(std::min<std::size_t>(targets.size(), option.mostTargets - 1));
    targets.push_back(target);
    if (addMore && std::ssize(targets) < option.mostTargets) {
        marked_ = targets;
    } else {
        document_.apply(Resolve{choices().answerOn(option, targets, amountFor(option, target))});
    }
}

void PlayControls::click(const Pointer& pointer) {
    const Token* token = tokenUnder(pointer);
    const Option* attacks = token != nullptr && !aids_.ruler ? choices().onFigure(token->id) : nullptr;
    const Option* onGround = aids_.ruler ? nullptr : groundOption(pointer);
    if (attacks != nullptr) {
        attack(*attacks, token->id, pointer.modifiers & Qt::ShiftModifier);
    } else if (onGround != nullptr) {
        document_.apply(Resolve{choices().answerAt(*onGround, pointer.at)});
    } else if (token != nullptr) {
        document_.select(token->id);
    }
}

Qt::CursorShape PlayControls::hover(const std::optional<Pointer>& pointer) {
    if (held_ != Held::Nothing) return Qt::ArrowCursor;
    const Intent before = std::exchange(intent_, {});
    if (aids_.ruler) return Qt::CrossCursor;
    if (!pointer) return Qt::ArrowCursor;
    pointerAt_ = pointer->at;
    const MapChoices now = choices();
    const Token* token = tokenUnder(*pointer);
    if (const Option* option = groundOption(*pointer)) {
        intent_ = {.move = now.preview(*option, pointer->at), .acts = true};
    } else if (token != nullptr && now.picks(token->id)) {
        const Option& pick = *now.onFigure(token->id);
        intent_ = {.move = {{token->figure.at}, true, now.label(pick, amountFor(pick, token->id))},
                   .target = token->id,
                   .acts = true};
    } else if (token != nullptr && token->figure.active() && !drafting_) {
        const Option* attacks = now.onFigure(token->id);
        const FigureId from = now.move() != nullptr || attacks != nullptr ? now.figure() : viewer();
        if (from != token->id && shown_[from].active()) {
            intent_ = {.move = {{shown_[from].at, token->figure.at}, true, now.lineOfFire(from, token->id)},
                       .target = token->id,
                       .acts = attacks != nullptr};
            if (attacks != nullptr) {
                intent_.move.words.prepend(now.label(*attacks) + " · ");
                intent_.odds = before.target == token->id ? before.odds : now.odds(*attacks, token->id);
            }
        }
    }
    if (intent_.acts) return Qt::CrossCursor;
    return token != nullptr || horseUnder(*pointer) != none ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void PlayControls::fillMenu(QMenu& menu, const Pointer& pointer) {
    const MapChoices now = choices();
    const auto offer = [&](const QString& text, const Answer& given) {
        menu.addAction(withoutMnemonic(text), this, [this, given] { document_.apply(Resolve{given}); });
    };
    // The game may play on by itself while the menu is open.
    connect(&document_, &Document::changed, &menu, &QMenu::close);
    if (const Token* token = tokenUnder(pointer)) {
        for (const Option* option : now.allOnFigure(token->id)) {
            for (int amount = option->most; amount >= (option->most > 0 ? std::max(1, option->least) : 0); --amount) {
                offer(now.label(*option, amount), now.answerOn(*option, {token->id}, amount));
            }
        }
        menu.addAction(withoutMnemonic(tr("Show the sheet of %1").arg(token->name)), this,
                       [this, id = token->id] { document_.select(id); });
    }
    for (const Option* option : now.allOnGround()) {
        const QString words = now.preview(*option, pointer.at).words;
        offer(option->pace > 0 ? now.label(*option) + " · " + words : words, now.answerAt(*option, pointer.at));
    }
}

Path PlayControls::stops() const {
    const FigureId first = choices().figure() != nobody ? choices().figure() : document_.selected();
    Path spots = shown_.horses;
    for (const Token& token : tokens_) {
        if (token.figure.active()) spots.push_back(token.figure.at);
    }
    for (const Ghost& ghost : ghostsIn(shown_)) spots.push_back(ghost.at);
    std::ranges::sort(spots, {}, [&](Point spot) { return distance(spot, shown_[first].at); });
    return spots;
}

QString PlayControls::describe(const Pointer& pointer) const {
    const Token* token = tokenUnder(pointer);
    // The mouse shows its intent on the map itself.
    if (!pointer.keyboard && !intent_.move.words.isEmpty()) return {};
    QStringList words;
    if (token != nullptr) {
        const Setup& setup = document_.view().setup();
        words << token->name << QString::fromStdString(setup.sides[token->figure.side].name)
              << rosterLineFor(setup, shown_, token->id).state;
    } else if (horseUnder(pointer) != none) {
        words << tr("A horse without a rider");
    } else if (pointer.keyboard) {
        words << tr("%1 east, %2 south")
                     .arg(playersUnits().distance(pointer.at.x), playersUnits().distance(pointer.at.y));
    }
    for (const Ghost& ghost : ghostsIn(shown_)) {
        if (token == nullptr && distance(ghost.at, pointer.at) <= pointer.reach)
            words << ghostSentence(ghost, document_.view().setup(), playersUnits());
    }
    words << intent_.lines();
    words.removeAll({});
    return words.join(" · ");
}

}  // namespace lonestar

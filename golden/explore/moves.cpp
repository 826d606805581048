#include "dailies/golden/explore/internal/moves.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::golden {
namespace {

using app::Tappable;

constexpr size_t kMostDragged = 4, kMostDropTargets = 6, kMostUnnamedSights = 24;

template <class Item>
std::span<const Item> firstOf(const std::vector<Item>& items, size_t most) {
    return std::span(items).first(std::min(items.size(), most));
}

std::vector<Move> pressesOf(Move::Kind kind, std::string_view keys, std::string_view more = "") {
    std::vector<Move> presses;
    for (const std::string_view key : words(keys))
        presses.push_back({kind, {fmt::format(R"("key": "{}"{})", key, more)}});
    return presses;
}

Move tapAt(int x, int y, std::string_view more = "") {
    return {Move::Kind::Pixel, {fmt::format(R"("tap": [{}, {}]{})", x, y, more)}};
}

Move dragBetween(Move::Kind kind, const Sight& from, int x, int y, const Survey& survey) {
    return {kind,
            {fmt::format(R"("drag": [[{}, {}], [{}, {}]])", from.x, from.y, std::max(std::min(x, survey.width - 1), 0),
                         std::max(std::min(y, survey.height - 1), 0))}};
}

class MoveList {
public:
    explicit MoveList(const Survey& survey) : _survey(survey) {}

    void addTap(const Tappable& thing) {
        Move move{Move::Kind::Control, {R"("tap": )" + thing.place}, thing.type + thing.place};
        std::erase_if(move.family, [](char c) { return c >= '0' && c <= '9'; });
        if (thing.place.starts_with('{'))
            move.title = thing.text.empty() ? thing.texture.substr(0, thing.texture.rfind('.')) : thing.text;
        if (thing.place.starts_with('"') && thing.place.find(thing.type) == std::string::npos) move.title = thing.place;
        add(move);
        if (thing.type != "TextField" && thing.type != "EditBox") return;
        move.entries.emplace_back(R"("text": "Ada")");
        add(move);
    }

    void addKeys() {
        addAll(pressesOf(Move::Kind::MainKey, "ENTER SPACE"));
        // Games move their heroes for as long as these are held.
        addAll(
            pressesOf(Move::Kind::MainKey, "LEFT_ARROW RIGHT_ARROW UP_ARROW DOWN_ARROW W A S D", R"(, "frames": 20)"));
        addAll(pressesOf(Move::Kind::OtherKey,
                         "ESCAPE B C E F G H I J K L M N O P Q R T U V X Y Z 0 1 2 3 4 5 6 7 8 9 "
                         "KP_ENTER TAB BACKSPACE SHIFT CTRL MENU F1"));
    }

    void addNamedSights() {
        for (const Sight& sight : _survey.sights)
            if (!sight.place.empty()) add({Move::Kind::Sight, {R"("tap": )" + sight.place}});
    }

    void addPixels() {
        for (const int row : {3, 1, 5})
            for (const int column : {3, 1, 5}) add(tapAt(_survey.width * column / 6, _survey.height * row / 6));
        add(tapAt(_survey.width / 2, _survey.height / 2, R"(, "frames": 90)"));
        size_t count = 0;
        for (const Sight& sight : _survey.sights)
            if (sight.place.empty() && ++count <= kMostUnnamedSights) add(tapAt(sight.x, sight.y));
    }

    void addSwipesFrom(const Sight& start) {
        const int across = _survey.width * 2 / 5, down = _survey.height * 2 / 5;
        for (const auto& [dx, dy] : {std::pair(-across, 0), {across, 0}, {0, -down}, {0, down}})
            add(dragBetween(Move::Kind::Swipe, start, start.x + dx, start.y + dy, _survey));
    }

    void addDropsFrom(const Sight& start) {
        for (const Sight& target : firstOf(_survey.sights, kMostDropTargets))
            if (target.x != start.x || target.y != start.y)
                add(dragBetween(Move::Kind::Drag, start, target.x, target.y, _survey));
    }

    std::vector<Move> take() && { return std::move(_moves); }

private:
    void add(const Move& move) {
        if (_entries.insert(move.entries).second) _moves.push_back(move);
    }

    void addAll(const std::vector<Move>& moves) {
        for (const Move& move : moves) add(move);
    }

    const Survey& _survey;
    std::vector<Move> _moves;
    std::set<std::vector<std::string>> _entries;
};

bool slides(const Tappable& thing) {
    return thing.type.ends_with("View") ? thing.type != "ImageView" : thing.type.ends_with("Slider");
}

}  // namespace

std::vector<Move> movesOn(const app::ScreenContents& screen, const Survey& survey) {
    MoveList moves(survey);
    std::vector<Sight> handles;
    bool mayHearAnywhere = false;
    for (const Tappable& thing : screen.tappables) {
        const bool isOwnListener = thing.kind != Tappable::Kind::Control;
        // The game's own listeners hear the whole screen, even where their nodes cannot be seen.
        mayHearAnywhere |= isOwnListener && !thing.obstacle.starts_with("is disabled");
        if (!thing.obstacle.empty()) continue;
        moves.addTap(thing);
        if (isOwnListener || slides(thing)) handles.push_back({{}, thing.x, thing.y});
    }
    if (mayHearAnywhere) moves.addNamedSights();
    if (screen.hearsKeys) moves.addKeys();
    if (mayHearAnywhere) moves.addPixels();
    for (const Sight& handle : firstOf(handles, kMostDragged)) moves.addSwipesFrom(handle);
    if (mayHearAnywhere) {
        moves.addSwipesFrom({{}, survey.width / 2, survey.height / 2});
        for (const Sight& handle : firstOf(handles, kMostDragged)) moves.addDropsFrom(handle);
        for (const Sight& sight : firstOf(survey.sights, kMostDragged)) moves.addDropsFrom(sight);
    }
    return std::move(moves).take();
}

std::vector<Move> cursorKeys() { return pressesOf(Move::Kind::MainKey, "DOWN_ARROW RIGHT_ARROW S D"); }

std::vector<Move> choosingKeys() { return pressesOf(Move::Kind::MainKey, "ENTER SPACE KP_ENTER Z J"); }

Move randomGesture(Move::Kind kind, const Survey& survey, Dice& dice) {
    const auto anywhere = [&] {
        if (!survey.sights.empty() && dice.below(2) == 0) return survey.sights[dice.below(survey.sights.size())];
        return Sight{{}, dice.below(std::max(survey.width, 1)), dice.below(std::max(survey.height, 1))};
    };
    const Sight start = anywhere();
    if (kind == Move::Kind::Pixel) return tapAt(start.x, start.y);
    Sight end = anywhere();
    if (dice.below(2) == 0) {
        // As far as the next tile of a board.
        end = start;
        (dice.below(2) == 0 ? end.x : end.y) +=
            (dice.below(2) == 0 ? -1 : 1) * std::min(survey.width, survey.height) / 8;
    }
    return dragBetween(Move::Kind::Drag, start, end.x, end.y, survey);
}

}  // namespace dailies::golden

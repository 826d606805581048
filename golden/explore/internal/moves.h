// What is worth trying on a screen.
#pragma once

#include <random>
#include <string_view>
#include <vector>

#include "dailies/app/screen_reader.h"
#include "dailies/golden/explore/internal/route.h"
#include "dailies/golden/explore/shared/survey.h"

namespace dailies::golden {

/// Those that make the best scripts come first: taps on controls and other named things, then keys, then taps on
/// pixels, and last swipes and drags.
std::vector<Move> movesOn(const app::ScreenContents& screen, const Survey& survey);

/// The keys that move the cursor of a menu, and those that choose its item.
std::vector<Move> cursorKeys();
std::vector<Move> choosingKeys();

/// Seeded choices. The standard's distributions differ between libraries.
class Dice {
public:
    explicit Dice(uint32_t seed) : _engine(seed) {}

    /// From 0 to `count` - 1.
    int below(size_t count) { return static_cast<int>(_engine() % count); }

private:
    std::mt19937 _engine;
};

/// A tap or a drag, as `kind` says, at a random pixel or on a random thing.
Move randomGesture(Move::Kind kind, const Survey& survey, Dice& dice);

}  // namespace dailies::golden

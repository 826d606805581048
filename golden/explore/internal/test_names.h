// Names for the tests that an exploration writes, of lower-case letters and hyphens.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/explore/internal/route.h"
#include "dailies/golden/explore/shared/survey.h"

namespace dailies::golden {

/// "shop-buy", for a tap on "Buy" in the shop.
std::string nameAfterMove(const std::string& screen, const Move& move);

/// After what has arrived on the screen, or else after the screen before it and the move that was made there.
std::string nameOfScreen(std::vector<Landmark> arrivals, const std::string& before, const Move& move);

}  // namespace dailies::golden

// Why a frame may not become a golden.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/problems.h"

namespace dailies::golden {

/// For `Result::objection`: says that the frame lacks these, and how a scene's settings declare that as known.
/// Empty if there are none.
std::string objectionTo(const std::vector<Problem>& notices);

/// The same, with another remedy.
std::string objectionTo(const std::vector<Problem>& notices, const std::string& remedy);

}  // namespace dailies::golden

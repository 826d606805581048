#include "dailies/scene/time/action.h"

#include <fmt/core.h>

namespace cocos2d {

std::string Action::description() const { return fmt::format("<Action | Tag = {}", _tag); }

}  // namespace cocos2d

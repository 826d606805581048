// What a script can see of an OGRE or OpenGL ES program: the nodes of its trace, by their paths.
#pragma once

#include <functional>
#include <memory>

#include "dailies/app/screen_reader.h"
#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// `traceLastFrame` gives a trace without nodes if there is nothing to look at.
std::unique_ptr<app::ScreenReader> programScreen(std::function<Trace()> traceLastFrame);

}  // namespace dailies::golden

// How far a finger may wander before a scroll view takes it for a drag.
#pragma once

namespace dailies::widgets {

/// 7/160 of an inch, at 96 pixels to the inch.
inline constexpr float kDragSlackInPixels = 96 * 7.0f / 160;

}  // namespace dailies::widgets

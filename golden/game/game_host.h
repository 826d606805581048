// The side of a run that lives in a cocos2d-x game's process. dailies::game calls it; games do not.
#pragma once

namespace dailies::golden {

/// Joins the engine to the sandbox, which must have started. If a GameProcess started this program, also moves it into
/// that run's folder and has `Application::run` serve the run's requests. `resources` is the game's folder, or null.
void attachGame(const char* resources);

/// Has `write` called when the run ends or crashes, to save the counts of a --coverage build. It may be null.
void setCoverageWriter(void (*write)());

}  // namespace dailies::golden

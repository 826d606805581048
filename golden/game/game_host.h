// The side of a run that lives in the game's process. dailies::game calls it; games do not.
#pragma once

namespace dailies::golden {

/// Seeds the random sources and fixes the time zone. If a GameProcess started this program, also moves it into that
/// run's folder and has `Application::run` serve the run's requests. `resources` is the game's folder, or null.
void attachGame(const char* resources);

}  // namespace dailies::golden

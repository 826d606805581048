// What a game's program holds of dailies itself.
#include "dailies/golden/game/game_host.h"
#include "dailies/golden/game/sandbox/shared/sandbox.h"

extern "C" {

/// Defined by dailies_add_game.
[[gnu::weak]] const char* dailiesGameResources();

// A --coverage build has one of these, from GCC and from Clang. Only code in the same program can call them.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
[[gnu::weak]] void __gcov_exit();
[[gnu::weak]] void __gcov_dump();
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

/// Runs before the game's own static initialisers, which may already use the engine.
[[gnu::constructor(101)]] void dailiesAttachGame() {
    dailies::sandbox::start();
    dailies::golden::setCoverageWriter(__gcov_dump ? __gcov_dump : __gcov_exit);
    dailies::golden::attachGame(dailiesGameResources ? dailiesGameResources() : nullptr);
}

}  // extern "C"

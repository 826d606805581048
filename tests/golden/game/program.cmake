dailies_add_game(probe_game SOURCES golden/game/games/probe/probe.cpp RESOURCES golden/game/games/probe/Resources)
dailies_add_game(awkward_game SOURCES golden/game/games/awkward/AppDelegate.cpp)
add_dependencies(${program} probe_game awkward_game)

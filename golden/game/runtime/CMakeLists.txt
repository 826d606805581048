# dailies::game: what a whole game links. The linker sends the game's calls for the time and for entropy to
# runtime.cpp. Shared libraries, dailies among them, keep the real functions.
add_library(dailies_game STATIC runtime.cpp)
add_library(dailies::game ALIAS dailies_game)
dailies_configure_target(dailies_game)
set_target_properties(dailies_game PROPERTIES EXPORT_NAME game)
# Games use the engine's copy of tinyxml2, and threads, without linking them.
target_link_libraries(dailies_game PUBLIC dailies INTERFACE -ltinyxml2 -pthread)

file(READ runtime.cpp source)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime.cpp)
string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${source}")
list(TRANSFORM wrapped REPLACE "^__wrap_" "--wrap=")
list(JOIN wrapped "," wrapped)
target_link_options(dailies_game INTERFACE LINKER:--undefined=dailiesAttachGame,${wrapped})

install(TARGETS dailies_game EXPORT dailies)

include(${PROJECT_SOURCE_DIR}/cmake/package/game.cmake)

set(source ${CMAKE_CURRENT_SOURCE_DIR}/golden/lines/game/game.cpp)
dailies_add_game(edited_game SOURCES ${source})
target_compile_definitions(edited_game PRIVATE COCOS2D_DEBUG=1)
# Its faults are the point, so it is neither linted nor sanitized.
target_compile_options(edited_game PRIVATE -fno-sanitize=all)
set_target_properties(edited_game PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(${program} dailies_cli edited_game)
target_compile_definitions(${program} PRIVATE DAILIES_PROGRAM="$<TARGET_FILE:dailies_cli>" DAILIES_GAME_SOURCE="${source}")

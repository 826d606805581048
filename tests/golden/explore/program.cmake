dailies_add_game(explored_game SOURCES golden/explore/game)
add_dependencies(${program} dailies_cli explored_game starcatcher)
target_compile_definitions(${program} PRIVATE DAILIES_PROGRAM="$<TARGET_FILE:dailies_cli>"
                                              DAILIES_EXAMPLE_GAME="${PROJECT_SOURCE_DIR}/examples/game")
target_link_libraries(${program} PRIVATE nlohmann_json::nlohmann_json)

add_dependencies(${program} dailies_cli probe_game)
target_compile_definitions(${program} PRIVATE DAILIES_PROGRAM="$<TARGET_FILE:dailies_cli>")

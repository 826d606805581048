# Assimp runs in this program, which libdailies starts from beside itself for each STL, PLY, COLLADA or FBX file.
add_executable(dailies_importer ${PROJECT_SOURCE_DIR}/lib/math/functions.cpp)
dailies_configure_target(dailies_importer)
dailies_mark_cold(dailies_importer)
dailies_add_sources(dailies_importer ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(dailies_importer PRIVATE $<TARGET_PROPERTY:dailies_formats,INCLUDE_DIRECTORIES>)
target_link_libraries(dailies_importer PRIVATE PkgConfig::assimp fmt::fmt nlohmann_json::nlohmann_json)
# A sanitizer's shadow memory would not fit under the program's own limit.
target_compile_options(dailies_importer PRIVATE -fno-sanitize=all)
target_link_options(dailies_importer PRIVATE -fno-sanitize=all LINKER:--disable-new-dtags)
set_target_properties(dailies_importer PROPERTIES OUTPUT_NAME dailies-importer INSTALL_RPATH $ORIGIN
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS dailies_importer DESTINATION ${CMAKE_INSTALL_LIBDIR})
add_dependencies(dailies dailies_importer)

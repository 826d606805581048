dailies_add_layer(golden nlohmann_json::nlohmann_json pugixml::pugixml TBB::tbb PkgConfig::xxhash)

# A test skips drawing only if its golden was drawn by this very code; see picture/shared/draws_hash.h.
set(raster ${PROJECT_SOURCE_DIR}/raster)
set(hash_sources ${PROJECT_SOURCE_DIR}/cmake/hash_sources.cmake)
set(sources_hash ${CMAKE_CURRENT_BINARY_DIR}/sources_hash.cpp)
file(GLOB_RECURSE drawing_sources CONFIGURE_DEPENDS ${raster}/*.h ${raster}/*.cpp picture/*.h picture/*.cpp)
add_custom_command(OUTPUT ${sources_hash} DEPENDS ${drawing_sources} ${hash_sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${drawing_sources}" -DOUTPUT=${sources_hash} -P ${hash_sources})
target_sources(dailies_golden PRIVATE ${sources_hash})

add_subdirectory(report/page)
add_subdirectory(lines/dwarf)
add_subdirectory(gtest)
include(${PROJECT_SOURCE_DIR}/cmake/package/add_scene_tests.cmake)
add_subdirectory(game/keeper)
add_subdirectory(game/sandbox)
add_subdirectory(game/runtime)

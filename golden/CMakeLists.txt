dailies_add_layer(golden nlohmann_json::nlohmann_json pugixml::pugixml TBB::tbb PkgConfig::xxhash)
add_subdirectory(report/page)
add_subdirectory(gtest)
include(${PROJECT_SOURCE_DIR}/cmake/package/add_scene_tests.cmake)

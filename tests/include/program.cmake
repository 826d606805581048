# The public headers must keep compiling as the C++17 that games are built with.
set_target_properties(${program} PROPERTIES CXX_STANDARD 17)
target_link_libraries(${program} PRIVATE dailies::gtest -ltinyxml2)

# That goes for every installed header, whether or not cocos2d.h reaches it.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/raster/*.h ${PROJECT_SOURCE_DIR}/lib/*.h ${PROJECT_SOURCE_DIR}/golden/*.h)
list(FILTER headers EXCLUDE REGEX "/(internal|shared)/|^lib/include/")
list(TRANSFORM headers REPLACE "^(lib/)?(.+)$" "#include \"dailies/\\2\"")
list(JOIN headers "\n" includes)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "@includes@\n" @ONLY)
target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)

# ldd lists indirect dependencies too.
add_test(NAME Linking.NeedsNoOpenGlOrX11 COMMAND ldd $<TARGET_FILE:dailies_cli>)
set_tests_properties(Linking.NeedsNoOpenGlOrX11 PROPERTIES
  PASS_REGULAR_EXPRESSION libdailies FAIL_REGULAR_EXPRESSION "lib(E?GL|OpenGL|OSMesa|X11|xcb)")
add_test(NAME Linking.AGameWithoutBox2dDoesNotLoadIt COMMAND ldd $<TARGET_FILE:starcatcher>)
set_tests_properties(Linking.AGameWithoutBox2dDoesNotLoadIt PROPERTIES
  PASS_REGULAR_EXPRESSION libdailies FAIL_REGULAR_EXPRESSION libbox2d)

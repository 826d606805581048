# The reader of debug information, which libdailies loads from beside itself when a failure needs source lines.
add_library(dailies_dwarf MODULE debug_info.cpp)
dailies_configure_target(dailies_dwarf)
target_link_libraries(dailies_dwarf PRIVATE PkgConfig::dw)
set_target_properties(dailies_dwarf PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS dailies_dwarf LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

add_dependencies(dailies dailies_dwarf)

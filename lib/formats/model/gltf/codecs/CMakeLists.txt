# The decoders of compressed meshes, which libdailies loads from beside itself when it meets its first one.
add_library(dailies_mesh_codecs MODULE draco.cpp meshopt.cpp)
dailies_configure_target(dailies_mesh_codecs)
target_include_directories(dailies_mesh_codecs PRIVATE $<TARGET_PROPERTY:dailies_formats,INCLUDE_DIRECTORIES>)
target_link_libraries(dailies_mesh_codecs PRIVATE external::draco external::meshoptimizer)
set_target_properties(dailies_mesh_codecs PROPERTIES INSTALL_RPATH $ORIGIN
  OUTPUT_NAME dailies_mesh_codecs-${PROJECT_VERSION} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS dailies_mesh_codecs LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

add_dependencies(dailies dailies_mesh_codecs)
target_compile_definitions(dailies_formats PRIVATE DAILIES_MESH_CODECS="$<TARGET_FILE_NAME:dailies_mesh_codecs>")

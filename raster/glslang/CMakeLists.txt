# The GLSL front end, which libdailies loads from beside itself when it meets its first shader.
add_library(dailies_glsl MODULE front_end.cpp)
dailies_configure_target(dailies_glsl)
target_include_directories(dailies_glsl PRIVATE $<TARGET_PROPERTY:dailies_raster,INCLUDE_DIRECTORIES>)
target_link_libraries(dailies_glsl PRIVATE
  glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits Threads::Threads)
# A program may have a glslang of its own, and Mesa does.
target_link_options(dailies_glsl PRIVATE LINKER:--exclude-libs,ALL,--gc-sections)
set_target_properties(dailies_glsl PROPERTIES
  OUTPUT_NAME dailies_glsl-${PROJECT_VERSION} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS dailies_glsl LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

add_dependencies(dailies dailies_glsl)
target_compile_definitions(dailies_raster PRIVATE DAILIES_GLSL_LIBRARY="$<TARGET_FILE_NAME:dailies_glsl>")
# glslang is built without the type information that this check of the undefined-behaviour sanitizer needs.
target_compile_options(dailies_glsl PRIVATE -fno-sanitize=vptr)

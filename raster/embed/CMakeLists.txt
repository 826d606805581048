# Compiles dailies' own GLSL while it is built. It lies beside the GLSL front end, which it loads as libdailies does.
add_executable(dailies_embed_program embed_program.cpp)
dailies_configure_target(dailies_embed_program)
target_include_directories(dailies_embed_program PRIVATE $<TARGET_PROPERTY:dailies_raster,INCLUDE_DIRECTORIES>)
target_link_libraries(dailies_embed_program PRIVATE dailies_platform dailies_raster fmt::fmt ${highway_LINK_LIBRARIES})
set_target_properties(dailies_embed_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(dailies_embed_program dailies_glsl)

# Gives `target` the function `const raster::Program& namespace::name()`, linked from the VERTEX and FRAGMENT files.
function(dailies_embed_program target namespace name)
  cmake_parse_arguments(PARSE_ARGV 3 files "" "" "VERTEX;FRAGMENT")
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS dailies_embed_program ${files_VERTEX} ${files_FRAGMENT}
    COMMAND dailies_embed_program ${output} ${namespace} ${name} ${files_VERTEX} -- ${files_FRAGMENT}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  target_sources(${target} PRIVATE ${output})
endfunction()

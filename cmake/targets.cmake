# How the project's own targets are declared.

option(DAILIES_UNITY "Compile each folder as one translation unit, which is several times quicker" ON)

# Gives `target` the project's warnings and code generation.
function(dailies_configure_target target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers
    -ffp-contract=off -fno-math-errno -fno-semantic-interposition -fvisibility-inlines-hidden
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
    # GCC 12 reports the first two inside its own std::string, and the third for every folder-wide unit.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overread -Wno-subobject-linkage -Wno-psabi>)
  # Eigen's vector paths sum in another order on each instruction set.
  target_compile_definitions(${target} PRIVATE EIGEN_DONT_VECTORIZE)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${DAILIES_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# For code that runs once, where full optimisation would only slow the build.
function(dailies_mark_cold target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Adds the .cpp files of `folder` to `target`, and those of subfolders that have no CMakeLists.txt.
function(dailies_add_sources target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
  # A folder's shared and private sources are few, so they make one unit.
  string(REGEX REPLACE "/shared$" /internal group ${group})
  string(MAKE_C_IDENTIFIER ${group} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  file(GLOB entries CONFIGURE_DEPENDS ${folder}/*)
  foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${entry} AND NOT EXISTS ${entry}/CMakeLists.txt)
      dailies_add_sources(${target} ${entry})
    endif()
  endforeach()
endfunction()

# Makes the current folder the next layer of the library, linked to the libraries that follow `name`.
#
# Its headers are included as "dailies/<name>/...". Only the layers declared so far are on its
# include path, so a dependency in the wrong direction does not compile.
function(dailies_add_layer name)
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${root}/dailies)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/dailies/${name} SYMBOLIC)
  set_property(GLOBAL APPEND PROPERTY DAILIES_LAYER_ROOTS ${root})
  get_property(roots GLOBAL PROPERTY DAILIES_LAYER_ROOTS)
  target_include_directories(dailies PUBLIC $<BUILD_INTERFACE:${root}>)
  install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dailies/${name}
          FILES_MATCHING PATTERN "*.h" PATTERN internal EXCLUDE PATTERN shared EXCLUDE PATTERN glslang EXCLUDE)

  file(GLOB_RECURSE any CONFIGURE_DEPENDS *.cpp)
  if(NOT any)
    return()
  endif()
  add_library(dailies_${name} OBJECT)
  dailies_configure_target(dailies_${name})
  dailies_add_sources(dailies_${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(dailies_${name} PRIVATE ${roots})
  target_link_libraries(dailies_${name} PRIVATE fmt::fmt ${ARGN})
  target_sources(dailies PRIVATE $<TARGET_OBJECTS:dailies_${name}>)
  target_link_libraries(dailies PRIVATE fmt::fmt ${ARGN})
endfunction()

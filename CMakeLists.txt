cmake_minimum_required(VERSION 3.25)
project(dailies VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Headless software rasterizer and scene-graph test harness")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_library(dailies SHARED)
add_library(dailies::dailies ALIAS dailies)
set_target_properties(dailies PROPERTIES VERSION ${PROJECT_VERSION}
                                         SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(dailies PUBLIC cxx_std_17)
# A fused multiply-add rounds differently, so code that inlines our headers must not get one either.
target_compile_options(dailies PUBLIC -ffp-contract=off)
# Binding our own calls at link time spares the loader a symbol search for each virtual function.
target_link_options(dailies PRIVATE LINKER:-Bsymbolic-functions LINKER:--as-needed)
target_link_options(dailies PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/symbols.map)

add_subdirectory(platform)
add_subdirectory(raster)
add_subdirectory(lib)
add_subdirectory(golden)
add_subdirectory(cli)
add_subdirectory(egl)
add_subdirectory(ogre)
include(cmake/install.cmake)

if(PROJECT_IS_TOP_LEVEL)
  # clang-tidy cannot read the header that GCC would precompile for a game.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
  add_subdirectory(examples/game)
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  if(TARGET dailies_ogre)
    add_subdirectory(examples/ogre)
  endif()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

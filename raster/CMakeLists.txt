# Highway includes a kernel's file once for each instruction set, which a folder-wide unit would break.
set(DAILIES_UNITY OFF)
# Unoptimised vector code is a hundred times slower, too slow even to debug a scene with, and -O3 only
# makes it longer. Fixed-point arithmetic wraps in a scalar as it does in a vector.
add_compile_options(-O2 -fwrapv)
# Highway 1.0's lookup tables are local constants, which GCC would otherwise copy to the stack at each use.
add_compile_options(-fmerge-all-constants)
# Highway's library times the clock for milliseconds as it loads, so only its headers are used.
include_directories(SYSTEM ${highway_INCLUDE_DIRS})
dailies_add_layer(raster PkgConfig::xxhash)
target_link_libraries(dailies_raster PRIVATE SPIRV-Headers::SPIRV-Headers)
# Their loops are simple enough for the compiler to vectorise, which GCC 12 does only at this level.
set_source_files_properties(internal/alpha_map.cpp internal/texture_storage.cpp PROPERTIES COMPILE_OPTIONS -O3)
add_subdirectory(glslang)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  add_subdirectory(internal/machine/x86)
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  # Highway's NEON functions inline only into code with this extension. None of its instructions is used.
  set_source_files_properties(internal/kernels.cpp PROPERTIES COMPILE_OPTIONS -march=armv8-a+crypto)
endif()
# Under a sanitizer its assertions call into the library. In any other build the linker drops it as not needed.
target_link_libraries(dailies PRIVATE ${highway_LINK_LIBRARIES})
add_subdirectory(embed)

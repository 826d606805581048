dailies_add_layer(formats
  external::lodepng PkgConfig::deflate PkgConfig::webp
  pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::xxhash TBB::tbb)
add_subdirectory(model/gltf/codecs)
add_subdirectory(model/importer)

# Makes a module without code that depends on the libraries after `name`. Loading it loads them (see internal/deferred.h),
# and packaging tools find them through it.
function(dailies_defer_libraries name)
  set(module dailies_${name})
  file(CONFIGURE OUTPUT ${module}.cpp CONTENT "")
  add_library(${module} MODULE ${CMAKE_CURRENT_BINARY_DIR}/${module}.cpp)
  target_link_libraries(${module} PRIVATE ${ARGN})
  target_link_options(${module} PRIVATE LINKER:--no-as-needed)
  set_target_properties(${module} PROPERTIES
    OUTPUT_NAME ${module}-${PROJECT_VERSION} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS ${module} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

  add_dependencies(dailies ${module})
  target_link_libraries(dailies_formats PRIVATE ${ARGN})  # For their headers.
endfunction()

set_source_files_properties(deferred.cpp PROPERTIES
  COMPILE_DEFINITIONS DAILIES_MODULE_ENDING="-${PROJECT_VERSION}${CMAKE_SHARED_MODULE_SUFFIX}")
dailies_defer_libraries(codecs JPEG::JPEG TIFF::TIFF external::stb PkgConfig::zstd)
dailies_defer_libraries(fonts Freetype::Freetype)

find_path(DAILIES_LIBERATION_FOLDER LiberationSans-Regular.ttf REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/liberation liberation
  DOC "The folder of the Liberation fonts, which stand in for system fonts")
# They decide pixels, so each install has its own copy, beside the library.
file(CREATE_LINK ${DAILIES_LIBERATION_FOLDER} ${PROJECT_BINARY_DIR}/dailies-fonts SYMBOLIC)
install(DIRECTORY ${DAILIES_LIBERATION_FOLDER}/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/dailies-fonts
        FILES_MATCHING REGEX "Liberation(Sans|Serif|Mono)-[A-Za-z]+\\.ttf$")

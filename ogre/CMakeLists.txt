# The render system for the real OGRE. It lies in a folder of its own beside libdailies, which never links OGRE.
option(DAILIES_OGRE "Build the render system for OGRE, if OGRE 1.12 is installed" ON)
if(DAILIES_OGRE)
  pkg_check_modules(DAILIES_OGRE_MAIN QUIET IMPORTED_TARGET GLOBAL OGRE=1.12.10)
endif()
if(NOT DAILIES_OGRE OR NOT DAILIES_OGRE_MAIN_FOUND)
  return()
endif()

add_library(dailies_ogre MODULE)
dailies_configure_target(dailies_ogre)
dailies_add_sources(dailies_ogre ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dailies_ogre PRIVATE dailies fmt::fmt PkgConfig::DAILIES_OGRE_MAIN ${CMAKE_DL_LIBS})
# OGRE unloads its plug-ins when the rasterizer's threads are still there.
target_link_options(dailies_ogre PRIVATE LINKER:-z,nodelete)
set_target_properties(dailies_ogre PROPERTIES PREFIX "" OUTPUT_NAME RenderSystem_dailies CXX_VISIBILITY_PRESET hidden
                                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dailies-ogre
                                              INSTALL_RPATH $ORIGIN/..)
# To a name in plugins.cfg that lacks ".so", OGRE adds that and its own version.
set(versioned_name ${PROJECT_BINARY_DIR}/dailies-ogre/RenderSystem_dailies.so.${DAILIES_OGRE_MAIN_VERSION})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/dailies-ogre)
file(CREATE_LINK RenderSystem_dailies.so ${versioned_name} SYMBOLIC)
install(FILES ${versioned_name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/dailies-ogre)
add_subdirectory(hooks)
add_dependencies(dailies_cli dailies_ogre dailies_ogre_hooks)
install(TARGETS dailies_ogre dailies_ogre_hooks LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/dailies-ogre)

# Configures `template` as `output`, including every public header of the folders that follow.
function(configure_umbrella template output)
  set(HEADERS)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib ../${folder}/*.h)
    list(APPEND HEADERS ${headers})
  endforeach()
  list(FILTER HEADERS EXCLUDE REGEX "/(internal|shared)/")
  # Games never name what records their frames, and it is slow to compile.
  list(FILTER HEADERS EXCLUDE REGEX "^render/(canvas|command_queue|conversions|draw_command|frame|recorder|state_cache)\\.h")
  list(TRANSFORM HEADERS REPLACE "(.+)" "#include \"dailies/\\1\"")
  list(JOIN HEADERS "\n" HEADERS)
  configure_file(${template} engine/${output} @ONLY)
endfunction()

configure_umbrella(cocos2d.h.in cocos2d.h base math formats/engine render shaders scene actions nodes physics app/compat)
configure_umbrella(CocosGUI.h.in ui/CocosGUI.h ui)
configure_umbrella(cocos-ext.h.in extensions/cocos-ext.h extension)
configure_umbrella(CocoStudio.h.in cocostudio/CocoStudio.h studio app/studio)
configure_file(dailies_absent.h engine/ COPYONLY)
include(box2d.cmake)
include(engine_paths.cmake)
include(other_roots.cmake)

# Games use these libraries of the engine's without linking them. Only a program that calls one loads it.
target_link_libraries(dailies INTERFACE
  $<BUILD_INTERFACE:-Wl,--push-state,--as-needed,-lbox2d,-lchipmunk,-lxxhash,--pop-state>)

set(installed ${CMAKE_INSTALL_INCLUDEDIR}/dailies/engine)
target_include_directories(dailies PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/engine> $<INSTALL_INTERFACE:${installed}>)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/engine/ DESTINATION ${installed})

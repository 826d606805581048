# cocos2d.h includes every header of these folders that is not under an `internal` folder.
set(engine_headers)
foreach(layer base math render scene actions nodes physics)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib ../${layer}/*.h)
  list(APPEND engine_headers ${headers})
endforeach()
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib ../formats/engine/*.h)
list(APPEND engine_headers ${headers})
list(FILTER engine_headers EXCLUDE REGEX "/internal/")
list(TRANSFORM engine_headers REPLACE "(.+)" "#include \"dailies/\\1\"")
list(JOIN engine_headers "\n" ENGINE_HEADERS)
configure_file(cocos2d.h.in engine/cocos2d.h @ONLY)

set(installed ${CMAKE_INSTALL_INCLUDEDIR}/dailies/engine)
target_include_directories(dailies PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/engine> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${installed}>)
install(DIRECTORY ./ ${CMAKE_CURRENT_BINARY_DIR}/engine/ DESTINATION ${installed} FILES_MATCHING PATTERN "*.h")

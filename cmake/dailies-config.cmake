include(${CMAKE_CURRENT_LIST_DIR}/dailies-targets.cmake)

file(GLOB _dailies_modules ${CMAKE_CURRENT_LIST_DIR}/package/*.cmake)
foreach(_dailies_module IN LISTS _dailies_modules)
  include(${_dailies_module})
endforeach()

# Only dailies::gtest needs GoogleTest. Looking for it last leaves a project free to bring its own, or none.
macro(_dailies_find_gtest)
  if(NOT TARGET GTest::gmock)
    find_package(GTest QUIET CONFIG)
  endif()
endmacro()
cmake_language(DEFER CALL _dailies_find_gtest)

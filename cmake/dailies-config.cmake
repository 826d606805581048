include(${CMAKE_CURRENT_LIST_DIR}/dailies-targets.cmake)

file(GLOB _dailies_modules ${CMAKE_CURRENT_LIST_DIR}/package/*.cmake)
foreach(_dailies_module IN LISTS _dailies_modules)
  include(${_dailies_module})
endforeach()

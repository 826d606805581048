# Builds a game so that its failures lead to its code.

function(_dailies_add_debugging target)
  get_target_property(folder ${target} SOURCE_DIR)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_property(chosen DIRECTORY "${folder}" PROPERTY COMPILE_DEFINITIONS)
  foreach(property COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS)
    get_property(values TARGET ${target} PROPERTY ${property})
    list(APPEND chosen ${values})
  endforeach()
  string(JOIN " " chosen "" ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${chosen})

  # As in the engine's own projects, a Debug build has CCASSERT and CCLOG.
  if(NOT chosen MATCHES COCOS2D_DEBUG)
    target_compile_definitions(${target} PRIVATE $<$<CONFIG:Debug>:COCOS2D_DEBUG=1>)
  endif()
  # Line tables are all that findings and stacks need, and cost a build little.
  if(NOT chosen MATCHES "[ :]-g([0-3 >]|gdb|dwarf|line|$)")
    target_compile_options(${target} BEFORE PRIVATE $<$<NOT:$<CONFIG:Debug,RelWithDebInfo>>:-g1>)
  endif()
  # A setter that is called last in a function would otherwise be jumped to, and leave no trace of its line.
  target_compile_options(${target} BEFORE PRIVATE -fno-optimize-sibling-calls)
endfunction()

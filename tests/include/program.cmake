# The public headers must keep compiling as the C++17 that games are built with.
set_target_properties(${program} PROPERTIES CXX_STANDARD 17)
target_link_libraries(${program} PRIVATE -ltinyxml2)

target_link_libraries(${program} PRIVATE dailies::gtest)

target_link_libraries(${program} PRIVATE external::draco external::meshoptimizer)

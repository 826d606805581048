include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dailies)
target_include_directories(dailies INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
install(TARGETS dailies EXPORT dailies)
install(EXPORT dailies NAMESPACE dailies:: FILE dailies-targets.cmake DESTINATION ${package_folder})

write_basic_package_version_file(dailies-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/dailies-config.cmake ${PROJECT_BINARY_DIR}/dailies-config-version.cmake
        DESTINATION ${package_folder})
# The functions that the package gives its users.
install(DIRECTORY cmake/package/ DESTINATION ${package_folder}/package OPTIONAL)

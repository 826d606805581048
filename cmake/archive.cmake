# Usage: cmake -D BUILD=<folder> -D LIBDIR=<folder in the prefix> -D NAME=<archive without its ending> -P archive.cmake
#
# Packs an install together with every library that it loads, so that its pixels do not depend on the system it runs on.
cmake_minimum_required(VERSION 3.25)

set(staging ${BUILD}/archive)
set(prefix ${staging}/dailies)
file(REMOVE_RECURSE ${staging})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} --strip OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# The C and C++ runtimes must be those of the program that loads dailies, and every system has them.
file(GLOB own ${prefix}/${LIBDIR}/libdailies*.so)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${prefix}/bin/dailies ${prefix}/${LIBDIR}/dailies-importer
     LIBRARIES ${own} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|dailies.*)\\.so")

set(fonts ${BUILD}/dailies-fonts/LiberationSans-Regular.ttf)
foreach(file IN LISTS libraries fonts)
  file(REAL_PATH ${file} original)
  cmake_path(GET file FILENAME name)
  if(file IN_LIST libraries)
    file(COPY_FILE ${original} ${prefix}/${LIBDIR}/${name})
  endif()

  # Each goes with its licence. The pattern leaves out the start of the path, where /lib and /usr/lib are one folder.
  string(REGEX REPLACE "^/usr" "*" pattern ${original})
  execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package ${owner})
  file(COPY_FILE /usr/share/doc/${package}/copyright ${prefix}/share/doc/dailies/copyright.${package})
endforeach()

execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${BUILD}/${NAME}.tar.gz dailies
                WORKING_DIRECTORY ${staging} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${staging})
message(STATUS "Wrote ${BUILD}/${NAME}.tar.gz")

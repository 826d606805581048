cmake_minimum_required(VERSION 3.21)
project(starcatcher CXX)

if(NOT TARGET dailies::game)
  find_package(dailies REQUIRED)
endif()

file(GLOB sources Classes/*.cpp)
dailies_add_game(starcatcher SOURCES ${sources} RESOURCES Resources)

cmake_minimum_required(VERSION 3.24)
project(consumer CXX)
if(NOT WAY STREQUAL "find_package")
    find_package(nlohmann_json REQUIRED)
endif()
include(../use-tictactoe.cmake)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE tictactoe::json)

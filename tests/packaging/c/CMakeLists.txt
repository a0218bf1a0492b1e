# A consumer that knows nothing of C++.
cmake_minimum_required(VERSION 3.24)
project(consumer C)
set(CMAKE_DISABLE_FIND_PACKAGE_nlohmann_json ON)
include(../use-tictactoe.cmake)

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE tictactoe::c)

add_executable(through-the-cpp-target main.c)
target_link_libraries(through-the-cpp-target PRIVATE tictactoe::tictactoe)

# A project that takes the steps in TOP, then those in SUBFOLDER, and then those in LAST.
cmake_minimum_required(VERSION 3.24)
project(consumer CXX)
include(CheckCXXSourceCompiles)
include(FetchContent)

set(steps ${TOP})
include(steps.cmake)
add_subdirectory(subfolder)
set(steps ${LAST})
include(steps.cmake)

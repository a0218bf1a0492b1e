# A parent that fetches the library and exports a target that links it. CMake checks the export.
cmake_minimum_required(VERSION 3.24)
project(exporter CXX)
include(FetchContent)
set(TICTACTOE_INSTALL ON)
FetchContent_Declare(tictactoe SOURCE_DIR ${SOURCE})
FetchContent_MakeAvailable(tictactoe)

add_library(exporter INTERFACE)
target_link_libraries(exporter INTERFACE tictactoe::tictactoe tictactoe::c tictactoe::json)
install(TARGETS exporter EXPORT exporter-targets)
install(EXPORT exporter-targets DESTINATION lib/cmake/exporter)

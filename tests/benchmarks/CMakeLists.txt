if(NOT TICTACTOE_BUILD_EXAMPLES)
    message(FATAL_ERROR "The benchmarks time ttt-file-runner: turn TICTACTOE_BUILD_EXAMPLES on")
endif()

set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
tictactoe_use(benchmark google/benchmark v1.8.3)

add_executable(ttt-benchmarks batches.cpp games.cpp mnk.cpp runner.cpp walks.cpp)
target_link_libraries(ttt-benchmarks PRIVATE tictactoe::tictactoe benchmark::benchmark_main)
target_compile_definitions(ttt-benchmarks PRIVATE
    RUNNER="$<TARGET_FILE:ttt-file-runner>"
    FORCED_WINS="${PROJECT_SOURCE_DIR}/tests/mnk/forced_wins.txt"
)
add_dependencies(ttt-benchmarks ttt-file-runner)

include(${PROJECT_SOURCE_DIR}/examples/dependencies.cmake)
tictactoe_use_json()

target_compile_options(tictactoe PRIVATE -fsanitize=fuzzer-no-link)

foreach(name capi json mnk text transcript)
    add_executable(fuzz-${name} ${name}.cpp)
    target_include_directories(fuzz-${name} PRIVATE ..)
    target_link_libraries(fuzz-${name} PRIVATE tictactoe::json)
    target_compile_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz-${name}
        COMMAND fuzz-${name} -seed=1 -runs=30000 -max_total_time=30
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
    )
endforeach()

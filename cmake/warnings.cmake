# Warnings for the project's own code. CMAKE_COMPILE_WARNING_AS_ERROR=ON makes them errors.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
        $<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast>
    )
endif()

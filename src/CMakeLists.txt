add_library(tictactoe
    text/grid.cpp
    text/printable.cpp
    rules/classic.cpp
    rules/game.cpp
    rules/notation.cpp
    rules/status.cpp
    solver/computer.cpp
    solver/policy.cpp
    solver/queries.cpp
    solver/table.cpp
    solver/tactics.cpp
    batch/batch.cpp
    batch/playouts.cpp
    transcript/decoder.cpp
    transcript/explain.cpp
    transcript/file_kind.cpp
    transcript/grammar.cpp
    transcript/line_reader.cpp
    transcript/reader.cpp
    transcript/web_page.cpp
    mnk/game.cpp
    mnk/notation.cpp
    mnk/playouts.cpp
    mnk/search/board.cpp
    mnk/search/bounds.cpp
    mnk/search/evaluation.cpp
    mnk/search/exact_search.cpp
    mnk/search/heuristic_search.cpp
    mnk/search/opponent.cpp
    mnk/search/outlook.cpp
    mnk/search/solver.cpp
    mnk/search/threat_search.cpp
)
add_library(tictactoe::tictactoe ALIAS tictactoe)

target_include_directories(tictactoe
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE .
)
# A parent project in C or Fortran knows no C++ compiler, and must not be asked for a C++ standard.
target_compile_features(tictactoe
    PRIVATE cxx_std_20
    INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>
)
set_target_properties(tictactoe PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    DEFINE_SYMBOL TTT_BUILDING_SHARED
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
)

# Lets one exported function inline another.
target_compile_options(tictactoe PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Solving the game takes more compile-time steps than any compiler allows by default. So may the
# headers' tables under MSVC, whose limit has been as low as 100,000.
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    target_compile_options(tictactoe PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/constexpr:steps200000000>)
elseif(MSVC)
    target_compile_options(tictactoe PRIVATE /clang:-fconstexpr-steps=200000000)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    target_compile_options(tictactoe PRIVATE -fconstexpr-steps=200000000)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tictactoe PRIVATE -fconstexpr-ops-limit=400000000)
endif()

# In a unity build, this slow file still compiles beside the others.
set_property(SOURCE solver/table.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

# The kernel passes AVX2 vectors only among its own functions, so their ABI does not matter.
if(NOT MSVC)
    set_property(SOURCE batch/playouts.cpp PROPERTY COMPILE_OPTIONS -Wno-psabi)
endif()

# A static library needs the C++ runtime, which no other language's linker adds.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_DUPLICATES runtime)
set(tictactoe_cxx_runtime ${runtime} PARENT_SCOPE)
if(NOT BUILD_SHARED_LIBS)
    list(TRANSFORM runtime REPLACE ".+" "$<$<NOT:$<LINK_LANGUAGE:CXX>>:\\0>")
    target_link_libraries(tictactoe INTERFACE ${runtime})
endif()

# The same library for those who use only the C API, and so need no particular C++ standard.
add_library(tictactoe_c INTERFACE)
add_library(tictactoe::c ALIAS tictactoe_c)
set_target_properties(tictactoe_c PROPERTIES EXPORT_NAME c)
target_link_libraries(tictactoe_c INTERFACE $<LINK_ONLY:tictactoe>)
target_include_directories(tictactoe_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(NOT BUILD_SHARED_LIBS)
    target_compile_definitions(tictactoe PRIVATE TTT_BUILDING_STATIC)
elseif(WIN32)
    # .NET, JNA and the Python package all look for tictactoe.dll, which MinGW would prefix.
    set_target_properties(tictactoe PROPERTIES PREFIX "")
    # Each target gets its own definition. With $<TARGET_PROPERTY:...>, CMake 3.24 would look for
    # the first target in the user's folder, where it may not be visible.
    target_compile_definitions(tictactoe INTERFACE TTT_USING_DLL)
    target_compile_definitions(tictactoe_c INTERFACE TTT_USING_DLL)
endif()

# The user's project provides nlohmann/json. $<1:...> makes the export keep its name as text, and not
# look for the copy that our own programs may have downloaded.
add_library(tictactoe_json INTERFACE)
add_library(tictactoe::json ALIAS tictactoe_json)
set_target_properties(tictactoe_json PROPERTIES EXPORT_NAME json)
target_link_libraries(tictactoe_json INTERFACE tictactoe $<1:nlohmann_json::nlohmann_json>)

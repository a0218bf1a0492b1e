# find_package(tictactoe) gives tictactoe::tictactoe, which needs no other package, and also
# tictactoe::json where nlohmann/json is found. `COMPONENTS json` makes its absence an error.
include("${CMAKE_CURRENT_LIST_DIR}/tictactoe-targets.cmake")

if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.9 QUIET)
endif()
if(TARGET nlohmann_json::nlohmann_json)
    # Made here, not exported: the nlohmann/json that built the programs may have been a download.
    if(NOT TARGET tictactoe::json)
        add_library(tictactoe::json INTERFACE IMPORTED)
        target_link_libraries(tictactoe::json
            INTERFACE tictactoe::tictactoe nlohmann_json::nlohmann_json
        )
    endif()
    set(tictactoe_json_FOUND TRUE)
endif()

foreach(_tictactoe_component IN LISTS tictactoe_FIND_COMPONENTS)
    if(tictactoe_FIND_REQUIRED_${_tictactoe_component} AND NOT tictactoe_${_tictactoe_component}_FOUND)
        set(tictactoe_FOUND FALSE)
        set(tictactoe_NOT_FOUND_MESSAGE
            "No component '${_tictactoe_component}'. The only one is 'json', which needs nlohmann/json.")
    endif()
endforeach()

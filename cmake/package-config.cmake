# find_package(tictactoe) gives tictactoe::tictactoe, which needs no other package, and also
# tictactoe::json where nlohmann/json is found. `COMPONENTS json` makes its absence an error.
include("${CMAKE_CURRENT_LIST_DIR}/tictactoe-targets.cmake")

# If the user's build type is not installed, CMake links the first in this list. So Debug goes last.
get_target_property(_tictactoe_types tictactoe::tictactoe IMPORTED_CONFIGURATIONS)
if(_tictactoe_types MATCHES "^DEBUG;(.+)")
    set_property(TARGET tictactoe::tictactoe PROPERTY IMPORTED_CONFIGURATIONS ${CMAKE_MATCH_1} DEBUG)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/json-target.cmake")
if(TARGET tictactoe::json)
    set(tictactoe_json_FOUND TRUE)
endif()

foreach(_tictactoe_component IN LISTS tictactoe_FIND_COMPONENTS)
    if(tictactoe_FIND_REQUIRED_${_tictactoe_component} AND NOT tictactoe_${_tictactoe_component}_FOUND)
        set(tictactoe_FOUND FALSE)
        set(tictactoe_NOT_FOUND_MESSAGE
            "No component '${_tictactoe_component}'. The only one is 'json', which needs nlohmann/json.")
    endif()
endforeach()

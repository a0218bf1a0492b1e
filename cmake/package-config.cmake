# find_package(tictactoe) imports our own targets. It looks for nlohmann/json only if it is asked
# for the component json.
cmake_policy(VERSION 3.13...3.21)
include(CMakeFindDependencyMacro)

if("json" IN_LIST ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
    if(TARGET nlohmann_json::nlohmann_json)
        set(${CMAKE_FIND_PACKAGE_NAME}_json_FOUND TRUE)
    elseif(${CMAKE_FIND_PACKAGE_NAME}_FIND_REQUIRED_json)
        find_dependency(nlohmann_json 3.9)  # If it is missing, this says so and leaves the file.
        set(${CMAKE_FIND_PACKAGE_NAME}_json_FOUND TRUE)
    else()
        find_package(nlohmann_json 3.9 QUIET)
        set(${CMAKE_FIND_PACKAGE_NAME}_json_FOUND ${nlohmann_json_FOUND})
    endif()
endif()

foreach(component IN LISTS ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
    if(${CMAKE_FIND_PACKAGE_NAME}_FIND_REQUIRED_${component} AND NOT component STREQUAL "json")
        set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
        set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "There is no component '${component}', only 'json'.")
    endif()
endforeach()

# The project may have found tictactoe before, or added it as a subproject.
if(TARGET tictactoe::tictactoe)
    return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/tictactoe-targets.cmake")

# If the user's build type is not installed, CMake links the first in this list. Sorting it
# backwards puts Debug after CMake's other types.
get_target_property(_tictactoe_types tictactoe::tictactoe IMPORTED_CONFIGURATIONS)
list(SORT _tictactoe_types ORDER DESCENDING)
set_property(TARGET tictactoe::tictactoe PROPERTY IMPORTED_CONFIGURATIONS ${_tictactoe_types})
unset(_tictactoe_types)

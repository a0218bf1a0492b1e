# Makes the installed tictactoe::json. It is not exported with the library, because the nlohmann/json
# that built the programs may have been a download.
#
# Importing the machine's nlohmann/json at once would hide a copy that the user's project adds later.
# So the import waits until CMake has read the whole project.

macro(_tictactoe_import_json)
    if(NOT TARGET nlohmann_json::nlohmann_json)
        find_package(nlohmann_json 3.9 QUIET)
    endif()
endmacro()

function(_tictactoe_import_json_late)
    list(APPEND CMAKE_PREFIX_PATH ${_tictactoe_json_DIR})
    set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
    _tictactoe_import_json()
endfunction()

# The caller sets _tictactoe_deferred if nlohmann/json will be imported later.
function(_tictactoe_add_json)
    if(NOT TARGET tictactoe::json AND (_tictactoe_deferred OR TARGET nlohmann_json::nlohmann_json))
        add_library(tictactoe::json INTERFACE IMPORTED ${ARGN})
        # A try_compile() may use this target before nlohmann/json has been imported.
        target_link_libraries(tictactoe::json
            INTERFACE tictactoe::tictactoe $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>
        )
    endif()
endfunction()

function(_tictactoe_find_json)
    # This loads only the package's version file, which imports nothing.
    find_package(_tictactoe_json QUIET NAMES nlohmann_json CONFIGS nlohmann_jsonConfigVersion.cmake
        HINTS ${nlohmann_json_DIR} ${nlohmann_json_ROOT}
    )
    # FetchContent's OVERRIDE_FIND_PACKAGE makes find_package() call add_subdirectory(). CMake forbids
    # that in a deferred call, so such an import cannot wait.
    get_property(overridden GLOBAL PROPERTY _FetchContent_nlohmann_json_override_find_package)
    if(_tictactoe_json_FOUND AND PACKAGE_VERSION VERSION_GREATER_EQUAL 3.9
        AND NOT overridden AND NOT CMAKE_DISABLE_FIND_PACKAGE_nlohmann_json)
        set(_tictactoe_deferred TRUE)
        cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL _tictactoe_import_json_late)
    else()
        _tictactoe_import_json()  # The project may have its own way to provide it.
    endif()
    _tictactoe_add_json()
    # If the machine has no package, try again later, when the project may have added its own copy.
    cmake_language(DEFER CALL _tictactoe_add_json GLOBAL)
endfunction()

if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.24)
    _tictactoe_find_json()
else()
    # An older CMake cannot make a late import visible to every folder, so it imports at once.
    _tictactoe_import_json()
    _tictactoe_add_json()
endif()

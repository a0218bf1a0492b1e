target_sources(tictactoe PRIVATE
    batch.cpp
    classic.cpp
    game.cpp
    library.cpp
    position.cpp
    solver.cpp
    transcript.cpp
)

if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(tictactoe PRIVATE "LINKER:--version-script=${exports}")
    set_property(TARGET tictactoe APPEND PROPERTY LINK_DEPENDS ${exports})
endif()

# A wheel cannot hold symbolic links, so its copy of the library has one plain name.
if(SKBUILD)
    set_property(TARGET tictactoe PROPERTY VERSION)
    set_property(TARGET tictactoe PROPERTY SOVERSION)
    set_target_properties(tictactoe PROPERTIES PREFIX lib)
    install(TARGETS tictactoe LIBRARY DESTINATION tictactoe RUNTIME DESTINATION tictactoe)
endif()

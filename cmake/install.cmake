# Install rules. Each path in them is relative, so the installed tree can be moved.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

# Where Debug and Release are commonly installed side by side, each needs a name of its own.
get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if((multi_config OR MSVC) AND NOT DEFINED CMAKE_DEBUG_POSTFIX)
    set_target_properties(tictactoe PROPERTIES DEBUG_POSTFIX d)
endif()

install(TARGETS tictactoe tictactoe_c tictactoe_json EXPORT tictactoe-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
)
install(DIRECTORY include/tictactoe TYPE INCLUDE)

install(EXPORT tictactoe-targets NAMESPACE tictactoe:: DESTINATION ${package_dir})
write_basic_package_version_file(tictactoe-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/tictactoe-config-version.cmake DESTINATION ${package_dir})
# The source file has another name, so that find_package cannot mistake a checkout for an install.
install(FILES cmake/package-config.cmake DESTINATION ${package_dir} RENAME tictactoe-config.cmake)

file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM tictactoe_cxx_runtime PREPEND -l OUTPUT_VARIABLE runtime_flags)
list(JOIN runtime_flags " " runtime_flags)
if(NOT BUILD_SHARED_LIBS)
    # With only a static library installed, it must link with or without `pkg-config --static`.
    set(static_only_flags ${runtime_flags})
endif()
# The file is named after the library, so that with a Debug postfix each build has its own.
set(library_name $<TARGET_FILE_BASE_NAME:tictactoe>)
configure_file(cmake/tictactoe.pc.in tictactoe.pc.in @ONLY)
file(GENERATE OUTPUT ${library_name}.pc INPUT ${PROJECT_BINARY_DIR}/tictactoe.pc.in)
install(FILES ${PROJECT_BINARY_DIR}/${library_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TICTACTOE_BUILD_EXAMPLES)
    set(programs ttt-console ttt-vs-computer ttt-file-runner ttt-analyze ttt-mnk)
    file(RELATIVE_PATH bindir_to_libdir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${programs} PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${bindir_to_libdir}"
    )
    install(TARGETS ${programs})
    install(DIRECTORY examples/file-runner/transcripts DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES /\\\\.git/ /build/ /node_modules/)
    include(CPack)
endif()

add_library(examples-common STATIC common/display.cpp common/help.cpp common/prompt.cpp)
target_include_directories(examples-common PUBLIC .)
target_link_libraries(examples-common PUBLIC tictactoe::tictactoe CLI11::CLI11)

add_executable(ttt-console console/main.cpp)
target_link_libraries(ttt-console PRIVATE examples-common)

add_executable(ttt-vs-computer vs-computer/main.cpp)
target_link_libraries(ttt-vs-computer PRIVATE examples-common)

add_executable(ttt-analyze analyze/answers.cpp analyze/main.cpp)
target_link_libraries(ttt-analyze PRIVATE examples-common tictactoe::json)

add_executable(ttt-file-runner
    file-runner/clerk.cpp
    file-runner/commentary.cpp
    file-runner/io.cpp
    file-runner/main.cpp
    file-runner/menu.cpp
    file-runner/process.cpp
    file-runner/records.cpp
    file-runner/results_file.cpp
    file-runner/run.cpp
)
target_link_libraries(ttt-file-runner PRIVATE examples-common tictactoe::json)

# These two are to be read and copied, so they are not installed.
add_executable(ttt-learner learner/main.cpp)
target_link_libraries(ttt-learner PRIVATE tictactoe::tictactoe)

add_executable(ttt-c-example c/play.c)
target_link_libraries(ttt-c-example PRIVATE tictactoe::tictactoe)
set_target_properties(ttt-c-example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

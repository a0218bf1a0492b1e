# The programs' main jobs, checked without a shell so that it runs on every system.
# It is given PROGRAMS (their folder), SUFFIX, EMULATOR and a scratch FOLDER.
cmake_minimum_required(VERSION 3.24)
set(sample ${CMAKE_CURRENT_LIST_DIR}/../../examples/file-runner/transcripts/game.txt)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../lessons/referee.txt boards)
file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER}/class)

# Runs a program with a file or text as its input. It must exit with this status, and print a match.
function(run status pattern program)
    cmake_parse_arguments(PARSE_ARGV 3 "" "" "INPUT;TYPED" "")
    if(NOT _INPUT)
        set(_INPUT ${FOLDER}/typed)
        string(REPLACE "|" "\r\n" lines "${_TYPED}")
        file(WRITE ${_INPUT} "${lines}")
    endif()
    execute_process(COMMAND ${EMULATOR} ${PROGRAMS}/${program}${SUFFIX} ${_UNPARSED_ARGUMENTS}
        WORKING_DIRECTORY ${FOLDER} INPUT_FILE ${_INPUT} ENCODING UTF-8
        RESULT_VARIABLE actual OUTPUT_VARIABLE printed ERROR_VARIABLE printed
    )
    if(NOT actual EQUAL status OR NOT printed MATCHES "${pattern}")
        message(SEND_ERROR "${program} ${ARGN} gave ${actual}, and printed:\n${printed}")
    endif()
endfunction()

# As bytes, since reading text would hide a CR.
function(expect_file name expected)
    file(READ ${FOLDER}/${name} actual HEX)
    string(HEX "${expected}" expected)
    if(NOT actual STREQUAL expected)
        message(SEND_ERROR "${name} holds ${actual}, not ${expected}")
    endif()
endfunction()

run(0 "Player 1 wins!.*Thanks" ttt-console TYPED "X|O|1A|2A|1B|2B|1C|n")
run(0 "moves to 4.*moves to 6.*moves to 8" ttt-vs-computer --seed 42 TYPED "y|c|0|1")
run(0 "\"best\":.1,3,5,7." ttt-analyze --json "X../.O./..X O")
run(0 "a win for X" ttt-mnk --solve 6x5 4)

file(COPY_FILE ${sample} ${FOLDER}/class/試合.txt)
run(0 "試合.txt: 2 games" ttt-file-runner class/試合.txt -o 結果.jsonl)
expect_file(結果.jsonl "${boards}")
run(0 "試合.txt: 2 games" ttt-file-runner --menu TYPED "3|\"class/試合.txt\"|4")
expect_file(results.jsonl "${boards}")

# Its bytes include a CR, an LF and a Ctrl-Z, which a stream in text mode would spoil.
run(0 "1 game .*0 lines refused" ttt-file-runner - INPUT ${CMAKE_CURRENT_LIST_DIR}/utf16.txt)
expect_file(results.jsonl "[[2,0,0],[0,1,0],[0,0,0]]\n")

file(TOUCH ${FOLDER}/class/empty.txt)
run(1 "the file is empty" ttt-file-runner -q class --summary grades.csv)
file(READ ${FOLDER}/grades.csv grades)
if(NOT grades MATCHES "empty.txt,0,.*試合.txt,2,1,0,0,1,5,0,[0-9]+,")
    message(SEND_ERROR "grades.csv holds:\n${grades}")
endif()

file(WRITE ${FOLDER}/moodle/Zoë/inner/game.txt "P1: B1")
file(WRITE ${FOLDER}/moodle/Zoë/Thumbs.db "")
run(0 "^moodle.Zoë.inner.game.txt: 1 game[^\n]*\n$" ttt-file-runner -q moodle)
run(0 "^[^\n]*1 game[^\n]*\n$" ttt-file-runner -q --only .TXT moodle moodle/Zoë)

# A file of the user's is kept, and the runner's own output is recognised.
file(WRITE ${FOLDER}/mine.csv "name,grade")
run(0 "kept as mine.csv.bak" ttt-file-runner -q class/試合.txt --summary mine.csv)
expect_file(mine.csv.bak "name,grade")
run(0 "^[^\n]*2 games[^\n]*\n$" ttt-file-runner -q class/試合.txt --summary mine.csv)

# A private file stays closed to others. Wine turns the permissions into a list and back, and on the
# way back it gives the group whatever the owner has.
if(EXISTS /proc/self)
    file(CHMOD ${FOLDER}/mine.csv PERMISSIONS OWNER_READ OWNER_WRITE)
    run(0 "2 games" ttt-file-runner -q class/試合.txt --summary mine.csv)
    execute_process(COMMAND stat -c %a ${FOLDER}/mine.csv OUTPUT_VARIABLE mode)
    if(NOT mode MATCHES "^[67].0")
        message(SEND_ERROR "A private gradebook now has the mode ${mode}")
    endif()
endif()

if(SUFFIX STREQUAL ".exe")
    run(1 "empty.txt: the file is empty.*試合.txt: 2 games" ttt-file-runner -q class/*.txt)
    run(0 "試合.txt: 2 games" ttt-file-runner -q cl?ss\\??.txt)
    run(0 "試合.txt: 2 games" ttt-file-runner -q */試合.txt)
    run(2 "cannot open ..doc: no file matches" ttt-file-runner *.doc)
    run(2 "backslash before a closing quote" ttt-file-runner "my class\" --summary grades.csv")
    run(2 "a file each" ttt-file-runner -q class/試合.txt -o both --summary BOTH)
    file(WRITE ${FOLDER}/é.csv "my notes")
    run(0 "kept as é.csv.bak.2" ttt-file-runner -q class/試合.txt -o É.csv.BAK --summary é.csv)
    expect_file(é.csv.bak.2 "my notes")
    expect_file(É.csv.BAK "${boards}")
endif()

# The input is never overwritten.
file(CREATE_LINK ${FOLDER}/class/試合.txt ${FOLDER}/link)
run(2 "overwrite the input" ttt-file-runner class/試合.txt -o class/../class/試合.txt)
run(2 "overwrite the input" ttt-file-runner class/試合.txt -o link)
# Wine cannot identify a stream that Linux opened, and then the second guard refuses.
run(2 "overwrite the (input|transcript)" ttt-file-runner - -o link INPUT ${FOLDER}/class/試合.txt)
run(2 "overwrite the transcript" ttt-file-runner -o class/試合.txt class/empty.txt)
file(READ ${sample} original)
expect_file(link "${original}")

# A run that fails, before it starts or half way, leaves the earlier results and nothing else.
run(2 "cannot write absent/grades.csv" ttt-file-runner link --summary absent/grades.csv)
string(REPEAT "P1: A0\n0000000000\n" 50000 many)
file(WRITE ${FOLDER}/many.txt "${many}")
execute_process(COMMAND ${EMULATOR} ${PROGRAMS}/ttt-file-runner${SUFFIX} many.txt
    COMMAND ${CMAKE_COMMAND} -E true
    WORKING_DIRECTORY ${FOLDER} RESULTS_VARIABLE statuses ERROR_VARIABLE complaint
)
file(GLOB leftovers ${FOLDER}/.ttt-*)
if(NOT statuses STREQUAL "2;0" OR leftovers)
    message(SEND_ERROR "A closed pipe gave ${statuses} and left '${leftovers}': ${complaint}")
endif()
expect_file(results.jsonl "${boards}")

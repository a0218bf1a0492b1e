// A class as a course system hands it over: folders within folders, and files that are no hand-ins.
#include <sstream>

#include "sandbox.hpp"

namespace {

const std::string game = "P1: A0\nP2: B0\nP1: A1\nP2: B1\nP1: A2\n";

// Each row's file and its number of games.
std::vector<std::string> rowsOf(const std::string& gradebook) {
    std::istringstream lines{gradebook.substr(gradebook.find('\n') + 1)};
    std::vector<std::string> rows;
    for (std::string line; std::getline(lines, line);)
        rows.push_back(line.substr(0, line.find(',') + 2));
    return rows;
}

}  // namespace

TEST_CASE("without --recursive, subfolders are named and left out") {
    Sandbox box;
    box.run(
        "mkdir -p class/ada class/ben class/.git; cp sample.txt class; cp sample.txt class/ada");
    const Run run = box.run("ttt-file-runner -q class --summary -");
    CHECK((run.status == 0 && rowsOf(run.out) == std::vector<std::string>{"class/sample.txt,2"}));
    CHECK(
        hasInOrder(run.err, {"left out: class/ada, class/ben; to include them, add --recursive"}));
    CHECK(countOf(box.run("ttt-file-runner -q class class/ada/ ./class/ben").err, "left out") == 0);
    CHECK(hasInOrder(box.run("mkdir class/c class/d class/e class/f; ttt-file-runner -q class").err,
                     {"class/ada, class/ben, class/c, class/d, class/e and 1 more;"}));
}

TEST_CASE("with --recursive, every file has a row, and so has a student's folder without one") {
    Sandbox box;
    box.run(
        "mkdir class; cd class; mkdir -p Ann/a/b Ann/unused 'Ann Lee' Bo/empty Cy .git Di/.old; "
        "ln -s .. Ann/loop; ln -s Ann Zed");
    for (const std::string name :
         {"Ann/a/b/game", "Ann/z", "Ann Lee/game", "Ann.txt", ".git/game", "Di/.old/game"})
        box.write("class/" + name, game);
    box.write("class/Cy/results.jsonl", sampleResults);

    for (int round = 0; round < 2; ++round) {
        const Run run = box.run("cd class; ttt-file-runner -q --recursive . --summary grades.csv");
        CHECK(run.status == 1);
        CHECK(rowsOf(box.read("class/grades.csv")) ==
              std::vector<std::string>{"./Ann/a/b/game,1", "./Ann/z,1", "./Ann Lee/game,1",
                                       "./Ann.txt,1", "./Bo,0", "./Cy,0", "./Di,0"});
        CHECK(countOf(box.read("class/grades.csv"), "a folder with no files") == 3);
        CHECK(countOf(run.err, "warning") == 3);
        CHECK(hasInOrder(run.err, {"./Cy/results.jsonl is left out", "./Ann/loop is a link",
                                   "./Zed is a link to a folder, and is not followed"}));
    }
}

TEST_CASE("the operating system's own files count as hidden") {
    Sandbox box;
    box.run("mkdir -p class/__MACOSX/ada");
    for (const std::string name :
         {"ada.txt", "__MACOSX/ada/game", "ada.txt:Zone.Identifier", "ada.txt\uF03AZone.Identifier",
          "Thumbs.db", "desktop.ini", "Desktop.ini"})
        box.write("class/" + name, game);
    for (const std::string flag : {"", " --recursive"}) {
        const Run run = box.run("ttt-file-runner -q class --summary grades.csv" + flag);
        CHECK((run.status == 0 && run.err.empty()));
        CHECK(rowsOf(box.read("grades.csv")) == std::vector<std::string>{"class/ada.txt,1"});
    }
}

TEST_CASE("a gradebook is known however it was saved, but a legal move makes it a hand-in") {
    const std::string edit = GENERATE(
        "", "s/,/;/g", "s/,/\\t/g", "s/[a-z0-9.]\\+/\"&\"/g", "s/,/,mark,/", "s/^/1,/",
        "1i Period 3", "s/games,player1/player1,games/", "$a ,,,,0\\ntotal,2,,,10\\n,,,,0");
    CAPTURE(edit);
    Sandbox box;
    box.run("ttt-file-runner sample.txt --summary - -o /dev/null | sed '" + edit + "' >old.csv");
    const std::string edited = box.read("old.csv");
    const Run run = box.run("ttt-file-runner -q . --summary -");
    CHECK((run.status == 0 && rowsOf(run.out) == std::vector<std::string>{"./sample.txt,2"}));
    CHECK(hasInOrder(run.err, {"./old.csv is left out"}));

    CHECK(box.run("ttt-file-runner -q . --summary old.csv").status == 0);
    CHECK(box.read("old.csv.bak") == edited);

    box.write("ada.txt", edited + game);
    CHECK(rowsOf(box.run("ttt-file-runner -q . --summary -").out)[0].starts_with("./ada.txt,"));
    for (const std::string ending : {"--summary ada.txt", ">>ada.txt"})
        CHECK(box.run("ttt-file-runner -q . " + ending).status == 2);
    CHECK(box.read("ada.txt") == edited + game);
}

TEST_CASE("a file that is given twice counts twice, and is named") {
    Sandbox box;
    box.run("mkdir class; cp sample.txt class/ann.txt; cp sample.txt class/ben.txt");
    for (const std::string again : {"class/ann.txt", "class/../class/ann.txt"}) {
        const Run run = box.run("ttt-file-runner -q class " + again);
        CHECK((run.status == 0 && countOf(box.read("results.jsonl"), "\n") == 6));
        CHECK(run.err == "ttt-file-runner: warning: " + again +
                             " is given more than once, and counts each time\n");
    }
}

// A class as a course system hands it over: folders within folders, and files that are no hand-ins.
#include <sstream>

#include "sandbox.hpp"

namespace {

using Rows = std::vector<std::string>;

const std::string game = "P1: A0\nP2: B0\nP1: A1\nP2: B1\nP1: A2\n";

// Each row's file and its number of games.
Rows rowsOf(const std::string& gradebook) {
    std::istringstream lines{gradebook.substr(gradebook.find('\n') + 1)};
    Rows rows;
    for (std::string line; std::getline(lines, line);)
        rows.push_back(line.substr(0, line.find(',') + 2));
    return rows;
}

}  // namespace

TEST_CASE("a folder means every file in it, and a student's folder without one has a row") {
    Sandbox box;
    box.run(
        "mkdir class; cd class; mkdir -p Ann/a/b Ann/unused 'Ann Lee' Bo/empty Cy .git Di/.old");
    for (const std::string name :
         {"Ann/a/b/game", "Ann/z", "Ann Lee/game", "Ann.txt", ".git/game", "Di/.old/game"})
        box.write("class/" + name, game);
    box.write("class/Cy/results.jsonl", sampleResults);

    const std::string grade = "cd class; ttt-file-runner -q . --summary grades.csv ";
    for (const char* flag : {"", "", "--recursive"}) {
        const Run run = box.run(grade + flag);
        CHECK((run.status == 1 && countOf(run.err, "\n") == 3));
        CHECK(rowsOf(box.read("class/grades.csv")) ==
              Rows{"./Ann/a/b/game,1", "./Ann/z,1", "./Ann Lee/game,1", "./Ann.txt,1", "./Bo,0",
                   "./Cy/results.jsonl,0", "./Di,0"});
        CHECK(hasInOrder(box.read("class/grades.csv"),
                         {"Bo: this is a folder with no files", "these are results", "Di: this"}));
    }
    const Run flat = box.run("ttt-file-runner -q class/Ann --no-recursive --summary -");
    CHECK((flat.status == 0 && rowsOf(flat.out) == Rows{"class/Ann/z,1"}));
}

TEST_CASE("a lone wrapper is looked through, even once the outputs stand beside it") {
    Sandbox box;
    box.run("mkdir -p class/zip/download/ben class/zip/download/ada/bin class/__MACOSX");
    box.write("class/zip/download/ada/game", game);
    for (const char* edit : {"", "echo marks >>grades.csv; ", ""}) {
        box.run("cd class; " + std::string{edit} + "ttt-file-runner . --summary grades.csv");
        CHECK(rowsOf(box.read("class/grades.csv")) ==
              Rows{"./zip/download/ada/game,1", "./zip/download/ben,0"});
    }
}

TEST_CASE("--only chooses among a folder's files, and a student with none has one row") {
    Sandbox box;
    box.run("mkdir -p class/ada/src class/ben/src; ln -s ada class/cy; ln -s x class/ada/lib.so");
    for (const std::string name : {"ada/src/My GAME.txt", "ada/game.txt.md", "ben/src/a", "ben/b"})
        box.write("class/" + name, game);
    const Run run = box.run("ttt-file-runner class sample.txt --only game.TXT --summary -");
    CHECK(rowsOf(run.out) ==
          Rows{"class/ada/src/My GAME.txt,1", "class/ben,0", "class/cy,0", "sample.txt,2"});
    CHECK(hasInOrder(run.out, {"no files whose names end in game.TXT", "this is a link"}));
}

TEST_CASE("a link is followed only on the command line") {
    Sandbox box;
    box.write("private", "my secret\n" + game);
    box.run(
        "mkdir -p class/ada; cp sample.txt class/ada; cd class; ln -s ../../private ada/game; "
        "ln -s .. ben; ln -s grades.csv cy; ln -s ../kept results.jsonl");
    for (int round = 0; round < 2; ++round) {
        const Run run = box.run("cd class; ttt-file-runner . --summary grades.csv");
        const std::string grades = box.read("class/grades.csv");
        CHECK(rowsOf(grades) == Rows{"./ada/game,0", "./ada/sample.txt,2", "./ben,0", "./cy,0"});
        CHECK(countOf(grades, "links in a folder are not followed") == 3);
        CHECK(countOf(run.out + run.err + grades, "secret") == 0);
        CHECK(box.read("kept") == sampleResults);
    }
    CHECK(rowsOf(box.run("ttt-file-runner class/ada class/ada/game --summary -").out).back() ==
          "class/ada/game,1");
}

TEST_CASE("the operating system's own files count as hidden") {
    Sandbox box;
    box.run("mkdir -p class/__MACOSX/ada");
    for (const std::string name :
         {"ada.txt", "__MACOSX/ada/game", "ada.txt:Zone.Identifier", "ada.txt\uF03AZone.Identifier",
          "Thumbs.db", "desktop.ini", "Desktop.ini", "Icon\r", "~$game.docx", ". Ravi_14_file"})
        box.write("class/" + name, game);
    const Run run = box.run("ttt-file-runner -q class --summary grades.csv");
    CHECK((run.status == 0 && run.err.empty()));
    CHECK(rowsOf(box.read("grades.csv")) == Rows{"class/. Ravi_14_file,1", "class/ada.txt,1"});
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
    CHECK((run.status == 0 && rowsOf(run.out) == Rows{"./sample.txt,2"}));

    CHECK(box.run("ttt-file-runner -q . --summary old.csv").status == 0);
    CHECK(box.read("old.csv.bak") == edited);

    box.write("ada.txt", edited + game);
    CHECK(rowsOf(box.run("ttt-file-runner -q . --summary -").out)[0].starts_with("./ada.txt,"));
    for (const std::string ending : {"--summary ada.txt", ">>ada.txt"})
        CHECK(box.run("ttt-file-runner -q . " + ending).status == 2);
    CHECK(box.read("ada.txt") == edited + game);
}

TEST_CASE("a file that is given twice counts once") {
    Sandbox box;
    box.run("mkdir class; cp sample.txt class/ann.txt; cp sample.txt class/ben.txt");
    for (const std::string again : {"class/ann.txt", "class/../class/ann.txt", "./class/"}) {
        const Run run = box.run("ttt-file-runner -q class " + again);
        CHECK((run.status == 0 && countOf(box.read("results.jsonl"), "\n") == 4));
        CHECK(run.err.empty());
    }
}

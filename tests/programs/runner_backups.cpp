// The runner discards only an empty file, its earlier results, or a gradebook that it repeats.
#include "sandbox.hpp"

TEST_CASE("any file of the user's that an output replaces is kept first") {
    Sandbox box;
    const std::string grades = box.run("ttt-file-runner sample.txt --summary -").out;
    const std::string report = box.run("ttt-file-runner sample.txt --report -o -").out;
    const std::string gradesWithoutBreak = grades.substr(0, grades.size() - 2);
    const std::string option = GENERATE("-o", "--summary");
    for (const std::string& text : std::vector<std::string>{
             "X: A0", "PK\3\4", "name,grade\r\nada,A\r\n", "\n", "[[3,0,0],[0,0,0],[0,0,0]]\n",
             "{}\n", sampleResults + "my notes", sampleResults + "my notes\n",
             sampleResults + std::string(300'000, 'x') + '\n', R"({"grade":1,)" + report.substr(1),
             gradesWithoutBreak + "late\r\n", gradesWithoutBreak + ",A\r\n",
             grades + "ben,absent\r\n"}) {
        CAPTURE(text.substr(0, 200));
        box.write("mine", text);
        const Run run =
            box.run("rm -f mine.bak; ttt-file-runner -q sample.txt " + option + " mine");
        CHECK(run.status == 0);
        CHECK(hasInOrder(run.err, {"warning: mine ", "kept as mine.bak"}));
        CHECK((box.read("mine.bak") == text));
        CHECK(box.read("mine") == (option == "-o" ? sampleResults : grades));
    }
}

TEST_CASE("the runner's own output and an empty file are replaced without a backup") {
    Sandbox box;
    box.write("a,\"b\".txt", "P1: B1");
    box.write("empty", "");
    for (const std::string options :
         {"-o empty", "-o empty --report", "--summary empty", "--summary empty"}) {
        CHECK(countOf(box.run("ttt-file-runner -q *.txt absent " + options).err, "warning") == 0);
        CHECK(!box.files().contains("empty.bak"));
    }
}

TEST_CASE("a gradebook is discarded only if the new one repeats every row") {
    Sandbox box;
    box.run("mkdir class; cp sample.txt class/ada; touch class/ben");
    const std::string grade = "rm -f *.bak; ttt-file-runner -q class --summary grades.csv";
    box.run(grade);
    const std::string grades = box.read("grades.csv");
    const std::string withoutBreak = grades.substr(0, grades.size() - 2);

    std::vector<std::string> edits{grades + "Dee (on paper),3,2,1,0,0,0,0,1,\r\n",
                                   withoutBreak + ",excused\r\n", grades + "a note"};
    for (std::size_t place = 0; place < grades.size(); place += 7)
        edits.push_back(std::string{grades}.replace(place, 1, "7"));
    edits.push_back(std::string{grades}.replace(grades.find("ada,2"), 5, "ada,3"));
    for (const std::string& edited : edits) {
        box.write("grades.csv", edited);
        CHECK(box.run(grade).status == 1);
        CHECK((box.read("grades.csv.bak") == edited && box.read("grades.csv") == grades));
    }
    box.write("grades.csv", edits[0]);
    CHECK(hasInOrder(box.run(grade).err, {"grades.csv has rows that", "kept as grades.csv.bak"}));

    for (const std::string before : {"", "cp sample.txt class/abe; "}) {
        CHECK(countOf(box.run(before + grade).err, "warning") == 0);
        CHECK(!box.files().contains("grades.csv.bak"));
    }
    box.run("rm class/ada; " + grade);
    CHECK(hasInOrder(box.read("grades.csv.bak"), {"class/ada,2"}));
}

TEST_CASE("a backup of an output is no hand-in, but other backups are") {
    Sandbox box;
    const std::string grade = "ttt-file-runner -q . -o out --summary grades.csv";
    box.run("cp sample.txt ada.bak; cp sample.txt out.bak.7; " + grade);
    const std::string grades = box.read("grades.csv");
    CHECK(hasInOrder(grades, {"ada.bak,2", "out.bak.7,2"}));
    for (const char* edit : {"s/\\r/,mark\\r/", "s/,/;/g"}) {
        box.run("sed '" + std::string{edit} +
                "' grades.csv >.edited; mv .edited grades.csv; echo mine >out");
        for (int round = 0; round < 2; ++round) CHECK(box.run(grade).status == 0);
        CHECK(box.read("grades.csv") == grades);
    }
    CHECK(box.files().contains("grades.csv.bak.2"));
    box.run("touch out.bak.txt out.bakery; " + grade);
    CHECK(hasInOrder(box.read("grades.csv"), {"out.bak.txt,0", "out.bakery,0"}));
}

TEST_CASE("a backup takes a name that is free, and that the run does not need") {
    Sandbox box;
    box.run("echo mine >out; echo older >out.bak; ln -s absent out.bak.2");
    CHECK(box.run("ttt-file-runner sample.txt -o out --summary ./out.bak.3").status == 0);
    CHECK(box.run("cat out.bak out.bak.4").out == "older\nmine\n");
    CHECK(hasInOrder(box.read("out.bak.3"), {"sample.txt,2,"}));
}

TEST_CASE("if a file cannot be kept, nothing is replaced") {
    Sandbox box;
    const std::string longest(255, 'n');
    box.write(longest, "mine");
    box.write("results.jsonl", "");
    const auto before = box.files();
    const Run run = box.run("ttt-file-runner -q sample.txt --summary " + longest);
    CHECK(run.status == 2);
    CHECK(hasInOrder(run.err, {"cannot keep", "nothing was replaced"}));
    CHECK((box.read(longest) == "mine" && box.read("results.jsonl").empty() &&
           box.files() == before));
}

TEST_CASE("an earlier gradebook is left out, and earlier results get a row") {
    Sandbox box;
    CHECK(box.run("ttt-file-runner . --summary grades.csv --report -o report").status == 0);
    const Run run = box.run("ttt-file-runner -q .");
    CHECK((run.status == 1 && countOf(run.out, "\n") == 1 && countOf(run.err, "\n") == 2));
    CHECK(hasInOrder(
        run.err, {"./grades.csv is a gradebook, and is left out", "./report: these are results"}));
    CHECK(box.run("rm results.jsonl; ttt-file-runner -q . -o report").status == 0);
    CHECK(box.run("rm report; ttt-file-runner -q .; ttt-file-runner -q . -o - >>results.jsonl")
              .status == 0);
    CHECK(box.read("results.jsonl") == sampleResults + sampleResults);
}

TEST_CASE("output is never appended to a hand-in in a folder") {
    const std::string text = GENERATE("P1: A0\n", "X: A0\n");
    Sandbox box;
    box.write("ada.txt", text);
    for (const std::string redirection :
         {">>ada.txt", "2>>ada.txt", "-o - >>ada.txt", "-o /dev/stdout >>ada.txt",
          "-o /dev/stderr 2>>ada.txt"}) {
        const Run run = box.run("ttt-file-runner . " + redirection);
        CHECK(run.status == 2);
        CHECK(hasInOrder(run.out + run.err, {"redirected into an input"}));
        CHECK(box.read("ada.txt") == text);
    }
}

TEST_CASE("two outputs that lead to one file are refused, even before it exists") {
    Sandbox box;
    box.run("ln -s target link; ln -s link chain; ln -s . here");
    for (const std::string options : {"-o link --summary target", "-o target --summary chain",
                                      "-o link --summary here/target"}) {
        CHECK(hasInOrder(box.run("ttt-file-runner sample.txt " + options).err, {"a file each"}));
        CHECK(!box.files().contains("target"));
    }
}

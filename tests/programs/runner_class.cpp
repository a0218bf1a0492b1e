// A teacher's folder of hand-ins, and the gradebook.
#include "sandbox.hpp"

namespace {

const std::string header =
    "\xEF\xBB\xBF"
    "file,games,player1,player2,draws,unfinished,refused,warnings,mistakes,error,passed_over\r\n";

}  // namespace

TEST_CASE("a folder means its files by name, but for hidden ones and the run's outputs") {
    Sandbox box;
    box.run("mkdir class; mkfifo class/pipe; ln -s absent class/c.txt");
    box.write("class/b.txt", "P2: C0\nP1: C1\n0\nP1: Z9");
    box.write("class/a.txt", "P1A0\nP2B1\nP1A1\nP2A2\nP1C0\nP2B0\nP1B2\nP2C1\nP1C2");
    box.write("class/d.docx", "PK\3\4");
    box.write("class/.hidden", "P1: A0");
    for (int round = 0; round < 2; ++round) {
        CHECK(box.run("ttt-file-runner -q class -o class/out --summary class/grades >class/log")
                  .status == 1);
        CHECK(
            box.read("class/grades") ==
            header +
                "class/a.txt,1,0,0,1,0,0,0,0,,\r\n"
                "class/b.txt,2,0,0,0,2,1,2,1,,\r\n"
                "class/c.txt,0,0,0,0,0,0,0,0,\"class/c.txt: this is a link, and links in a folder "
                "are not followed\",\r\n"
                "class/d.docx,0,0,0,0,0,0,0,0,\"class/d.docx: this looks like a zip archive or an "
                "office file (.docx, .xlsx); unpack it, or save it as plain text or CSV\",\r\n"
                "class/pipe,0,0,0,0,0,0,0,0,\"class/pipe: this is a pipe or a device, so it is not "
                "read\",\r\n");
        CHECK(countOf(box.read("class/out"), "\n") == 3);
    }
}

TEST_CASE("a file's name stays text in a spreadsheet") {
    Sandbox box;
    for (const auto& [name, field] : std::vector<std::pair<std::string, std::string>>{
             {"=1+1.txt", "'=1+1.txt"},
             {"+a", "'+a"},
             {"-a", "'-a"},
             {"@a", "'@a"},
             {" =a", "' =a"},
             {"007", "'007"},
             {"7b.txt", "7b.txt"},
             {"a;=b", "\"a;=b\""},
             {"a,\"b\"", R"("a,""b""")"},
             {"Zoë", "Zoë"},
             {"a\u200Cb", "a\u200Cb"},
             {"＝1", "'＝1"},
             {"a\u0085\u009B\u00A0", R"(a\xC2\x85\xC2\x9B)"
                                     "\u00A0"},
             {"a\n", R"(a\x0A)"}}) {
        box.write(name, "P1: B1");
        CHECK(box.run("ttt-file-runner --summary - -- '" + name + '\'').out ==
              header + field + ",1,0,0,0,1,0,0,0,,\r\n");
    }
}

TEST_CASE("the gradebook is as safe as the results") {
    Sandbox box;
    box.write("grades.csv", "earlier");
    box.write("other.txt", "P1: A0");
    const auto before = box.files();
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"sample.txt --summary sample.txt", "overwrite the input"},
             {"--summary other.txt sample.txt", "overwrite the transcript"},
             {". --summary other.txt", "overwrite the transcript"},
             {"sample.txt --summary ./results.jsonl", "a file each"},
             {"sample.txt --summary - -o -", "a file each"},
             {"sample.txt --summary absent/grades.csv", "cannot write"},
             {"absent --summary grades.csv", "cannot open"},
             {"absent --summary grades.csv",
              "no file held a game, so grades.csv was not changed"}}) {
        const Run run = box.run("ttt-file-runner " + arguments);
        CHECK(run.status == 2);
        CHECK(hasInOrder(run.err, {cause}));
        CHECK((box.files() == before && box.read("grades.csv") == "earlier"));
    }
    const Run first = box.run("ttt-file-runner absent --summary first.csv");
    CHECK((first.status == 2 && countOf(first.err, "not changed") == 0));
    CHECK(hasInOrder(box.read("first.csv"), {"absent,0,", "cannot open"}));
}

TEST_CASE("a path may be dropped on the menu") {
    Sandbox box;
    for (const char* name : {"Zoë's game.txt", "help"}) box.write(name, "P1: B1");
    for (const std::string path :
         {R"("Zoë's game.txt")", R"('Zoë'\''s game.txt' )", "Zoë's game.txt", R"(Zoë\'s\ game.txt)",
          "& 'Zoë''s game.txt'", "./help"}) {
        CAPTURE(path);
        CHECK(hasInOrder(box.run("ttt-file-runner", typed("3|" + path)).out, {": 1 game"}));
    }
}

TEST_CASE("the gradebook has the whole of a long name") {
    Sandbox box;
    const std::string folder = std::string(200, 'a') + '/' + std::string(200, 'b');
    box.run("mkdir -p " + folder + "; cp sample.txt " + folder + "/ada; touch " + folder + "/ben");
    CHECK(hasInOrder(box.run("ttt-file-runner --summary - " + folder).out,
                     {'\n' + folder + "/ada,2,", '\n' + folder + "/ben,0,",
                      folder + "/ben: the file is empty"}));
}

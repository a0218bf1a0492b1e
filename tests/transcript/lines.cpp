// One line to what it says.
#include <regex>

#include "reading.hpp"

using namespace tictactoe;

namespace {

// The first event of a file that has only this line.
std::string verdictOn(const std::string& line) {
    return readTranscript(line + '\n').events.front();
}

// The same, by regular expressions, for lines of the characters in the test below.
std::string naiveVerdictOn(std::string line) {
    static const std::regex zeros{":*0+:*"};
    static const std::regex start{":*P:*([0-9]+)(.*)"};
    static const std::regex oneWord{":*([^:]{2}):*"};
    line = line.substr(0, line.find('#'));
    if (line.find_first_not_of(':') == std::string::npos) return "no_game";
    if (std::regex_match(line, zeros)) return "1 warning";
    std::smatch parts;
    if (!std::regex_match(line, parts, start)) return "1 malformed";

    const std::string named = parts[1] == "1" ? "1 P1 " : "1 ";
    const std::string rest = parts[2];
    std::smatch word;
    if (!std::regex_match(rest, word, oneWord)) return named + "malformed";
    if (parts[1] != "1") return "1 bad_player";
    return named + (word[1] == "A0" || word[1] == "A1" ? word.str(1).substr(1) : "bad_cell");
}

}  // namespace

TEST_CASE("every short line agrees with the regular expressions") {
    Lines lines{""};
    for (std::size_t next = 0; lines[next].size() < 6; ++next) {
        for (const char character : {'P', '1', '0', 'A', ':', '#'}) {
            lines.push_back(lines[next] + character);
        }
    }
    for (const std::string& line : lines) {
        CAPTURE(line);
        REQUIRE(verdictOn(line) == naiveVerdictOn(line));
    }
}

TEST_CASE("a move may be written in many ways") {
    for (const char* line :
         {"P2: B1", "p2:b1", "P2B1", "P2 B1", "P2 : B1", "Player 2: B1", "PLAYER2 b1", "P2,B1",
          "P2;B1", "P2\tB1", R"("P2","B1")", R"("P2: B1")", ",,P2,,B1,,", "P2: B1 # P1: A0",
          "\u00A0P2:\u00A0B1\u202F", " \uFEFFP2: B1", "P2:\240B1"}) {
        CAPTURE(line);
        CHECK(verdictOn(line) == "1 P2 4");
    }
}

TEST_CASE("a faulty line gets the first reason that applies") {
    for (const char* line : {"hello", "A0", "P: A0", "Pl 1: A0", "Players 1: A0", "P3: A", "0 0"}) {
        CHECK(verdictOn(line) == "1 malformed");
    }
    for (const char* line : {"P1", "P1: A", "P1: A10", "P1: A 0", "P1: A0 B1", "P1: é"}) {
        CHECK(verdictOn(line) == "1 P1 malformed");
    }
    for (const char* line : {"P3: A0", "P0: Z9", "P12: A0", "P4294967297: A0"}) {
        CHECK(verdictOn(line) == "1 bad_player");
    }
    for (const char* line : {"P1: C3", "P1: 1A", "P1: BO", "P1: D0", "P1: А0", "P1: A０"}) {
        CHECK(verdictOn(line) == "1 P1 bad_cell");
    }
}

TEST_CASE("a bad cell's message offers the likely meaning, where there is one") {
    const std::string form =
        " refused: a cell is a row A, B or C and then a column 0, 1 or 2, such as A0";
    CHECK(readEveryWay("P1: C3\np1,BO\nP1 cl\nP1: 0A").messages ==
          Lines{"P1: C3" + form, "P1: BO" + form + " (did you mean B0?)",
                "P1: cl" + form + " (did you mean C1?)", "P1: 0A" + form + " (did you mean A0?)"});
}

TEST_CASE("a malformed line is quoted safely, with the valid forms") {
    CHECK(readEveryWay("\x1B[2J" + std::string(100, 'x')).messages.front() ==
          "\\x1B[2J" + std::string(33, 'x') +
              "... refused: expected a move such as 'P1: A0', or the end line '0000000000'");
}

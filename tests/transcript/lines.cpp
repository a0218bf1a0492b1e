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
    static const std::regex start{":*(?:(?:0|[0-9]*1[0-9]*):+)?P:*([0-9]+)(.*)"};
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

TEST_CASE("punctuation, any space, a number or a bullet may stand around the parts") {
    for (const char* line :
         {"P2 - B1",         "P2 -> B1",          "P2 => B1",    "P2 → B1",    "P2 – B1",
          "P2—B1",           "P2: B1.",           "P2: B1!",     "“P2”,“B1”",  "'P2','B1'",
          "«P2» ‘B1’",       "(P2) [B1]",         "| P2 | B1 |", "P2/B1",      "**P2**: B1",
          "1. P2: B1",       "12) P2: B1",        "(3) P2 B1",   "0,P2,B1",    "007 P2 B1",
          "- P2: B1",        "• P2: B1",          "* 1. P2: B1", "① P2: B1",   "P2：B1",
          "Ｐ２：Ｂ１。",    "【P2】「ｂ１」",    "P2\u3000B1",  "P2\u2009B1", "P2: B1\x1A",
          "\aP2:\037B1\x7F", "\223P2\224 \226 B1"}) {
        CAPTURE(line);
        CHECK(verdictOn(line) == "1 P2 4");
    }
}

TEST_CASE("two cells, a broken cell and a move that was taken out are refused") {
    for (const char* line : {"P1: A0-B1", "P1: A0 -> B1", "P1: A-0", "P1: A.0", "P1: (A)(0)",
                             "P1: A0. P2: B1", "P1: A0.5", "P1.5: A0"}) {
        CHECK(verdictOn(line) == "1 P1 malformed");
    }
    for (const char* line : {"// P1: A0", "<!-- P1: A0 -->", "~~P1: A0~~", "1,2,P1,A0", "1P1: A0",
                             "0000000000P1: A0", "0000000000 P1: A0", "0,0", "0.5", "1."}) {
        CAPTURE(line);
        CHECK(verdictOn(line) == "1 malformed");
    }
}

TEST_CASE("a spreadsheet's zeros are an end line, and a line of punctuation is never blank") {
    for (const char* line :
         {"'0000000000", R"(="0000000000")", "００００００００００", "\x1A", "“”,“”"}) {
        CHECK(verdictOn(line) == "no_game");
    }
    for (const char* line : {"0.00", "0.0", "0,00", "0.00E+00", "'0"}) {
        CHECK(eventsOf("P1A0\n" + std::string{line} + "\nP1A1").back() ==
              "game 2: .../.../... X 1");
    }
    for (const char* line : {"-", "----------", "———", "\227\227", "...", "|---|", "***"}) {
        CHECK(verdictOn(line) == "1 malformed");
    }
}

TEST_CASE("a remembered line is never taken for one that only starts like it") {
    // There are more lines than the reader has room to remember, at each length that it keeps.
    std::string text;
    Lines expected;
    for (std::size_t size = 0; size < 46; ++size) {
        for (int last = 0; last < 256; ++last) {
            if (last >= '\n' && last <= '\r') continue;
            const std::string line = "P1" + std::string(size, ' ') + 'D' + static_cast<char>(last);
            text += "P1A0\n" + line + "\n0000000000\n";
            expected.push_back(readTranscript("P1A0\n" + line).events.at(1).substr(1));
        }
    }
    const Lines events = readTranscript(text).events;
    for (std::size_t game = 0; game < expected.size(); ++game) {
        REQUIRE(events.at(3 * game + 1) == std::to_string(3 * game + 2) + expected[game]);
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
    for (const char* line :
         {"P1: C3", "P1: 1A", "P1: BO", "P1: D0", "P1: А0", "P1: ??", "P1: -1"}) {
        CHECK(verdictOn(line) == "1 P1 bad_cell");
    }
}

TEST_CASE("a bad cell's message offers the likely meaning, where there is one") {
    const std::string form =
        " refused: a cell is a row A, B or C and then a column 0, 1 or 2, such as A0";
    CHECK(readEveryWay("P1: C4\np1,BO\nP1 cl\nP1: 0A\nP1: A0").messages ==
          Lines{"P1: C4" + form, "P1: BO" + form + " (did you mean B0?)",
                "P1: cl" + form + " (did you mean C1?)", "P1: 0A" + form + " (did you mean A0?)"});
}

TEST_CASE("a location of the console game is offered as the same cell") {
    for (const Cell cell : CellSet::all()) {
        const std::string text = "P1: " + toString(cell, Notation::DigitLetter);
        CHECK(readEveryWay(text).messages.at(0).ends_with(
            "(did you mean " + toString(cell, Notation::LetterDigit) + "?)"));
    }
}

TEST_CASE("a malformed line is quoted safely, with the valid forms") {
    CHECK(readEveryWay("\x1B[2J" + std::string(100, 'x')).messages.front() ==
          "\\x1B[2J" + std::string(33, 'x') +
              "... refused: expected a move such as 'P1: A0', or the end line '0000000000'");
}

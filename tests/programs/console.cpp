#include "sandbox.hpp"

TEST_CASE("the console game asks for marks until they are usable") {
    const Run run = Sandbox{}.run("ttt-console", typed("|ab|é|\x1B|x|x|X|2b"));
    CHECK(countOf(run.out, "Error: a mark must be one visible ASCII character") == 4);
    CHECK(hasInOrder(run.out, {"must differ", "Player 1 (x)", "2    | x |", "Player 2 (X)"}));
}

TEST_CASE("a bad location gets its exact message and does not cost the turn") {
    const Run run = Sandbox{}.run("ttt-console", typed("X|O|1A|1|4D|1D|1a|2B"));
    CHECK(hasInOrder(run.out,
                     {"Player 2 (O)", "\nError: a location must consist of two characters.\n",
                      "\nError: the first character in a location must be '1', '2', or '3'\n",
                      "\nError: the second character in a location must be 'A', 'B', or 'C'.\n",
                      "\nError: that location has already been filled.\n", "2    | O |"}));
    CHECK(countOf(run.out, "Error") == 4);
}

TEST_CASE("the first move alternates, and each result comes before the final board") {
    const std::string win = "|1A|2A|1B|2B|1C";
    const std::string tie = "|1A|1B|1C|2B|2A|2C|3B|3A|3C";
    const std::string twoLines = "|1A|2A|1B|2B|2C|3A|3C|3B|1C";
    const Run run = Sandbox{}.run("ttt-console", typed("X|O" + win + "|maybe|YES" + win + "|y" +
                                                       twoLines + "|y" + tie + "|No"));
    CHECK(hasInOrder(
        run.out, {"Player 1 wins!\n", "1  X | X | X", "Would you like to play again?",
                  "\nError please answer 'y' or 'n'\n", "Player 2 wins!\n", "1  O | O | O",
                  "Player 1 wins!\n", "It's a tie!\n", "3  X | O | O", "Thanks for playing\n"}));
}

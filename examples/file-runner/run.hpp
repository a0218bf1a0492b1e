// One run over some files, from the first check to the exit status.
#pragma once

#include <string>
#include <vector>

#include <tictactoe/notation.hpp>

namespace runner {

// How transcripts, reports and the menu name cells.
inline constexpr auto notation = tictactoe::Notation::LetterDigit;

struct Options {
    std::string output = "results.jsonl";
    bool report = false;
    bool quiet = false;
    bool strict = false;
};

// Referees the files into one results file, reports any failure, and returns the exit status.
int runFiles(const std::vector<std::string>& paths, const Options& options);

}  // namespace runner

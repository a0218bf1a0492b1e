// Reads transcripts, and sends what the library finds in them to the screen and the results.
#pragma once

#include <string>

#include <tictactoe/transcript.hpp>

#include "commentary.hpp"
#include "io.hpp"
#include "records.hpp"
#include "run.hpp"

namespace runner {

class Clerk {
public:
    Clerk(const Options& options, Output& results);

    // Referees one file. Throws UnusableInput before it has written any result, or not at all.
    Totals referee(const std::string& path);

private:
    void note(const tictactoe::TranscriptEvent& event, const tictactoe::TranscriptReader& reader);
    void noteRefusal(const tictactoe::TranscriptEvent& event,
                     const tictactoe::TranscriptReader& reader);
    void noteGame(const tictactoe::TranscriptEvent& event);
    void closeRefusals(std::uint64_t line);
    void complain(std::uint64_t line, const std::string& text);

    const Options& options_;
    Output& results_;
    bool resultsOnStandardOutput_;
    bool commentary_;
    Output out_;
    Output error_;
    BoardLines boardLines_;

    // The file being refereed.
    std::string path_;
    std::string name_;
    Totals totals_;
    Refusals refusals_;
};

}  // namespace runner

// What the runner tells the user while it referees one file.
#pragma once

#include "runner.hpp"

namespace runner {

class Narrator {
public:
    Narrator(const std::string& path, const Options& options);

    // `refusals` are those of the current game, including this event if it is one.
    void tell(const tictactoe::TranscriptEvent& event, const tictactoe::TranscriptReader& reader,
              const Refusals& refusals);
    void tellTotals(const Totals& totals);

private:
    void tellEmptyGames();
    void complain(std::uint64_t line, const std::string& text) const;

    std::string name_;
    bool outputIsTaken_;  // Whether standard output gets the results or the gradebook.
    std::array<std::uint64_t, 2> tries_{};  // Each player's last refused line this turn, or 0.
    // Games before the first legal move are told only once the file is known to hold a game.
    bool holdsGame_ = false;
    std::uint64_t emptyGames_ = 0;
};

}  // namespace runner

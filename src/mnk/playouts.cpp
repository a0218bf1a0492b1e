// Random games in bulk.
#include <tictactoe/random.hpp>

#include "stoppable.hpp"

namespace tictactoe::mnk {

Tally playoutsWithin(const Game& game, std::uint64_t games, std::uint32_t seed, Budget budget) {
    Tally tally;
    const auto countOf = [&](Outcome outcome) -> std::uint64_t& {
        if (outcome == Outcome::Draw) return tally.draws;
        return outcome == Outcome::PlayerOneWon ? tally.playerOneWins : tally.playerTwoWins;
    };
    if (game.isOver()) countOf(game.outcome()) = games;

    Random random{seed};
    std::vector<int> cells = game.legalMoves();
    for (; games > 0 && !game.isOver() && budget.spend(cells.size()); --games) {
        // A Fisher-Yates shuffle, which stops when the game ends.
        Game playout = game;
        for (auto left = static_cast<std::uint32_t>(cells.size()); !playout.isOver(); --left) {
            std::swap(cells[random.below(left)], cells[left - 1]);
            [[maybe_unused]] const Status status = playout.play(cells[left - 1]);
            assert(status == Status::Ok);
        }
        ++countOf(playout.outcome());
    }
    return tally;
}

Tally playouts(const Game& game, std::uint64_t games, std::uint32_t seed) {
    return playoutsWithin(game, games, seed, Budget{UINT64_MAX});
}

}  // namespace tictactoe::mnk

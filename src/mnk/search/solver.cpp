#include "solver.hpp"

#include <memory>

#include "mnk/stoppable.hpp"
#include "threat_search.hpp"

namespace tictactoe::mnk {
namespace {

constexpr std::uint64_t firstTurnNodes = 256;

// Looks for a side's forced win. Its allowance of quiet moves grows each time that it finds none.
bool findsWin(ThreatSearch& search, Side side, unsigned& quietMoves, unsigned mostQuietMoves) {
    for (; quietMoves <= mostQuietMoves; ++quietMoves) {
        const auto verdict = search.run(side, quietMoves);
        if (verdict == ThreatSearch::Verdict::Wins) return true;
        if (verdict == ThreatSearch::Verdict::GaveUp) break;
    }
    return false;
}

}  // namespace

// No one search suits every position, so they take turns that double in length. The turns do not
// depend on the budget, so a larger budget never changes an answer.
std::optional<Proof> prove(const Game& game, Purpose purpose, Budget& budget, std::uint64_t nodes,
                           Random* random) {
    const auto left = [&] { return std::min(nodes - budget.used(), budget.remaining()); };
    const auto exact = std::make_unique<ExactSearch>(game, budget, random);
    const auto threats =
        game.rules().misere ? nullptr : std::make_unique<ThreatSearch>(game, budget, random);
    std::array<unsigned, 2> quietMoves{};

    for (unsigned round = 0; left() > 0; ++round) {
        const std::uint64_t turn = firstTurnNodes << round;
        // In a drawn position every allowance is tried in vain, so the limit rises only slowly.
        const unsigned mostQuietMoves = std::max(round, 2U);
        if (threats) {
            budget.allow(std::min(turn, left()));
            if (findsWin(*threats, 0, quietMoves[0], mostQuietMoves))
                return Proof{Value::Win, threats->move()};
            budget.allow(std::min(turn / 4, left()));  // A loss is rarer, and harder to prove.
            if (findsWin(*threats, 1, quietMoves[1], mostQuietMoves))
                return Proof{Value::Loss, threats->move()};
        }
        budget.allow(std::min(isSmall(game) ? 8 * turn : turn / 2, left()));
        auto proof = exact->run();
        if (!proof) continue;
        if (proof->value == Value::Draw && purpose == Purpose::Play) {
            budget.allow(nodes);
            proof->move = exact->mostPromisingDraw().value_or(proof->move);
        }
        return proof;
    }
    return std::nullopt;
}

Result<Solution> solveWithin(const Game& game, Budget budget) {
    if (game.outcome() == Outcome::Draw) return Solution{Value::Draw, std::nullopt, 0};
    if (game.isOver())
        return Solution{game.rules().misere ? Value::Win : Value::Loss, std::nullopt, 0};
    const auto proof = prove(game, Purpose::Solve, budget, budget.remaining());
    if (!proof) return Status::Unsolved;
    return Solution{proof->value, static_cast<int>(proof->move), budget.used()};
}

Result<Solution> solve(const Game& game, std::uint64_t nodes,
                       const std::function<void(std::uint64_t)>& onProgress) {
    const auto report = [&](std::uint64_t used) {
        if (onProgress) onProgress(used);
        return false;
    };
    return solveWithin(game, Budget{nodes, report});
}

}  // namespace tictactoe::mnk

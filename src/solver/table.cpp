// Solves the game while this file compiles, by minimax over Position.
#include "table.hpp"

#include "threats.hpp"

namespace tictactoe::solution {
namespace {

// Chances are whole numbers out of 9!. A random player divides by the number of empty cells, and
// no such number comes twice in a game, so every division is exact.
constexpr int certain = 362'880;

// Orders evaluations: the quickest win first, and the quickest loss last.
constexpr int rank(Evaluation evaluation) noexcept {
    if (evaluation.value == Value::Draw) return 0;
    const int haste = 10 - evaluation.plies;
    return evaluation.value == Value::Win ? haste : -haste;
}

// Chances of a win for a perfect player against a random one.
struct Chances {
    int mover = 0;   // When the perfect player is to move.
    int waiter = 0;  // When the random player is.
};

class Solver {
public:
    constexpr Tables solveAll() noexcept {
        solve(Position{});
        return tables_;
    }

private:
    // Fills in the position's entry and chances, unless it already has, and returns their index.
    constexpr std::size_t solve(Position position) noexcept {
        const std::size_t index = entryIndex(position);
        if (solved_[index]) return index;
        solved_[index] = true;
        noteFacts(position);

        const CellSet moves = position.legalMoves();
        const bool lost = position.winner().has_value();
        Evaluation evaluation{lost ? Value::Loss : Value::Draw, 0};
        Chances chances{0, lost ? certain : 0};
        CellSet best;
        std::array<int, 9> chancesAfter{};

        for (const Cell move : moves) {
            const std::size_t next = solve(*position.play(move));
            const Evaluation result = stepBack(tables_.entries[next].evaluation());
            chancesAfter[static_cast<std::size_t>(move.index())] = chances_[next].waiter;
            assert(chances_[next].mover % moves.size() == 0);
            chances.waiter += chances_[next].mover / moves.size();

            if (best.empty() || rank(result) > rank(evaluation)) {
                evaluation = result;
                best = {};
            }
            if (result == evaluation) best.insert(move);
        }

        CellSet trickiest;
        for (const Cell move : preferring(blockingMoves(position), best)) {
            const int chance = chancesAfter[static_cast<std::size_t>(move.index())];
            if (chance > chances.mover) {
                chances.mover = chance;
                trickiest = {};
            }
            if (chance == chances.mover) trickiest.insert(move);
        }

        chances_[index] = chances;
        tables_.entries[index] = {static_cast<std::uint8_t>(evaluation.value),
                                  static_cast<std::uint8_t>(evaluation.plies),
                                  static_cast<std::uint16_t>(best.bits()),
                                  static_cast<std::uint16_t>(trickiest.bits())};
        return index;
    }

    // The same position with the colours swapped comes from a game that player 2 started.
    constexpr void noteFacts(Position position) noexcept {
        const auto packed = static_cast<std::uint32_t>(position.packed());
        const std::uint32_t swapped =
            packed % 512 * 512 | packed / 512 % 512 | (~packed & detail::Sides::turnBit);
        tables_.facts[factsIndex(packed)] = Facts{position};
        tables_.facts[factsIndex(swapped)] =
            Facts{*Position::fromPacked(static_cast<std::int32_t>(swapped))};
    }

    Tables tables_;
    std::array<Chances, boardCount> chances_{};
    std::array<bool, boardCount> solved_{};
};

}  // namespace

constinit const Tables tables = Solver{}.solveAll();

}  // namespace tictactoe::solution

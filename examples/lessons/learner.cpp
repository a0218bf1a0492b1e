// A table that learns tic-tac-toe by playing itself in batches, and is then graded by the solver.
//
//     c++ -std=c++20 -O2 learner.cpp $(pkg-config --cflags --libs tictactoe) -o learn && ./learn
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <vector>

#include <tictactoe/tictactoe.hpp>

using namespace tictactoe;

namespace {

constexpr std::size_t batchSize = 1024;
constexpr std::int32_t packedLimit = 1 << 19;

// A batch call refuses arrays whose sizes do not fit, and any position or move that is illegal.
void check(Status status) {
    if (status != Status::Ok) throw std::logic_error{message(status)};
}

// Q-learning. Moves have no chance in them, so each update can simply replace the old estimate.
class Learner {
public:
    // Plays one move in each game of the batch, and learns from it.
    void step() {
        // It explores at random, which Q-learning allows: it still learns the best play.
        for (std::uint32_t& seed : seeds_) seed = random_.next();
        check(batch::chooseMoves(positions_, Level::Random, seeds_, cells_));
        next_ = positions_;
        check(batch::play(next_, cells_, results_));
        check(batch::outcomes(next_, results_));
        check(batch::legalMasks(next_, masks_));

        for (std::size_t game = 0; game < batchSize; ++game) {
            const auto outcome = static_cast<Outcome>(results_[game]);
            int& estimate = worth_[slot(positions_[game], cells_[game])];
            if (outcome == Outcome::Unfinished) {
                estimate = -bestReply(game);
                positions_[game] = next_[game];
            } else {
                estimate = outcome == Outcome::Draw ? 0 : 1;
                positions_[game] = Position{game % 2 == 0 ? Player::One : Player::Two}.packed();
            }
        }
    }

    [[nodiscard]] Cell choose(Position position) const {
        const auto worth = [&](Cell cell) { return worth_[slot(position.packed(), cell.index())]; };
        Cell best = *position.legalMoves().begin();
        for (const Cell cell : position.legalMoves()) {
            if (worth(cell) > worth(best)) best = cell;
        }
        return best;
    }

private:
    static std::size_t slot(std::int32_t position, std::int32_t cell) {
        return static_cast<std::size_t>(position) * 9 + static_cast<std::size_t>(cell);
    }

    [[nodiscard]] int bestReply(std::size_t game) const {
        int best = -1;
        for (std::size_t cell = 0; cell < 9; ++cell) {
            if (masks_[9 * game + cell] != 0) {
                best = std::max(best, worth_[slot(next_[game], 0) + cell]);
            }
        }
        return best;
    }

    // For each position and cell: 1 if the move is thought to win, -1 if to lose.
    std::vector<int> worth_ = std::vector<int>(slot(packedLimit, 0));
    Random random_{1};
    std::vector<std::int32_t> positions_ = std::vector<std::int32_t>(batchSize);
    std::vector<std::int32_t> next_ = positions_;
    std::vector<std::int32_t> cells_ = positions_;
    std::vector<std::int32_t> results_ = positions_;
    std::vector<std::uint32_t> seeds_ = std::vector<std::uint32_t>(batchSize);
    std::vector<std::uint8_t> masks_ = std::vector<std::uint8_t>(9 * batchSize);
};

void grade(const Learner& learner, std::size_t moves) {
    int positions = 0;
    int kept = 0;
    for (const Position position : allPositions()) {
        if (position.isOver()) continue;
        ++positions;
        const Cell move = learner.choose(position);
        if (evaluate(position, move)->value == evaluate(position).value) ++kept;
    }
    std::cout << "After " << moves << " moves, it keeps the value in " << kept << " of "
              << positions << " positions.\n";
}

// Games against one opponent can miss a weakness. The exact chances against the worst one cannot.
void gradeExactly(const Learner& learner) {
    std::vector<double> weights;
    for (const Position position : allPositions()) {
        for (const Cell cell : CellSet::all()) {
            weights.push_back(!position.isOver() && cell == learner.choose(position) ? 1 : 0);
        }
    }
    for (const Player first : {Player::One, Player::Two}) {
        std::cout << (first == Player::One ? "Moving first" : "Moving second")
                  << ", it beats a random player "
                  << std::lround(100 * chances(weights, Level::Random, first)->win)
                  << "% of the time, and at worst loses "
                  << std::lround(100 * chances(weights, std::nullopt, first)->loss) << "%.\n";
    }
}

}  // namespace

int main() try {
    Learner learner;
    std::size_t steps = 0;
    for (const std::size_t checkpoint : {0U, 10U, 100U, 1000U}) {
        for (; steps < checkpoint; ++steps) learner.step();
        grade(learner, steps * batchSize);
    }
    gradeExactly(learner);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

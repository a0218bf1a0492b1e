// Two private shortcuts of the searches, each against a naive model. A search could hide their
// mistakes, since it seldom depends on one answer.
#include "mnk/search/bounds.hpp"
#include "mnk/search/evaluation.hpp"

#include "bridge.hpp"

using namespace tictactoe;

namespace {

// A position as every stretch of cells in which a line could be made.
class Stretches {
public:
    explicit Stretches(const model::Grid& grid) : cells_{grid.cells} {
        for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
            for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                const int last = grid.line - 1;
                if (grid.at(cell / grid.columns + last * down,
                            cell % grid.columns + last * right) == '#')
                    continue;
                auto& stretch = stretches_.emplace_back();
                for (int step = 0; step <= last; ++step) {
                    const int next = cell + step * (down * grid.columns + right);
                    stretch.push_back(static_cast<std::size_t>(next));
                }
            }
        }
    }

    // The empty cells of the stretches that lack at most so many of this mark, and have no other.
    [[nodiscard]] std::set<std::size_t> gaps(char mark, int mostLacking) const {
        std::set<std::size_t> found;
        for (const auto& stretch : stretches_) {
            int empty = 0;
            bool blocked = false;
            for (const std::size_t cell : stretch) {
                empty += cells_[cell] == '.' ? 1 : 0;
                blocked = blocked || (cells_[cell] != '.' && cells_[cell] != mark);
            }
            for (const std::size_t cell : stretch) {
                if (!blocked && empty <= mostLacking && cells_[cell] == '.') found.insert(cell);
            }
        }
        return found;
    }

    // Whether the maker, moving next, can force a line against someone who only blocks.
    bool forcesLine(char maker) {
        if (!gaps(maker, 1).empty()) return true;
        if (const auto found = known_.find(cells_); found != known_.end()) return found->second;
        bool forces = false;
        for (const std::size_t move : gaps(maker, 19)) {
            cells_[move] = maker;
            const auto replies = gaps(maker, 19);
            forces = forces || std::all_of(replies.begin(), replies.end(), [&](std::size_t reply) {
                         cells_[reply] = '#';
                         const bool still = forcesLine(maker);
                         cells_[reply] = '.';
                         return still;
                     });
            cells_[move] = '.';
        }
        return known_[cells_] = forces;
    }

    // Whether the attacker wins within so many moves that each threaten a line.
    bool winsByFours(char attacker, char defender, int fours) {
        bool wins = false;
        for (const std::size_t move : gaps(attacker, fours > 0 ? 2 : 0)) {
            cells_[move] = attacker;
            const auto threats = gaps(attacker, 1);
            if (!wins && gaps(defender, 1).empty()) {
                cells_[*threats.begin()] = defender;
                wins = threats.size() > 1 || winsByFours(attacker, defender, fours - 1);
                cells_[*threats.begin()] = '.';
            }
            cells_[move] = '.';
        }
        return wins;
    }

private:
    std::string cells_;
    std::vector<std::vector<std::size_t>> stretches_;
    std::map<std::string, bool> known_;
};

}  // namespace

TEST_CASE("a side that the pairing bound rules out cannot force a line") {
    std::mt19937 random{5};
    int pairings = 0;
    for (int sample = 0; sample < 3000 && pairings < 40; ++sample) {
        const std::array<mnk::Rules, 4> boards{{{1, 12, 3}, {2, 6, 3}, {4, 5, 4}, {5, 5, 4}}};
        const mnk::Game game = randomGame(boards.at(random() % 4), 8 + sample % 3, random);
        const mnk::SearchBoard board{game, mnk::doublingWeights};
        mnk::Budget budget{1000};
        // Where the weights are this high, only a pairing can give the bound.
        int heaviest = 0;
        for (mnk::Index cell = 0; cell < board.cellCount(); ++cell)
            heaviest = std::max<int>(heaviest, board.weight(0, cell));
        if (board.totalWeight(0) + heaviest < mnk::doublingWeights[0]) continue;
        if (!mnk::cannotWin(board, 0, budget)) continue;
        ++pairings;
        CAPTURE(game.save());
        REQUIRE(!Stretches{gridOf(game)}.forcesLine(gridOf(game).mover));
    }
    CHECK(pairings == 40);
}

TEST_CASE("a win by fours is real, and a fork is always seen") {
    std::mt19937 random{6};
    int longWins = 0;
    for (int sample = 0; sample < 600; ++sample) {
        const mnk::Game game = sample % 2 == 0 ? randomGame({6, 7, 4}, 28 + sample % 7, random)
                                               : randomGame({9, 9, 5}, 45 + sample % 11, random);
        const char mover = gridOf(game).mover;
        const char waiter = mover == 'X' ? 'O' : 'X';
        Stretches model{gridOf(game)};
        if (!model.gaps(mover, 1).empty() || !model.gaps(waiter, 1).empty()) continue;
        CAPTURE(game.save());
        mnk::SearchBoard board{game, mnk::doublingWeights};
        mnk::Budget budget{100'000};
        const bool forks = model.winsByFours(mover, waiter, 1);
        REQUIRE(mnk::winsByFours(board, budget, 1) == forks);
        if (!mnk::winsByFours(board, budget, 4)) continue;
        REQUIRE(model.winsByFours(mover, waiter, 4));
        longWins += forks ? 0 : 1;
    }
    CHECK(longWins >= 20);
}

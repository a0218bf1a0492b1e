/// @file
/// Boards of any size, lines of any length, and misère.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tictactoe/computer.hpp>
#include <tictactoe/playouts.hpp>
#include <tictactoe/solver.hpp>

namespace tictactoe::detail {
inline constexpr int longestBoardSide = 19;
}

/// The game on m rows and n columns, with k in a row. A cell is its index in reading order.
namespace tictactoe::mnk {

/// Which game is played. Give the board and the line together, as in `Rules{15, 15, 5}`.
struct Rules {
    int rows = 3;     ///< 1 to 19.
    int columns = 3;  ///< 1 to 19.
    /// How many in a row make a line: 1 to the longer side. More count too.
    ///
    /// Left out of the braces, it is 3 on 3x3, and on any other board 0, which Game::start()
    /// refuses. Assigning to `rows` or `columns` later does not change it, so assign to it too.
    int line = rows == 3 && columns == 3 ? 3 : 0;
    bool misere = false;  ///< Whether making a line loses.

    /// Whether they are the same game.
    constexpr bool operator==(const Rules&) const noexcept = default;
};

/// Rules, who started, and the moves since. It is a plain value, and safe to copy.
class Game {
public:
    /// Ordinary tic-tac-toe, player 1 to move.
    Game() noexcept = default;

    /// An empty board, or Status::BadRules or Status::BadPlayer.
    TTT_API static Result<Game> start(Rules rules, Player first = Player::One) noexcept;

    /// A game that reaches this board, with the order of its moves made up. `holders` has 0, 1 or 2
    /// for each cell. Without `toMove`, it is the only player who fits, or player 1 where both do.
    /// A board that no game reaches is refused with its reason, as by Position::fromBoard().
    TTT_API static Result<Game> fromBoard(Rules rules, std::span<const std::int32_t> holders,
                                          std::optional<Player> toMove = {});

    /// The rules.
    [[nodiscard]] Rules rules() const noexcept { return rules_; }
    /// Rows times columns.
    [[nodiscard]] int cellCount() const noexcept { return rules_.rows * rules_.columns; }
    /// Who moves next; in a finished game, who would.
    [[nodiscard]] Player toMove() const noexcept { return toMove_; }
    /// How the game stands.
    [[nodiscard]] Outcome outcome() const noexcept { return outcome_; }
    /// Whether the game is won or drawn.
    [[nodiscard]] bool isOver() const noexcept { return outcome_ != Outcome::Unfinished; }

    /// Who holds this cell; nobody, if there is no such cell.
    [[nodiscard]] std::optional<Player> holder(int cell) const noexcept {
        if (cell < 0 || cell >= cellCount()) return std::nullopt;
        const std::uint8_t number = slots_[slotOf(cell)];
        return number != 0 ? std::optional{Player{number}} : std::nullopt;
    }

    /// How many cells have been played.
    [[nodiscard]] int moveCount() const noexcept { return moveCount_; }
    /// The cells played, in order.
    [[nodiscard]] std::vector<int> moves() const {
        return {moves_.begin(), moves_.begin() + moveCount_};
    }
    /// The empty cells, or none once the game is over.
    [[nodiscard]] TTT_API std::vector<int> legalMoves() const;
    /// The cells of the lines that ended the game, ascending. In misère they are the loser's.
    [[nodiscard]] TTT_API std::vector<int> winningCells() const;

    /// Plays for whoever is to move. Refuses with the first that applies of Status::BadCell,
    /// Status::GameOver and Status::Occupied.
    [[nodiscard]] TTT_API Status play(int cell) noexcept;
    /// Takes back the last move. Refuses with Status::NothingToUndo.
    TTT_API Status undo() noexcept;

    /// The cell with exactly this name, such as `A0` or `O14`, or Status::BadCell.
    [[nodiscard]] TTT_API Result<int> parseCell(std::string_view name) const noexcept;
    /// The cell's name, or Status::BadCell.
    [[nodiscard]] TTT_API Result<std::string> cellName(int cell) const;
    /// The board as lines of text. `marks` are player 1's and player 2's.
    [[nodiscard]] TTT_API std::string draw(std::array<char, 2> marks = {'X', 'O'}) const;

    /// The rules, who started, and the moves. For example `15x15 5 normal X H7 I8`.
    [[nodiscard]] TTT_API std::string save() const;
    /// Replays what save() wrote, with cells in either case, or says what is wrong with the rules
    /// or the first bad move.
    TTT_API static Result<Game> load(std::string_view text) noexcept;

    /// Whether the rules, the first players and the moves are the same.
    bool operator==(const Game&) const noexcept = default;

private:
    static constexpr int maxSide = detail::longestBoardSide;
    static constexpr std::size_t maxCells = std::size_t{maxSide} * maxSide;

    // The board lies in a grid of slots with an empty border, so a walk along a line needs no
    // test for the edge. One column is the border of both sides.
    static constexpr std::size_t stride = maxSide + 1;
    static constexpr std::array<std::size_t, 4> lineSteps{1, stride - 1, stride, stride + 1};

    [[nodiscard]] std::size_t slotOf(int cell) const noexcept {
        return static_cast<std::size_t>(cell / rules_.columns + 1) * stride +
               static_cast<std::size_t>(cell % rules_.columns + 1);
    }

    Rules rules_;
    Outcome outcome_ = Outcome::Unfinished;
    int moveCount_ = 0;
    Player toMove_ = Player::One;
    std::array<std::uint8_t, (maxSide + 2) * stride + 1> slots_{};  // The holder's number, or 0.
    std::array<std::int16_t, maxCells> moves_{};
};

/// What the solver has proved.
struct Solution {
    Value value = Value::Draw;  ///< How best play ends, for the player to move.
    std::optional<int> move;    ///< A move that keeps the value, unless the game is over.
    std::uint64_t nodes = 0;    ///< How many positions the search visited.
};

/// The exact value, or Status::Unsolved if it takes more than this many nodes. The answer is the
/// same on every platform, and takes under 64 MB. `onProgress` is given the nodes so far, many
/// times a second. To stop the search, throw an exception from it.
TTT_API Result<Solution> solve(const Game& game, std::uint64_t nodes,
                               const std::function<void(std::uint64_t)>& onProgress = {});

/// A callback that answers yes or no is refused, since its answer would not stop the search.
template <std::predicate<std::uint64_t> Predicate>
void solve(const Game& game, std::uint64_t nodes, Predicate shouldStop) = delete;

/// The computer's move, or Status::BadLevel or Status::GameOver. The same arguments give the same
/// move on every platform. Here Level::Perfect is only the strongest level: it can be beaten. It
/// takes up to about a tenth of a second, and cannot be stopped; searchMove() can.
TTT_API Result<int> chooseMove(const Game& game, Level level, std::uint32_t seed);

/// The best move found within this many nodes, or Status::GameOver. Any budget gives a legal move.
/// `shouldStop` is asked many times a second. Once it says yes, the best move so far is returned.
TTT_API Result<int> searchMove(const Game& game, std::uint64_t nodes, std::uint32_t seed,
                               const std::function<bool()>& shouldStop = {});

/// Plays this many games to the end, each move chosen uniformly, and counts how they ended.
[[nodiscard]] TTT_API Tally playouts(const Game& game, std::uint64_t games, std::uint32_t seed);

}  // namespace tictactoe::mnk

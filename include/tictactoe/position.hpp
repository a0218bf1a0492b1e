/// @file
/// The rules of play: a board that a game can reach, and whose turn it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <tictactoe/board.hpp>
#include <tictactoe/detail/position_layout.hpp>
#include <tictactoe/symmetry.hpp>

namespace tictactoe {

/// How a game stands.
enum class Outcome : std::int32_t {
    Unfinished = TTT_OUTCOME_UNFINISHED,    ///< @copybrief TTT_OUTCOME_UNFINISHED
    PlayerOneWon = TTT_OUTCOME_PLAYER_ONE,  ///< @copybrief TTT_OUTCOME_PLAYER_ONE
    PlayerTwoWon = TTT_OUTCOME_PLAYER_TWO,  ///< @copybrief TTT_OUTCOME_PLAYER_TWO
    Draw = TTT_OUTCOME_DRAW,                ///< @copybrief TTT_OUTCOME_DRAW
};

/// A Board and the player to move, always reachable by legal play. Four bytes: pass it by value.
class Position {
public:
    /// The empty board, player 1 to move.
    constexpr Position() noexcept = default;

    /// The empty board, this player to move.
    constexpr explicit Position(Player first) noexcept : Position{Board{}, first} {}

    /// This board with this player to move; or else Status::BadPlayer, or the reason why no game
    /// reaches that.
    static constexpr Result<Position> fromBoard(Board board, Player toMove) noexcept {
        if (!detail::isValid(toMove)) return Status::BadPlayer;
        return Position{board, toMove}.checked();
    }

    /// This board with the only player to move that fits it, and player 1 where both do.
    static constexpr Result<Position> fromBoard(Board board) noexcept {
        const auto position = fromBoard(board, Player::One);
        return position ? position : fromBoard(board, Player::Two);
    }

    /// The position that packed() gave this integer, or the reason why there is none.
    static constexpr Result<Position> fromPacked(std::int32_t packed) noexcept {
        const auto sides = detail::Sides::unpack(packed);
        return sides ? Position{*sides}.checked() : sides.status();
    }

    /// The position as an integer, for storage, batches and the C API. Its layout never changes,
    /// and has cell 0 lowest in each field:
    ///
    ///     bit   18                17 ... 9           8 ... 0
    ///           player 2 to move  player 2's cells   player 1's cells
    [[nodiscard]] constexpr std::int32_t packed() const noexcept { return sides_.packed(); }

    /// Who holds which cell.
    [[nodiscard]] constexpr Board board() const noexcept { return sides_.board(); }

    /// Who moves next; in a finished game, who would.
    [[nodiscard]] constexpr Player toMove() const noexcept { return sides_.toMove(); }

    /// The empty cells, or none once the game is over.
    [[nodiscard]] constexpr CellSet legalMoves() const noexcept {
        return isWon() ? CellSet{} : emptyCells();
    }

    /// Whether the game is won or drawn.
    [[nodiscard]] constexpr bool isOver() const noexcept { return legalMoves().empty(); }

    /// Who has won, if anyone.
    [[nodiscard]] constexpr std::optional<Player> winner() const noexcept {
        if (isWon()) return opponent(toMove());
        return std::nullopt;
    }

    /// How the game stands.
    [[nodiscard]] constexpr Outcome outcome() const noexcept {
        if (isWon()) return toMove() == Player::Two ? Outcome::PlayerOneWon : Outcome::PlayerTwoWon;
        return emptyCells().empty() ? Outcome::Draw : Outcome::Unfinished;
    }

    /// The position after the player to move takes this cell; or else Status::GameOver, or
    /// Status::Occupied.
    constexpr Result<Position> play(Cell cell) const noexcept {
        if (!emptyCells().contains(cell) || isWon()) {
            return isOver() ? Status::GameOver : Status::Occupied;
        }
        const Position next{sides_.marked(cell).swapped()};
        assert(next.isReachable());
        return next;
    }

    /// The position turned or flipped, with the same player to move.
    [[nodiscard]] constexpr Position transformed(Symmetry symmetry) const noexcept {
        return {Board{tictactoe::transformed(board().cells(Player::One), symmetry),
                      tictactoe::transformed(board().cells(Player::Two), symmetry)},
                toMove()};
    }

    /// The one position that stands for all eight transforms: that with the least packed().
    [[nodiscard]] constexpr Position canonical() const noexcept {
        Position least = *this;
        for (const Symmetry symmetry : symmetries) {
            const Position image = transformed(symmetry);
            if (image.packed() < least.packed()) least = image;
        }
        return least;
    }

    /// Whether the boards and the players to move are the same.
    constexpr bool operator==(const Position&) const noexcept = default;

private:
    constexpr explicit Position(detail::Sides sides) noexcept : sides_{sides} {}
    constexpr Position(Board board, Player toMove) noexcept : sides_{board, toMove} {}

    [[nodiscard]] constexpr CellSet emptyCells() const noexcept {
        return ~(sides_.mover() | sides_.waiter());
    }

    // Only the player who has just moved can hold a line.
    [[nodiscard]] constexpr bool isWon() const noexcept { return detail::hasLine(sides_.waiter()); }

    // The player who waits is level or one mark ahead, and the mover has not won. Nothing more is
    // needed: two lines made of five marks always share a cell, which was the last move.
    [[nodiscard]] constexpr bool isReachable() const noexcept {
        const int lead = sides_.waiter().size() - sides_.mover().size();
        return (lead == 0 || lead == 1) && !detail::hasLine(sides_.mover());
    }

    constexpr Result<Position> checked() const noexcept {
        if (isReachable()) return *this;
        return whyUnreachable();
    }

    [[nodiscard]] constexpr Status whyUnreachable() const noexcept {
        const int lead = sides_.waiter().size() - sides_.mover().size();
        if (lead < -1 || lead > 1) return Status::MarkCounts;
        if (isWon() && detail::hasLine(sides_.mover())) return Status::TwoWinners;
        return Position{sides_.swapped()}.isReachable() ? Status::WrongSide : Status::PlayAfterWin;
    }

    detail::Sides sides_;
};

}  // namespace tictactoe

namespace std {

/// Lets a Position be the key of an unordered container.
template <>
struct hash<tictactoe::Position> {
    /// The hash of the packed position.
    std::size_t operator()(tictactoe::Position position) const noexcept {
        return std::hash<std::int32_t>{}(position.packed());
    }
};

}  // namespace std

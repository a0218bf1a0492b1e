/// @file
/// A game in progress, with its history.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <tictactoe/detail/move_list.hpp>
#include <tictactoe/position.hpp>

namespace tictactoe {

/// A starting Position and the moves since. It is a small value, and safe to copy.
class Game {
public:
    /// A new game in which player 1 moves first.
    constexpr Game() noexcept = default;
    /// A new game in which this player moves first.
    constexpr explicit Game(Player first) noexcept : Game{Position{first}} {}
    /// A game that starts from this position.
    constexpr explicit Game(Position start) noexcept : start_{start}, position_{start} {}

    /// Where the game started.
    [[nodiscard]] constexpr Position start() const noexcept { return start_; }
    /// Where it stands now: ask this for the board, whose turn it is, and the outcome.
    [[nodiscard]] constexpr Position position() const noexcept { return position_; }

    /// The moves since the start. The span points into this Game.
    [[nodiscard]] constexpr std::span<const Cell> moves() const& noexcept TTT_POINTS_INTO_THIS {
        return {moves_.data(), moveCount_};
    }
    /// The same for a temporary Game: a copy to loop over or index. No span can be made of it.
    [[nodiscard]] constexpr auto moves() const&& noexcept { return detail::MoveList{moves()}; }

    /// Where it stood after its first `count` moves, or Status::OutOfRange.
    constexpr Result<Position> positionAfter(std::size_t count) const noexcept {
        if (count > moveCount_) return Status::OutOfRange;
        Position position = start_;
        for (const Cell cell : moves().first(count)) position = *position.play(cell);
        return position;
    }

    /// Plays for whoever is to move. Refuses with Status::GameOver or Status::Occupied.
    [[nodiscard]] constexpr Status play(Cell cell) noexcept {
        const auto next = position_.play(cell);
        if (!next) return next.status();
        assert(moveCount_ < moves_.size());
        position_ = *next;
        moves_[moveCount_++] = cell;
        return Status::Ok;
    }

    /// Plays for this player. Refuses with the first that applies of Status::BadPlayer,
    /// Status::GameOver, Status::OutOfTurn and Status::Occupied.
    [[nodiscard]] constexpr Status play(Player player, Cell cell) noexcept {
        if (player == position_.toMove()) return play(cell);
        if (!detail::isValid(player)) return Status::BadPlayer;
        return position_.isOver() ? Status::GameOver : Status::OutOfTurn;
    }

    /// Takes back the last move. Refuses with Status::NothingToUndo.
    constexpr Status undo() noexcept {
        if (moveCount_ == 0) return Status::NothingToUndo;
        position_ = *positionAfter(moveCount_ - 1);
        moves_[--moveCount_] = Cell{};  // Unused slots stay blank, for operator==.
        return Status::Ok;
    }

    /// Takes back every move.
    constexpr void reset() noexcept { *this = Game{start_}; }

    /// The starting position and then the moves. For example `.../.../... O 4 0 8`.
    [[nodiscard]] TTT_API std::string save() const;

    /// Replays what save() wrote, or says what is wrong with the position or the first bad move.
    TTT_API static Result<Game> load(std::string_view text) noexcept;

    /// Whether the starts and the moves are the same.
    constexpr bool operator==(const Game&) const noexcept = default;

private:
    Position start_;
    Position position_;
    std::array<Cell, 9> moves_{};
    std::size_t moveCount_ = 0;
};

}  // namespace tictactoe

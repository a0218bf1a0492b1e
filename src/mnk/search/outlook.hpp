// What can be seen without a search: whether the game is decided, and which moves need trying.
//
// A finisher is a cell that would complete a line. A four is a move that leaves its player a
// finisher, whatever the line's length. A fork is a four that leaves two finishers or more.
#pragma once

#include <optional>

#include <tictactoe/random.hpp>

#include "board.hpp"

namespace tictactoe::mnk {

struct Outlook {
    enum class Danger {
        None,     // Any move may be the best, so none is listed.
        Fork,     // The other side could fork. The moves stop that, or are the mover's fours.
        OwnLine,  // In misère, some moves would make a line. The moves are the others.
        Line,     // The other side has a finisher, which is the one move.
    };

    // The result for the side to move, if it is certain. The first move keeps it.
    std::optional<Value> value{};
    Danger danger = Danger::None;
    unsigned defences = 0;  // How many of the moves stop a fork. They come first.
};

// Replaces `moves` with those that the outlook lists.
Outlook outlookOf(const SearchBoard& board, Moves& moves) noexcept;

// Adds a side's finishers to a list.
void addFinishers(const SearchBoard& board, Side side, Moves& moves) noexcept;

// Replaces `moves` with one move of each kind that can matter, for a side in no danger.
void listUsefulMoves(const SearchBoard& board, Moves& moves) noexcept;

// What the mover's own weights and the other side's count for, when moves are put in order.
struct Aim {
    int own;
    int theirs;
};
inline constexpr Aim neutral{4, 4};
inline constexpr Aim toDraw{3, 4};
// The windows that can win are the mover's own, but in misère they are the other side's.
inline constexpr Aim toWin{4, 1};
inline constexpr Aim toWinMisere{1, 4};

// Puts the most promising moves first. A generator varies the order a little.
void sortByWeight(const SearchBoard& board, Moves& moves, Aim aim = neutral,
                  Random* random = nullptr) noexcept;

}  // namespace tictactoe::mnk

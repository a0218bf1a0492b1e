// The rules.
#include <tictactoe/mnk.hpp>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace tictactoe::mnk {
namespace {

// An unbroken run of one player's marks.
struct Run {
    std::size_t first;
    int length;
};

Run runThrough(std::span<const std::uint8_t> slots, std::size_t slot, std::size_t step) noexcept {
    Run run{slot, 1};
    for (; slots[run.first - step] == slots[slot]; run.first -= step) ++run.length;
    for (std::size_t next = slot + step; slots[next] == slots[slot]; next += step) ++run.length;
    return run;
}

// Whether the mark in this slot is part of a line.
bool isInLine(std::span<const std::uint8_t> slots, std::size_t slot,
              const std::array<std::size_t, 4>& steps, int line) noexcept {
    return std::any_of(steps.begin(), steps.end(), [&](std::size_t step) {
        return runThrough(slots, slot, step).length >= line;
    });
}

using Cells = std::vector<int>;

// A game in which `toMove` has `mover` and the other player has `waiter`, if there is one. Only the
// last move may make a line, so each of the waiting player's cells is tried as the last.
std::optional<Game> replay(Rules rules, Player toMove, const Cells& mover, Cells waiter) {
    const std::size_t lead = waiter.size() - mover.size();
    if (lead > 1) return std::nullopt;
    for (std::size_t tries = 0; tries == 0 || tries < waiter.size(); ++tries) {
        Game game = *Game::start(rules, lead == 0 ? toMove : opponent(toMove));
        bool legal = true;
        for (std::size_t move = 0; move < mover.size() + waiter.size() && legal; ++move) {
            legal = game.play(((move + lead) % 2 == 0 ? mover : waiter)[move / 2]) == Status::Ok;
        }
        if (legal) return game;
        std::rotate(waiter.begin(), waiter.begin() + 1, waiter.end());
    }
    return std::nullopt;
}

}  // namespace

Result<Game> Game::start(Rules rules, Player first) noexcept {
    const auto [shorter, longer] = std::minmax(rules.rows, rules.columns);
    if (shorter < 1 || longer > maxSide || rules.line < 1 || rules.line > longer)
        return Status::BadRules;
    if (!detail::isValid(first)) return Status::BadPlayer;
    Game game;
    game.rules_ = rules;
    game.toMove_ = first;
    return game;
}

Result<Game> Game::fromBoard(Rules rules, std::span<const std::int32_t> holders,
                             std::optional<Player> toMove) {
    const auto empty = start(rules, toMove.value_or(Player::One));
    if (!empty) return empty;
    if (std::ssize(holders) != empty->cellCount()) return Status::LengthMismatch;

    Game filled = *empty;
    std::array<Cells, 3> cells;  // By holder.
    for (int cell = 0; cell < filled.cellCount(); ++cell) {
        const auto holder = static_cast<std::size_t>(holders[static_cast<std::size_t>(cell)]);
        if (holder > 2) return Status::BadPlayer;
        filled.slots_[filled.slotOf(cell)] = static_cast<std::uint8_t>(holder);
        cells[holder].push_back(cell);
    }
    const auto hasLine = [&](const Cells& held) {
        return std::any_of(held.begin(), held.end(), [&](int cell) {
            return isInLine(filled.slots_, filled.slotOf(cell), lineSteps, rules.line);
        });
    };
    if (std::abs(std::ssize(cells[1]) - std::ssize(cells[2])) > 1) return Status::MarkCounts;
    if (hasLine(cells[1]) && hasLine(cells[2])) return Status::TwoWinners;

    const auto oneToMove = replay(rules, Player::One, cells[1], cells[2]);
    const auto twoToMove = replay(rules, Player::Two, cells[2], cells[1]);
    if (oneToMove && toMove != Player::Two) return *oneToMove;
    if (twoToMove && toMove != Player::One) return *twoToMove;
    return oneToMove || twoToMove ? Status::WrongSide : Status::PlayAfterWin;
}

Status Game::play(int cell) noexcept {
    if (cell < 0 || cell >= cellCount()) return Status::BadCell;
    if (isOver()) return Status::GameOver;
    const std::size_t slot = slotOf(cell);
    if (slots_[slot] != 0) return Status::Occupied;

    slots_[slot] = static_cast<std::uint8_t>(toMove_);
    moves_[static_cast<std::size_t>(moveCount_++)] = static_cast<std::int16_t>(cell);
    if (isInLine(slots_, slot, lineSteps, rules_.line)) {
        const Player winner = rules_.misere ? opponent(toMove_) : toMove_;
        outcome_ = winner == Player::One ? Outcome::PlayerOneWon : Outcome::PlayerTwoWon;
    } else if (moveCount_ == cellCount()) {
        outcome_ = Outcome::Draw;
    }
    toMove_ = opponent(toMove_);
    return Status::Ok;
}

Status Game::undo() noexcept {
    if (moveCount_ == 0) return Status::NothingToUndo;
    std::int16_t& last = moves_[static_cast<std::size_t>(--moveCount_)];
    slots_[slotOf(last)] = 0;
    last = 0;  // Unused moves stay blank, for operator==.
    outcome_ = Outcome::Unfinished;
    toMove_ = opponent(toMove_);
    return Status::Ok;
}

std::vector<int> Game::legalMoves() const {
    std::vector<int> cells;
    for (int cell = 0; cell < cellCount() && !isOver(); ++cell) {
        if (!holder(cell)) cells.push_back(cell);
    }
    return cells;
}

// A line ends the game, so every line on the board includes the last move.
std::vector<int> Game::winningCells() const {
    if (!isOver()) return {};
    decltype(slots_) inLine{};
    for (const std::size_t step : lineSteps) {
        const auto [first, length] = runThrough(slots_, slotOf(moves().back()), step);
        for (int mark = 0; mark < length && length >= rules_.line; ++mark)
            inLine[first + static_cast<std::size_t>(mark) * step] = 1;
    }
    std::vector<int> cells;
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (inLine[slotOf(cell)] != 0) cells.push_back(cell);
    }
    return cells;
}

}  // namespace tictactoe::mnk

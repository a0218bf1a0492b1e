// Cells and games to and from text.
#include <tictactoe/mnk.hpp>

#include <algorithm>

#include "text/grid.hpp"
#include "text/words.hpp"

namespace tictactoe::mnk {
namespace {

// Text beyond this is refused unread. The longest game takes under 1,300 bytes.
constexpr std::size_t maxSavedSize = 2048;

// A whole number as std::to_string writes it, or -1. Any that is too large for a board gives 100.
int numberIn(std::string_view digits) noexcept {
    if (digits.empty() || (digits.size() > 1 && digits.front() == '0')) return -1;
    int number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return -1;
        number = std::min(10 * number + (digit - '0'), 100);
    }
    return number;
}

std::string rowName(int row) {
    return {static_cast<char>('A' + row)};
}

const char* variantName(bool misere) noexcept {
    return misere ? "misere" : "normal";
}

}  // namespace

Result<int> Game::parseCell(std::string_view name) const noexcept {
    if (name.empty()) return Status::BadCell;
    const int row = name.front() - 'A';
    const int column = numberIn(name.substr(1));
    if (row < 0 || row >= rules_.rows || column < 0 || column >= rules_.columns)
        return Status::BadCell;
    return row * rules_.columns + column;
}

Result<std::string> Game::cellName(int cell) const {
    if (cell < 0 || cell >= cellCount()) return Status::BadCell;
    return rowName(cell / rules_.columns).append(std::to_string(cell % rules_.columns));
}

std::string Game::draw(std::array<char, 2> marks) const {
    Grid grid;
    for (int row = 0; row < rules_.rows; ++row) grid.rowNames.push_back(rowName(row));
    for (int column = 0; column < rules_.columns; ++column)
        grid.columnNames.push_back(std::to_string(column));
    for (int cell = 0; cell < cellCount(); ++cell) {
        const auto player = holder(cell);
        grid.labels.emplace_back(1, player ? marks[player == Player::One ? 0 : 1] : ' ');
    }
    return grid.draw(static_cast<std::size_t>(rules_.columns), 1);
}

std::string Game::save() const {
    const Player first = moveCount_ % 2 == 0 ? toMove_ : opponent(toMove_);
    std::string text = std::to_string(rules_.rows) + 'x' + std::to_string(rules_.columns) + ' ' +
                       std::to_string(rules_.line) + ' ' + variantName(rules_.misere) + ' ' +
                       letterOf(first);
    for (const int cell : moves()) text += ' ' + *cellName(cell);
    return text;
}

Result<Game> Game::load(std::string_view text) noexcept {
    if (text.size() > maxSavedSize) return Status::TextTooLong;
    const std::string_view size = takeWord(text);
    const std::size_t cross = size.find('x');
    if (cross == std::string_view::npos) return Status::BadGameText;
    const int line = numberIn(takeWord(text));
    const std::string_view variant = takeWord(text);
    const std::string_view side = takeWord(text);

    const Rules rules{numberIn(size.substr(0, cross)), numberIn(size.substr(cross + 1)), line,
                      variant == variantName(true)};
    const auto first = side.size() == 1 ? playerOf(side.front()) : std::nullopt;
    if (std::min({rules.rows, rules.columns, line}) < 0 || variant != variantName(rules.misere) ||
        !first) {
        return Status::BadGameText;
    }
    const auto started = start(rules, *first);
    if (!started) return started.status();

    Game game = *started;
    for (auto word = takeWord(text); !word.empty(); word = takeWord(text)) {
        std::array<char, 4> name{};  // One character more than any name has.
        const std::size_t length = word.copy(name.data(), name.size());
        name[0] = upperCase(name[0]);
        const auto cell = game.parseCell({name.data(), length});
        const Status status = cell ? game.play(*cell) : cell.status();
        if (status != Status::Ok) return status;
    }
    return game;
}

}  // namespace tictactoe::mnk

// The reader's second job: one line to what it says.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <tictactoe/notation.hpp>

#include "../text.hpp"
#include "../utf8.hpp"
#include "grammar.hpp"
#include "line_reader.hpp"

namespace tictactoe::transcript {

inline constexpr Notation notation = Notation::LetterDigit;

constexpr Result<Cell> cellFrom(char row, char column) noexcept {
    const std::array name{upperCase(row), column};
    return parseCell({name.data(), name.size()}, notation);
}

// A line, read once through the grammar. It refers to the text, which must outlive it.
class ParsedLine {
public:
    constexpr explicit ParsedLine(std::string_view text) noexcept : text_{text} {
        State state = State::Start;
        for (std::size_t at = 0; at < text.size() && !isTooLong();) {
            const auto byte = static_cast<unsigned char>(text[at]);
            if (byte == '#') break;
            if (byte < 0x80) [[likely]] {
                state = asciiSteps[byte][static_cast<std::size_t>(state)];
                ++at;
            } else {
                const auto character = utf8::first(text.substr(at));
                state = step(state, character.code);
                at += character.size;
            }
            ends_[static_cast<std::size_t>(state)] = static_cast<std::uint16_t>(at);
        }
        state_ = isTooLong() ? State::Malformed : state;
    }

    [[nodiscard]] constexpr bool isBlank() const noexcept { return state_ == State::Start; }

    // The length of an end line's run of zeros; 0 for any other line.
    [[nodiscard]] constexpr std::size_t zeros() const noexcept {
        using enum State;
        if (state_ != FirstZero && state_ != LaterZero && state_ != AfterZeros) return 0;
        return std::max(endOf(FirstZero), endOf(LaterZero)) - endOf(Start);
    }

    // Whom the line names, even if it is faulty.
    [[nodiscard]] constexpr Result<Player> player() const noexcept {
        if (endOf(State::FirstDigit) == 0 || endOf(State::LaterDigit) != 0)
            return Status::BadPlayer;
        return playerFromNumber(lastByteOf(State::FirstDigit) - '0');
    }

    // The move's cell, or else what is wrong with the line whatever the state of the game.
    [[nodiscard]] constexpr Result<Cell> move() const noexcept {
        if (state_ != State::Column && state_ != State::AfterWord) {
            return isTooLong() ? Status::LineTooLong : Status::Malformed;
        }
        if (!player()) return Status::BadPlayer;
        return cellFrom(lastByteOf(State::Row), lastByteOf(State::Column));
    }

    // The cell as it was written, in a line that names a player and is not malformed.
    [[nodiscard]] constexpr std::string_view word() const noexcept {
        const std::size_t start = std::max(endOf(State::FirstDigit), endOf(State::AfterDigits));
        return text_.substr(start, endOf(State::Column) - start);
    }

private:
    [[nodiscard]] constexpr bool isTooLong() const noexcept { return text_.size() > maxLineSize; }
    [[nodiscard]] constexpr std::size_t endOf(State state) const noexcept {
        return ends_[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] constexpr char lastByteOf(State state) const noexcept {
        return text_[endOf(state) - 1];
    }

    std::string_view text_;
    State state_ = State::Start;
    std::array<std::uint16_t, stateCount> ends_{};  // Where each state was last reached, or 0.
};

}  // namespace tictactoe::transcript

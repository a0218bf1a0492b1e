// The form of a transcript line, as a state machine over its characters:
//
//     line = [ ("P" | "Player") digits word | zeros ] [ "#" comment ]
//
// One rule covers the ways in which people and spreadsheets write that: any run of separators
// may stand before or after each part.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tictactoe::transcript {

// What the last character was.
enum class State : std::uint8_t {
    Start,
    FirstZero,
    LaterZero,
    AfterZeros,
    P,
    Pl,
    Pla,
    Play,
    Playe,
    AfterName,
    FirstDigit,
    LaterDigit,
    AfterDigits,
    Row,
    Column,
    AfterWord,
    Malformed,
};

inline constexpr std::size_t stateCount = static_cast<std::size_t>(State::Malformed) + 1;

// Besides the ASCII ones: the three no-break spaces, the zero-width space and the byte order mark.
inline constexpr std::u32string_view separators = U" \t:,;\"\u00A0\u2007\u202F\u200B\uFEFF";

constexpr State afterSeparator(State state) noexcept {
    using enum State;
    switch (state) {
    case Start: return Start;
    case FirstZero:
    case LaterZero:
    case AfterZeros: return AfterZeros;
    case P:
    case AfterName: return AfterName;
    case FirstDigit:
    case LaterDigit:
    case AfterDigits: return AfterDigits;
    case Column:
    case AfterWord: return AfterWord;
    default: return Malformed;
    }
}

constexpr State step(State state, char32_t code) noexcept {
    using enum State;
    if (separators.find(code) != std::u32string_view::npos) return afterSeparator(state);

    const bool digit = code >= '0' && code <= '9';
    const auto expect = [code](char32_t small, State next) {
        return code == small || code == small - 'a' + 'A' ? next : Malformed;
    };
    switch (state) {
    case Start: return code == '0' ? FirstZero : expect('p', P);
    case FirstZero:
    case LaterZero: return code == '0' ? LaterZero : Malformed;
    case P: return digit ? FirstDigit : expect('l', Pl);
    case Pl: return expect('a', Pla);
    case Pla: return expect('y', Play);
    case Play: return expect('e', Playe);
    case Playe: return expect('r', AfterName);
    case AfterName: return digit ? FirstDigit : Malformed;
    case FirstDigit:
    case LaterDigit: return digit ? LaterDigit : Row;
    case AfterDigits: return Row;
    case Row: return Column;
    default: return Malformed;
    }
}

// step() for each ASCII character and state, worked out by the compiler. Rows are padded to a
// power of two, so that finding one takes a shift.
inline constexpr auto asciiSteps = [] {
    std::array<std::array<State, std::bit_ceil(stateCount)>, 0x80> table{};
    for (char32_t code = 0; code < table.size(); ++code) {
        for (std::size_t state = 0; state < stateCount; ++state) {
            table[code][state] = step(static_cast<State>(state), code);
        }
    }
    return table;
}();

}  // namespace tictactoe::transcript

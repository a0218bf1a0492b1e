// The reader's second job: one line to what it says.
//
//     line = [ ("P" | "Player") digits word | zeros ] [ "#" comment ]
//
// One rule covers the ways in which people and spreadsheets write that: any run of separators
// may stand before or after each part.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include <tictactoe/notation.hpp>

#include "../text.hpp"
#include "../utf8.hpp"

namespace tictactoe::transcript {

inline constexpr Notation notation = Notation::LetterDigit;

struct ParsedLine {
    enum class Kind { Blank, EndLine, Attempt };

    Kind kind = Kind::Attempt;
    Status fault = Status::Ok;       // What is wrong with an attempt, whatever the game's state.
    std::optional<Player> player{};  // Whom an attempt names, even a faulty one.
    Cell cell{};
    std::string_view word{};  // An attempt's cell as written, or an end line's zeros.

    [[nodiscard]] constexpr bool isMove() const noexcept {
        return kind == Kind::Attempt && fault == Status::Ok;
    }
};

constexpr bool isSeparator(char32_t code) noexcept {
    switch (code) {
    case ' ':
    case '\t':
    case ':':
    case ',':
    case ';':
    case '"':
    case U'\u00A0':  // The three no-break spaces.
    case U'\u2007':
    case U'\u202F':
    case U'\u200B':  // The zero-width space.
    case U'\uFEFF':  // A byte order mark.
        return true;
    default: return false;
    }
}

// Takes the parts of a line off its front, each with the separators that follow it.
class Scanner {
public:
    constexpr explicit Scanner(std::string_view line) noexcept : rest_{line} { take(0); }

    [[nodiscard]] constexpr bool atEnd() const noexcept { return rest_.empty() || rest_[0] == '#'; }

    // Takes these letters, in either case, if they come next.
    constexpr bool letters(std::string_view capitals) noexcept {
        if (rest_.size() < capitals.size()) return false;
        for (std::size_t at = 0; at < capitals.size(); ++at) {
            if (upperCase(rest_[at]) != capitals[at]) return false;
        }
        take(capitals.size());
        return true;
    }

    // Takes any run of the digits from 0 to `highest`.
    constexpr std::string_view digits(char highest) noexcept {
        std::size_t size = 0;
        while (size < rest_.size() && rest_[size] >= '0' && rest_[size] <= highest) ++size;
        return take(size);
    }

    // Takes a word of two characters, or nothing if the word is shorter.
    constexpr std::string_view twoCharacters() noexcept {
        std::size_t size = 0;
        for (int count = 0; count < 2; ++count) {
            if (size == rest_.size()) return {};
            const auto character = utf8::first(rest_.substr(size));
            if (isSeparator(character.code) || character.code == '#') return {};
            size += character.size;
        }
        return take(size);
    }

private:
    constexpr std::string_view take(std::size_t size) noexcept {
        const std::string_view part{rest_.data(), size};
        rest_.remove_prefix(size);
        while (!rest_.empty()) {
            const auto character = utf8::first(rest_);
            if (!isSeparator(character.code)) break;
            rest_.remove_prefix(character.size);
        }
        return part;
    }

    std::string_view rest_;
};

constexpr Result<Cell> cellFromWord(std::string_view word) noexcept {
    if (word.size() != 2) return Status::BadCell;
    const std::array capitals{upperCase(word[0]), word[1]};
    return parseCell({capitals.data(), capitals.size()}, notation);
}

constexpr ParsedLine parseLine(std::string_view text) noexcept {
    using Kind = ParsedLine::Kind;
    ParsedLine line;
    Scanner scanner{text};

    if (!scanner.letters("PLAYER") && !scanner.letters("P")) {
        line.word = scanner.digits('0');
        if (scanner.atEnd()) {
            line.kind = line.word.empty() ? Kind::Blank : Kind::EndLine;
        } else {
            line.fault = Status::Malformed;
        }
        return line;
    }

    const std::string_view digits = scanner.digits('9');
    const auto player = playerFromNumber(digits.size() == 1 ? digits[0] - '0' : 0);
    if (player) line.player = *player;
    line.word = scanner.twoCharacters();
    const auto cell = cellFromWord(line.word);
    line.cell = *cell;

    if (digits.empty() || line.word.empty() || !scanner.atEnd()) {
        line.fault = Status::Malformed;
    } else {
        line.fault = player ? cell.status() : player.status();
    }
    return line;
}

}  // namespace tictactoe::transcript

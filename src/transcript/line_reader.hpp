// The reader's first job: bytes to numbered lines of UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "decoder.hpp"

namespace tictactoe::transcript {

// A longer line is given cut short, but still longer than this.
inline constexpr std::size_t maxLineSize = 4096;

class LineReader {
public:
    void feed(std::string_view bytes, bool isLast);

    [[nodiscard]] bool hasLine() const noexcept { return start_ < whole_; }

    // The next line without its break, valid until feed(). There must be one.
    std::string_view takeLine() noexcept {
        const char* const start = text_.data() + start_;
        const char* end = start;
        while (!isBreak(*end)) ++end;
        const std::string_view line{start, end};
        start_ += line.size() + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        ++number_;
        return line;
    }

    // The number of the last line taken.
    [[nodiscard]] std::uint64_t number() const noexcept { return number_; }
    [[nodiscard]] bool ended() const noexcept { return ended_; }
    [[nodiscard]] std::string_view complaint() const noexcept { return decoder_.complaint(); }

private:
    // The first comparison settles nearly every byte.
    static constexpr bool isBreak(char byte) noexcept {
        return static_cast<unsigned char>(byte) <= '\r' && (byte == '\n' || byte == '\r');
    }

    Decoder decoder_;
    std::string text_;       // Lines taken, then whole lines, then the start of one more.
    std::size_t start_ = 0;  // Where the whole lines start,
    std::size_t whole_ = 0;  // and end.
    std::uint64_t number_ = 0;
    bool afterReturn_ = false;  // Whether a line feed now would be the second half of a CRLF.
    bool ended_ = false;
};

}  // namespace tictactoe::transcript

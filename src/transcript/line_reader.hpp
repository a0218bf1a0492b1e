// The reader's first job: bytes to numbered lines of UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "decoder.hpp"

namespace tictactoe::transcript {

struct Line {
    std::string_view text;  // Without its line break. Valid until the next feed().
    bool tooLong = false;   // Then the text is only its tail.
};

class LineReader {
public:
    void feed(std::string_view bytes, bool isLast) {
        // Dropping the text only when most of it is read keeps time linear for any order of calls.
        if (start_ > text_.size() / 2) {
            text_.erase(0, start_);
            scanned_ -= std::exchange(start_, 0);
        }
        decoder_.decode(bytes, isLast, text_);
        ended_ = isLast;
    }

    // The next whole line, if there is one yet.
    std::optional<Line> next() noexcept {
        const std::string_view text = text_;
        if (afterReturn_ && start_ < text.size()) {
            afterReturn_ = false;
            if (text[start_] == '\n') scanned_ = ++start_;
        }

        std::size_t end = scanned_;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
        Line line{{text.data() + start_, end - start_}};
        if (number_ == 0 && line.text.starts_with(byteOrderMark)) {
            line.text.remove_prefix(byteOrderMark.size());
        }
        line.tooLong = tooLong_ || line.text.size() > maxLineSize;

        if (end < text.size()) {
            afterReturn_ = text[end++] == '\r';
        } else if (!ended_ || (line.text.empty() && !line.tooLong)) {
            scanned_ = end;
            tooLong_ = line.tooLong;
            if (tooLong_) start_ = end;
            return std::nullopt;
        }
        start_ = scanned_ = end;
        tooLong_ = false;
        ++number_;
        return line;
    }

    // The number of the last line that next() gave.
    [[nodiscard]] std::uint64_t number() const noexcept { return number_; }
    [[nodiscard]] bool ended() const noexcept { return ended_; }
    [[nodiscard]] std::string_view complaint() const noexcept { return decoder_.complaint(); }

private:
    static constexpr std::size_t maxLineSize = 4096;
    static constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

    Decoder decoder_;
    std::string text_;
    std::size_t start_ = 0;    // Where the current line starts.
    std::size_t scanned_ = 0;  // How far it is known to have no break.
    std::uint64_t number_ = 0;
    bool tooLong_ = false;      // Whether part of the current line has been dropped.
    bool afterReturn_ = false;  // Whether a line feed now would be the second half of a CRLF.
    bool ended_ = false;
};

}  // namespace tictactoe::transcript

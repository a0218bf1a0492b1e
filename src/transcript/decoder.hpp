// A file's bytes to UTF-8, in chunks that may end anywhere.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "file_kind.hpp"

namespace tictactoe::transcript {

class Decoder {
public:
    // Appends as much text as can be decoded so far; all of it, with the last chunk.
    void decode(std::string_view bytes, bool isLast, std::string& text);

    // Why the bytes are no transcript, if they are known not to be. They then give no text.
    [[nodiscard]] std::string_view complaint() const noexcept {
        return kind_ ? kind_->complaint : std::string_view{};
    }

private:
    void convert(std::string_view bytes, bool isLast, std::string& text);

    std::optional<FileKind> kind_;
    std::string head_;        // The bytes so far, until their kind is known.
    std::string unfinished_;  // The start of a UTF-16 character.
};

}  // namespace tictactoe::transcript

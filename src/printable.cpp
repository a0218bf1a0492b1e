#include <tictactoe/printable.hpp>

#include "utf8.hpp"

namespace tictactoe {
namespace {

// Control characters, and those that hide or reorder the text around them.
constexpr bool isHidden(char32_t code) noexcept {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C ||
           (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF;
}

std::string escaped(char byte) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    const auto value = static_cast<unsigned char>(byte);
    return {'\\', 'x', digits[value / 16U], digits[value % 16U]};
}

}  // namespace

std::string printable(std::string_view text, std::size_t maxWidth) {
    std::string shown;
    for (std::size_t width = 0; !text.empty();) {
        const auto character = utf8::first(text);
        const std::string_view bytes = text.substr(0, character.size);
        const bool plain = character.valid && !isHidden(character.code);
        width += plain ? 1 : 4 * bytes.size();
        if (width > maxWidth) return shown + "...";
        for (const char byte : bytes) shown += plain ? std::string{byte} : escaped(byte);
        text.remove_prefix(bytes.size());
    }
    return shown;
}

}  // namespace tictactoe

#include "web_page.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>

#include "characters.hpp"
#include "grammar.hpp"
#include "text/words.hpp"

namespace tictactoe::transcript {
namespace {

// The name of the first tag that opens or closes in the text and has one of these names, if any.
std::string_view firstTag(std::string_view text, std::initializer_list<std::string_view> names) {
    const auto isSameLetter = [](char one, char two) { return upperCase(one) == upperCase(two); };
    for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<')) {
        text.remove_prefix(at + 1);
        if (text.starts_with('/')) text.remove_prefix(1);
        const std::string_view name = text.substr(0, text.find_first_of("<>/ "));
        for (const std::string_view known : names) {
            if (std::equal(name.begin(), name.end(), known.begin(), known.end(), isSameLetter))
                return known;
        }
    }
    return {};
}

// `li` is not among these, since a title such as `<Li Wei>` is no web page.
std::string_view sureTagIn(std::string_view text) {
    return firstTag(text, {"!doctype", "html", "div", "pre", "p", "span", "br"});
}

// The line with a space in place of each tag, known or not.
std::string withoutTags(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t end = text.starts_with('<') ? text.find_first_of("<>", 1) : 0;
        const bool isTag = end < text.size() && end > 0 && text[end] == '>';
        plain += isTag ? ' ' : text.front();
        text.remove_prefix(isTag ? end + 1 : 1);
    }
    return plain;
}

// Whether any part of the text, from a P to a digit, would be a move on a line of its own.
bool hasMove(std::string_view text) {
    constexpr std::size_t longestMove = 24;
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (upperCase(text[start]) != 'P') continue;
        const std::string_view part = text.substr(start, longestMove);
        for (auto end = part.find_first_of("012"); end != std::string_view::npos;
             end = part.find_first_of("012", end + 1)) {
            const Line line = parseLine(part.substr(0, end + 1));
            if (line.isAttempt() && line.status == Status::Ok) return true;
        }
    }
    return false;
}

}  // namespace

bool looksLikeMarkup(std::string_view text) {
    while (!text.empty() && roleOf(plainForm(utf8::first(text).code)) == Role::Filler)
        text.remove_prefix(utf8::first(text).size);
    return text.starts_with('<') && !sureTagIn(text.substr(0, text.find('#'))).empty();
}

std::string_view knownTagIn(std::string_view text) {
    const std::string_view sure = sureTagIn(text);
    return sure.empty() ? firstTag(text, {"li"}) : sure;
}

bool hasTagAndMove(std::string_view text) {
    return !knownTagIn(text).empty() && hasMove(withoutTags(text));
}

}  // namespace tictactoe::transcript
